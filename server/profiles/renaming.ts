// Carries a player's new name to the places that hold a copy of it. Each function is harmless to repeat.
import { withFixedEntrantName } from '../arenas/rules/entrants.ts';
import { withEntriesRenamed } from '../contests/rules/contest.ts';
import { PLAYER } from '../players/kinds.ts';
import { idsOf, type PlayerRecord } from '../players/rules/record.ts';
import { ROOMS_OF } from '../rooms/kinds.ts';
import type { Room } from '../rooms/rules/record.ts';
import { withPlayerRenamed } from '../rooms/rules/seats.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Dependencies } from './dependencies.ts';

async function renameSeats(
  { context: { records }, rooms }: Dependencies,
  player: PlayerRecord,
  indexOf: (playerId: string) => string,
  isWanted: (room: Room) => boolean = () => true,
): Promise<void> {
  // The name is read again for each room, in case it has changed once more meanwhile.
  const rename = async (room: Room, _: unknown, transaction: Transaction): Promise<Room> => {
    const latest = isWanted(room) && (await transaction.get(PLAYER, player.id));
    return latest ? withPlayerRenamed(room, idsOf(latest), latest.name) : room;
  };
  for (const playerId of idsOf(player))
    for await (const id of records.ids(indexOf(playerId)))
      await rooms.update(id, rename).catch(skipUnreadable);
}

/** A player's own change reaches the seats that they hold now, but not an arena's, which has its own names. */
export function renameHeldSeats(uses: Dependencies, player: PlayerRecord): Promise<void> {
  return renameSeats(uses, player, ROOMS_OF.unfinished, ({ arena }) => arena === null);
}

/** The owner's change reaches arenas, contests and past matches too. */
export async function renameEverywhere(uses: Dependencies, player: PlayerRecord): Promise<void> {
  for (const id of player.arenas)
    await uses.arenas
      .update(id, (arena) => withFixedEntrantName(arena, idsOf(player), player.name))
      .catch(skipUnreadable);
  for await (const { id } of uses.contests.of(idsOf(player)))
    await uses.contests
      .update(id, (contest) => withEntriesRenamed(contest, player))
      .catch(skipUnreadable);
  for (const indexOf of [
    ROOMS_OF.challenged,
    ROOMS_OF.unfinished,
    ROOMS_OF.played,
    ROOMS_OF.aborted,
  ])
    await renameSeats(uses, player, indexOf);
}
