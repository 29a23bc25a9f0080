// How a match ends, and what that does to its players.
import { levelNumber } from '../../../shared/bots/bot.ts';
import { type BySide, bySide, otherSide, type Side } from '../../../shared/life/board.ts';
import { scoreOf } from '../../../shared/match/position.ts';
import type { Result } from '../../../shared/match/result.ts';
import { levelRating, type Rating } from '../../../shared/players/ratings.ts';
import { shownRating } from '../../players/rules/glicko.ts';
import {
  type Outcome,
  risksOwnRating,
  withOutcome,
  withRatedResult,
} from '../../players/rules/identity.ts';
import { FIRST_RATING, type PlayerRecord } from '../../players/rules/record.ts';
import { clearedDraft, closingPosition, isRated, type PlayedRoom, type Room } from './record.ts';

/** Null stands for a bot, an empty seat, or a player who has been deleted. */
export type SeatedPlayers = BySide<PlayerRecord | null>;

export function withResult(room: Room, result: Result): Room {
  return { ...room, result, clock: null, drafts: bySide((side) => clearedDraft(room, side)) };
}

/** Ends a match early, with the score of its last round. */
export function endEarly(
  room: Room,
  winner: Side,
  reason: Result['reason'],
  cause?: Result['cause'],
): Room {
  const score = scoreOf(room.settings, closingPosition(room));
  return withResult(room, { winner, reason, score, ...(cause && { cause }) });
}

/** It gives the same room if these sides have seen the result already. */
export function withResultSeen(room: Room, sides: readonly Side[]): Room {
  if (!sides.some((side) => room.unseen[side])) return room;
  return { ...room, unseen: bySide((side) => room.unseen[side] && !sides.includes(side)) };
}

export function outcomeFor({ result, seats, start }: PlayedRoom, side: Side): Outcome {
  // A chosen position may be won before it begins, so it beats no level.
  const bot = start?.kind !== 'position' && seats[otherSide(side)]?.bot;
  return {
    score: result.winner === null ? 0.5 : Number(result.winner === side),
    level: bot ? levelNumber(bot) : 0,
  };
}

/** The rating that a side's opponent is rated against. */
function strengthOf(room: Room, side: Side, player: PlayerRecord | null, now: number): Rating {
  const seat = room.seats[side];
  if (seat?.bot) return levelRating(seat.bot);
  if (seat && player && risksOwnRating(player, seat)) return shownRating(player.rating, now);
  // The player has been merged or deleted during the match.
  return seat?.rating ?? FIRST_RATING;
}

/** Gives the players with a finished match added to their tallies and ratings, and the room with the changes. */
export function creditPlayers(
  room: PlayedRoom,
  before: SeatedPlayers,
  now: number,
): { room: Room; players: SeatedPlayers } {
  // Two devices that were linked during their match have beaten nobody.
  if (before.blue && before.blue.id === before.orange?.id) return { room, players: before };
  const players = bySide((side) => {
    const [seat, player, other] = [room.seats[side], before[side], otherSide(side)];
    if (!seat || !player) return null;
    const outcome = outcomeFor(room, side);
    const result = { opponent: strengthOf(room, other, before[other], now), score: outcome.score };
    const tallied = withOutcome(player, outcome);
    return isRated(room) ? withRatedResult(tallied, result, seat, now) : tallied;
  });
  const ratings = bySide(
    (side) =>
      before[side] &&
      players[side] && {
        before: shownRating(before[side].rating, now),
        after: shownRating(players[side].rating, now),
      },
  );
  // A deleted player's rating was kept only until now.
  const seats = bySide((side) => {
    const seat = room.seats[side];
    return seat?.kind === 'deleted' ? { ...seat, rating: null } : seat;
  });
  return { room: { ...room, seats, ratings: isRated(room) ? ratings : null }, players };
}
