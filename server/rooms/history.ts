// A room as a line in the lists of those who sit in it.
import { rungOf } from '../../shared/bots/bot.ts';
import { bySide, otherSide, type Side } from '../../shared/life/board.ts';
import type { Result } from '../../shared/match/result.ts';
import type { HeldSeat, PlayedMatch } from '../../shared/protocol/players.ts';
import { namesOf } from '../../shared/protocol/views.ts';
import { isRated, type RoomRecord } from './record.ts';
import { offerTime } from './rematch.ts';
import { phaseOf, runsUntil } from './timeline.ts';

export type PlayedRoom = RoomRecord & { readonly result: Result };

/** Whether the match has a result that everyone may know. The code is freed only when that is so. */
export function isPlayed(record: RoomRecord): record is PlayedRoom {
  return record.code === null && record.result !== null && record.result.reason !== 'aborted';
}

/** Release 0.1 did not store it. */
export function endedAtOf(record: RoomRecord): number {
  return record.endedAt ?? (runsUntil(record) || record.createdAt);
}

export function outcomeFor(
  { result, seats }: PlayedRoom,
  side: Side,
): { score: number; level: number } {
  const bot = seats[otherSide(side)]?.bot;
  return {
    score: result.winner === null ? 0.5 : Number(result.winner === side),
    level: bot ? rungOf(bot) : 0,
  };
}

/** A private room's id is its secret, so only its own players are told it. */
export function historyEntry(record: PlayedRoom, side: Side, isOwn: boolean): PlayedMatch {
  const { id, settings, result, ratings, latest } = record;
  return {
    id: isOwn || settings.public ? id : null,
    endedAt: endedAtOf(record),
    settings,
    side,
    players: namesOf(record),
    result,
    ratings,
    board: latest?.closing ?? null,
  };
}

/** Null if there is nothing left to do or wait for in the room. */
export function heldSeat(record: RoomRecord, side: Side, now: number): HeldSeat | null {
  const { id, settings, days, seats, drafts, rounds, rematch } = record;
  const phase = phaseOf(record, now);
  if (phase === 'finished' && now >= (offerTime(record) ?? 0)) return null;
  const names = namesOf(record);
  const needsYou = {
    // The match starts once both are there.
    waiting: seats[otherSide(side)] !== null,
    placing: !drafts[side].locked,
    running: false,
    finished: !rematch.offers[side],
  }[phase];
  return {
    id,
    phase,
    round: rounds.length + Number(phase === 'waiting' || phase === 'placing'),
    rated: isRated(record),
    days,
    settings,
    side,
    players: bySide((each) => seats[each] && names[each]),
    deadline: phase === 'placing' ? (record.clock?.deadline ?? null) : null,
    needsYou,
  };
}
