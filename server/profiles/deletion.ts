// Deleting a player. One commit revokes their devices; each arena, contest and room then forgets them in turn.
import { isRefusal } from '../../shared/text/refusal.ts';
import { withEntrantDeleted } from '../arenas/rules/entrants.ts';
import { ALIAS, PLAYER, PROGRESS } from '../players/kinds.ts';
import type { Players } from '../players/players.ts';
import { idsOf, newPlayer, type PlayerRecord } from '../players/rules/record.ts';
import { ROOMS_OF } from '../rooms/kinds.ts';
import { withPlayerDeleted } from '../rooms/rules/seats.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Dependencies } from './dependencies.ts';
import { removeReport } from './reports.ts';

export async function beginDeletion(
  players: Players,
  transaction: Transaction,
  player: PlayerRecord,
  now: number,
): Promise<void> {
  const { id, aliases, arenas, devices } = player;
  for (const { tokenHash } of devices) await players.revokeToken(transaction, tokenHash);
  await players.revokeKeys(transaction, player);
  await transaction.readAndSet(PROGRESS, id, null);
  players.save(transaction, { ...newPlayer(id, ''), aliases, arenas, deletedAt: now });
}

/** It is harmless to repeat, so the sweep takes it up again after a crash. */
export async function finishDeletion(uses: Dependencies, id: string): Promise<void> {
  const { records } = uses.context;
  const player = await records.get(PLAYER, id);
  if (!player) return;
  const playerIds = idsOf(player);
  for (const arenaId of player.arenas) {
    const state = await uses.arenas
      .update(arenaId, (arena) => withEntrantDeleted(arena, playerIds))
      .catch(skipUnreadable);
    // An aborted match of release 0.2 is in no index of the player's, but its arena knows it.
    if (state) await uses.arenas.copyNamesToRooms(state.arena, playerIds);
  }
  await uses.contests.forget(playerIds);
  // Meanwhile a match may end, or a rematch be accepted, so this goes on until a pass finds nothing.
  while (await leaveRooms(uses, playerIds));
  for (const playerId of playerIds) await removeReport(records, playerId);
  await records.requestErasure();
  await records.update(`player ${id}`, async (transaction) => {
    for (const alias of player.aliases) await transaction.readAndSet(ALIAS, alias, null);
    await transaction.readAndSet(PLAYER, id, null);
  });
}

/** Tells whether there were any. */
async function leaveRooms(
  { context: { records }, rooms }: Dependencies,
  playerIds: readonly string[],
): Promise<boolean> {
  const { withRematchOffer, challenged, unfinished, played, aborted } = ROOMS_OF;
  let hasFound = false;
  for (const indexOf of [withRematchOffer, challenged, unfinished, played, aborted]) {
    for (const playerId of playerIds) {
      for await (const id of records.ids(indexOf(playerId))) {
        hasFound = true;
        await rooms
          .update(id, (room) => withPlayerDeleted(room, playerIds))
          .catch((error: unknown) => {
            // In either case the room has left the index.
            if (!isRefusal(error, 'unknown-room') && !isRefusal(error, 'damaged')) throw error;
          });
      }
    }
  }
  return hasFound;
}
