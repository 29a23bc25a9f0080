import { bySide, type Side } from '../../shared/life/board.ts';
import type { SeatView, View } from '../../shared/protocol/views.ts';
import { type Attendance, goneSince } from './moment.ts';
import type { RoomRecord } from './record.ts';
import { lastDeltaTime, phaseOf } from './timeline.ts';

/**
 * What one side, or with null a spectator, may know. It is the only way out for anything in a
 * record, and names every field that it lets through.
 */
export function viewFor(
  record: RoomRecord,
  you: Side | null,
  attendance: Attendance,
  now: number,
): View {
  const { id, code, settings, rounds, drafts, result, rematch } = record;
  const phase = phaseOf(record, now);
  const seats = bySide((side): SeatView | null => {
    const seat = record.seats[side];
    if (!seat) return null;
    return {
      name: seat.name,
      locked: drafts[side].locked,
      goneSince: side === you ? null : goneSince(record, attendance, side),
    };
  });
  const facts = {
    id,
    code,
    settings,
    seats,
    spectators: attendance.spectators,
    you,
    round: rounds.length,
  };
  const last = rounds.at(-1);
  const settled = last && now >= lastDeltaTime(settings, last) ? last.settled : null;

  if (phase === 'running' && last) {
    return { phase, ...facts, revealedAt: last.revealedAt, placements: last.placements, settled };
  }
  if (phase === 'finished' && result) {
    return {
      phase,
      ...facts,
      code: null,
      result,
      settled,
      rematch: { offers: rematch.offers, room: rematch.room },
    };
  }
  const drafting = { ...facts, round: rounds.length + 1, draft: you && drafts[you] };
  if (phase === 'waiting') return { phase, ...drafting };
  return { phase: 'placing', ...drafting, deadline: record.clock?.deadline ?? null };
}
