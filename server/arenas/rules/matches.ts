// What an arena does to its rooms, and what it learns from them.
import type { Level } from '../../../shared/bots/bot.ts';
import { type BySide, bySide, otherSide, SIDES } from '../../../shared/life/board.ts';
import type { Result } from '../../../shared/match/result.ts';
import type { ArenaMatch } from '../../../shared/protocol/arenas.ts';
import { endEarly, withResult } from '../../rooms/rules/ending.ts';
import { goneSince, type Presence } from '../../rooms/rules/presence.ts';
import type { Room } from '../../rooms/rules/record.ts';
import { seatBot, sit, withSeatNames } from '../../rooms/rules/seats.ts';
import type { Pairing } from './pairing.ts';
import { type Arena, entrantOf, isTakingPart } from './record.ts';

/** A shorter absence may be only a reload. */
const GONE_MS = 5000;

const ABORTED: Result = { winner: null, reason: 'aborted', score: { blue: 0, orange: 0 } };

/** An empty side goes to the bot. */
export function seatPairing(fresh: Room, pairing: Pairing, bot: Level | null): Room {
  return SIDES.reduce((room, side) => {
    const entrant = pairing[side];
    if (!entrant) return seatBot(room, side, bot ?? 'easy', fresh.createdAt);
    const { id, tokenHash, name, program } = entrant;
    return sit(room, { tokenHash, playerIds: [id] }, { side, name, program }, fresh.createdAt);
  }, fresh);
}

/** The ids of the entrants who were removed or merged away, and so may not play on. */
export function withdrawnIds({ entrants }: Arena): string[] {
  return entrants.filter((entrant) => !isTakingPart(entrant)).map(({ id }) => id);
}

/** A side that has been withdrawn forfeits. Two entrants who turn out to be one player have no match. */
export function withWithdrawals(room: Room, arena: Arena, match: ArenaMatch): Room {
  const withdrawn = withdrawnIds(arena);
  const side = SIDES.find((each) => withdrawn.includes(match[each]));
  if (!side || room.result) return room;
  if (entrantOf(arena, [match.blue]) === entrantOf(arena, [match.orange]))
    return withResult(room, { ...ABORTED, cause: 'merged' });
  const cause = entrantOf(arena, [match[side]])?.removed ? 'removed' : 'merged';
  return endEarly(room, otherSide(side), 'forfeit', cause);
}

export function withEntrantNames(room: Room, arena: Arena, match: ArenaMatch): Room {
  return withSeatNames(
    room,
    bySide((side) => entrantOf(arena, [match[side]])?.name),
  );
}

/** What became of a match. */
export interface MatchReport {
  readonly room: string;
  readonly result: Result;
  readonly endedAt: number;
  /** Whether a side let its first clock run out with nothing placed. */
  readonly neverPlayed: BySide<boolean>;
  /** Whether a side had left the room before the end. */
  readonly hadGone: BySide<boolean>;
}

export function reportOn(room: Room, presence: Presence, now: number): MatchReport {
  const [result, endedAt] = [room.result ?? ABORTED, room.endedAt ?? now];
  const isResignation = result.reason === 'resignation';
  return {
    room: room.id,
    result,
    endedAt,
    neverPlayed: bySide(
      (side) => room.rounds.length === 0 && !isResignation && result.winner !== side,
    ),
    hadGone: bySide((side) => {
      const since = goneSince(room, presence, side);
      const hasResigned = isResignation && result.winner !== side;
      return !hasResigned && since !== null && endedAt - since > GONE_MS;
    }),
  };
}

/** A room that is missing or damaged counts for nobody. */
export function reportOnLostRoom(room: string, now: number): MatchReport {
  const neither = bySide(() => false);
  return { room, result: ABORTED, endedAt: now, neverPlayed: neither, hadGone: neither };
}
