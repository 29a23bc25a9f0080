// What the server's owner has ordered from the command line. An order is a record, so it reaches a
// server on any store, needs no password, and waits if no server is running.
import { withNames } from '../arenas/names.ts';
import { entrantOf, withEntrant } from '../arenas/record.ts';
import { holdersOf } from '../players/record.ts';
import { sidesHeldBy } from '../rooms/record.ts';
import { withSeatNames } from '../rooms/seating.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Services } from './context.ts';
import { beginDeletion, finishDeletion } from './deletion.ts';
import { historyOf, ORDER, PLAYER, seatsOf } from './kinds.ts';

/** The order goes only when all is done, and each step is harmless to repeat. */
export async function obeyOrder(services: Services, id: string): Promise<void> {
  const { context, players } = services;
  const { records, clock } = context;
  const order = await records.get(ORDER, id);
  if (!order) return;
  const { name } = order;
  await records.update(`player ${id}`, async (transaction) => {
    const player = await transaction.get(PLAYER, id);
    if (player?.deletedAt !== null) return;
    if (name === null) await beginDeletion(players, transaction, player, clock.now());
    else players.save(transaction, { ...player, name, isNameFixed: true });
  });
  await (name === null ? finishDeletion(services, id) : renameEverywhere(services, id, name));
  await records.update(`order ${id}`, async (transaction) => {
    if ((await transaction.get(ORDER, id))?.name === name) transaction.set(ORDER, id, null);
  });
}

async function renameEverywhere(
  { context: { records }, rooms, arenas }: Services,
  id: string,
  name: string,
): Promise<void> {
  const player = await records.get(PLAYER, id);
  if (player?.deletedAt !== null) return;
  const holders = holdersOf(player);
  for (const arena of player.arenas) {
    await arenas
      .update(arena, (before) =>
        withNames(
          withEntrant(before, entrantOf(before, holders)?.id ?? '', {
            chosen: name,
            isFixed: true,
          }),
        ),
      )
      .catch(skipUnreadable);
  }
  for (const index of [seatsOf, historyOf].flatMap((each) => holders.map(each))) {
    for await (const room of records.ids(index)) {
      await rooms
        .update(room, (record) => {
          const own = sidesHeldBy(record, holders);
          return withSeatNames(record, Object.fromEntries(own.map((side) => [side, name])));
        })
        .catch(skipUnreadable);
    }
  }
}
