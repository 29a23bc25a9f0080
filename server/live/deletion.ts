// Deleting a player. One commit cuts off the devices; the rooms then forget, a commit each.
import { isRefusal } from '../../shared/text/refusal.ts';
import { holdersOf, newPlayer } from '../players/record.ts';
import { withoutPlayer } from '../rooms/forgetting.ts';
import type { LiveContext } from './context.ts';
import { dropKeys } from './device-requests.ts';
import { ALIAS, historyOf, offersOf, PLAYER, seatsOf } from './kinds.ts';
import type { Players } from './players.ts';
import type { Rooms } from './rooms.ts';
import type { Device } from './service.ts';

export async function deletePlayer(
  context: LiveContext,
  rooms: Rooms,
  players: Players,
  device: Device,
): Promise<void> {
  const id = await players.update(device, async (player, transaction) => {
    const { id, aliases, devices } = player;
    for (const { tokenHash } of devices) await players.cutOff(transaction, tokenHash);
    await dropKeys(transaction, player);
    players.save(transaction, { ...newPlayer(id, ''), aliases, deletedAt: context.clock.now() });
    return id;
  });
  await finishDeletion(context, rooms, id);
}

/** It is harmless to repeat, so the sweep takes it up again after a crash. */
export async function finishDeletion(
  { records }: LiveContext,
  rooms: Rooms,
  id: string,
): Promise<void> {
  const player = await records.get(PLAYER, id);
  if (!player) return;
  const holders = holdersOf(player);
  const indexes = [offersOf, seatsOf, historyOf].flatMap((index) => holders.map(index));
  // Meanwhile a match may end, or a rematch be accepted, so it goes on until a pass finds nothing.
  for (let found = true; found;) {
    found = false;
    for (const index of indexes) {
      for await (const room of records.ids(index)) {
        found = true;
        await rooms
          .update(room, (record) => withoutPlayer(record, holders))
          .catch((error: unknown) => {
            if (!isRefusal(error, 'unknown-room') && !isRefusal(error, 'damaged')) throw error;
          });
      }
    }
  }
  await records.update(`player ${id}`, async (transaction) => {
    for (const alias of player.aliases) await transaction.put(ALIAS, alias, null);
    await transaction.put(PLAYER, id, null);
  });
}
