// What a change of a room does to the players in it, in the same commit.
import { type BySide, bySide, otherSide, SIDES } from '../../shared/life/board.ts';
import { levelRating, type Rating } from '../../shared/players/ratings.ts';
import { shownRating } from '../players/rating.ts';
import { FIRST_RATING, type PlayerRecord } from '../players/record.ts';
import { withOutcome, withRatedGame } from '../players/results.ts';
import { isPlayed, outcomeFor, type PlayedRoom } from '../rooms/history.ts';
import { isRated, type RoomRecord } from '../rooms/record.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Players } from './players.ts';

type Seated = BySide<PlayerRecord | null>;

/** Most changes of a room are none of its players' business. */
export function concernsPlayers(before: RoomRecord, after: RoomRecord): boolean {
  return (
    before.seats !== after.seats || before.code !== after.code || before.rematch !== after.rematch
  );
}

/**
 * Gives a new seat its player's rating, and counts a match that has just ended. The players are
 * written even where nothing in them changes, since that is how their pages hear of the room.
 */
export async function updatePlayers(
  players: Players,
  transaction: Transaction,
  before: RoomRecord | null,
  after: RoomRecord,
  now: number,
): Promise<RoomRecord> {
  const isNew = bySide((side) => after.seats[side]?.tokenHash !== before?.seats[side]?.tokenHash);
  const onlySeats = !before || (before.code === after.code && before.rematch === after.rematch);
  let seated: Seated = { blue: null, orange: null };
  for (const side of SIDES.filter((each) => isNew[each] || !onlySeats))
    seated = { ...seated, [side]: await players.inSeat(transaction, after.seats[side]) };

  let room: RoomRecord = {
    ...after,
    seats: bySide((side) => {
      const [seat, player] = [after.seats[side], seated[side]];
      if (!seat || !player || !isNew[side]) return seat;
      return { ...seat, player: player.id, rating: shownRating(player.rating, now) };
    }),
  };
  // Two devices that were joined during their match have beaten nobody.
  if (before?.code && isPlayed(room) && seated.blue?.id !== seated.orange?.id)
    ({ room, seated } = counted(room, seated, now));
  for (const player of Object.values(seated)) if (player) players.save(transaction, player);
  return room;
}

/**
 * A seat whose player was merged into another during the match is met at the rating that it sat
 * down with. Its win raises no rating, or one could play under new names and bring home only the wins.
 */
function counted(
  room: PlayedRoom,
  seated: Seated,
  now: number,
): { room: RoomRecord; seated: Seated } {
  const isMerged = bySide((side) => room.seats[side]?.player !== seated[side]?.id);
  const met = bySide((side): Rating => {
    const [seat, player] = [room.seats[side], seated[side]];
    if (player && !isMerged[side]) return shownRating(player.rating, now);
    return seat?.bot ? levelRating(seat.bot) : (seat?.rating ?? FIRST_RATING);
  });
  const after = bySide((side) => {
    const outcome = outcomeFor(room, side);
    const player = seated[side] && withOutcome(seated[side], outcome);
    const counts = isRated(room) && !(isMerged[side] && outcome.score === 1);
    const game = { opponent: met[otherSide(side)], score: outcome.score };
    return player && counts ? withRatedGame(player, game, now) : player;
  });
  const ratings = bySide(
    (side) =>
      seated[side] &&
      after[side] && {
        before: shownRating(seated[side].rating, now),
        after: shownRating(after[side].rating, now),
      },
  );
  // A deleted player's rating was kept only for this.
  const seats = bySide((side) => {
    const seat = room.seats[side];
    return seat?.tokenHash === '' && !seat.bot ? { ...seat, rating: null } : seat;
  });
  return { room: { ...room, seats, ratings: isRated(room) ? ratings : null }, seated: after };
}
