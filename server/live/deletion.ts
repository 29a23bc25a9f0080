// Deleting a player. One commit cuts off the devices; arenas and rooms then forget, a commit each.
import { isRefusal } from '../../shared/text/refusal.ts';
import { holdersOf, newPlayer, type PlayerRecord } from '../players/record.ts';
import { FORMER_NAME, withoutPlayer } from '../rooms/forgetting.ts';
import { withNames } from '../arenas/names.ts';
import { type ArenaRecord, withEntrant } from '../arenas/record.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Services } from './context.ts';
import { ALIAS, historyOf, offersOf, PLAYER, seatsOf } from './kinds.ts';
import type { Players } from './players.ts';

export async function beginDeletion(
  players: Players,
  transaction: Transaction,
  player: PlayerRecord,
  now: number,
): Promise<void> {
  const { id, aliases, arenas, devices } = player;
  for (const { tokenHash } of devices) await players.cutOff(transaction, tokenHash);
  await players.dropKeys(transaction, player);
  players.save(transaction, { ...newPlayer(id, ''), aliases, arenas, deletedAt: now });
}

/** The results stay, so that an arena's standings still add up. */
function withoutName(arena: ArenaRecord, holders: readonly string[]): ArenaRecord {
  const gone = { chosen: FORMER_NAME, isFixed: true, resting: true, tokenHash: '' };
  return withNames(holders.reduce((next, holder) => withEntrant(next, holder, gone), arena));
}

/** It is harmless to repeat, so the sweep takes it up again after a crash. */
export async function finishDeletion(
  { context: { records }, rooms, arenas }: Services,
  id: string,
): Promise<void> {
  const player = await records.get(PLAYER, id);
  if (!player) return;
  const holders = holdersOf(player);
  for (const arena of player.arenas)
    await arenas.update(arena, (before) => withoutName(before, holders)).catch(skipUnreadable);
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
