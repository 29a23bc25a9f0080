// Where rooms and players meet in the store.
import { bySide, SIDES } from '../../shared/life/board.ts';
import { type LegacySeat, type Players, readPlayer } from '../players/players.ts';
import type { PlayerRecord } from '../players/rules/record.ts';
import { type Records, skipUnreadable } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { ROOM, ROOMS_OF } from './kinds.ts';
import { creditPlayers, outcomeFor, type SeatedPlayers } from './rules/ending.ts';
import { isFinished, type Room, type Seat, sidesOf, wasPlayed } from './rules/record.ts';
import { withPlayerInSeat } from './rules/seats.ts';

/** Null for a bot, and for a player who has been deleted or cannot be read. */
async function playerInSeat(
  players: Players,
  transaction: Transaction,
  seat: Seat | null,
): Promise<PlayerRecord | null> {
  if (seat?.kind !== 'person') return null;
  const { player: id, tokenHash } = seat;
  try {
    const player = await readPlayer(transaction, id ?? tokenHash);
    // A seat of release 0.1 has only its token, which may not have become a player yet.
    return player ?? (id ? null : await players.find(transaction, { tokenHash, userAgent: '' }));
  } catch (error) {
    return skipUnreadable(error);
  }
}

/**
 * Makes the changes to a room's players that belong in the same commit as a change to the room:
 * it completes a new seat, and credits a match that has just finished. A player is written even if
 * nothing in their record changes, since that is how their feed hears of a seat or a rematch offer.
 */
export async function updateSeatedPlayers(
  players: Players,
  transaction: Transaction,
  before: Room | null,
  after: Room,
  now: number,
): Promise<Room> {
  const hasJustFinished = before !== null && !isFinished(before) && isFinished(after);
  const concernsBoth = hasJustFinished || (before !== null && before.rematch !== after.rematch);
  if (!concernsBoth && before?.seats === after.seats) return after;

  let room = after;
  let seated: SeatedPlayers = bySide(() => null);
  for (const side of SIDES) {
    const isNewSeat = after.seats[side]?.tokenHash !== before?.seats[side]?.tokenHash;
    if (!isNewSeat && !concernsBoth) continue;
    const player = (seated[side] = await playerInSeat(players, transaction, after.seats[side]));
    if (player && isNewSeat) room = withPlayerInSeat(room, side, player, now);
  }
  if (hasJustFinished && wasPlayed(room))
    ({ room, players: seated } = creditPlayers(room, seated, now));
  for (const player of Object.values(seated)) if (player) players.save(transaction, player);
  return room;
}

/** The seats that a token took under release 0.1, the played ones first, each in the order of time. */
export async function readLegacySeats(records: Records, tokenHash: string): Promise<LegacySeat[]> {
  const seats: LegacySeat[] = [];
  for (const index of [ROOMS_OF.played(tokenHash), ROOMS_OF.unfinished(tokenHash)]) {
    for await (const id of records.ids(index)) {
      const room = await records.get(ROOM, id).catch(skipUnreadable);
      const side = room && sidesOf(room, [tokenHash]).at(0);
      if (!side) continue;
      const outcome = wasPlayed(room) ? outcomeFor(room, side) : null;
      seats.push({ name: room.seats[side]?.name ?? '', outcome });
    }
  }
  return seats;
}
