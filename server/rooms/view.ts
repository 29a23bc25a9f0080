import { bySide, otherSide, type Side } from '../../shared/life/board.ts';
import type { SeatView, View } from '../../shared/protocol/views.ts';
import { type Presence, goneSince } from './presence.ts';
import type { RoomRecord } from './record.ts';
import { seriesAfter } from './rematch.ts';
import { claimTime } from './stalling.ts';
import { lastDeltaTime, phaseOf } from './timeline.ts';

/**
 * What one side, or with null a spectator, may know. It is the only way out for anything in a
 * record, and names every field that it lets through.
 */
export function viewFor(
  record: RoomRecord,
  you: Side | null,
  presence: Presence,
  now: number,
): View {
  const { id, code, settings, rounds, drafts, result, rematch } = record;
  const phase = phaseOf(record, now);
  const seats = bySide((side): SeatView | null => {
    const seat = record.seats[side];
    if (!seat) return null;
    return {
      name: seat.name,
      bot: seat.bot,
      locked: drafts[side].locked,
      goneSince: side === you ? null : goneSince(record, presence, side),
    };
  });
  const facts = {
    id,
    code,
    settings,
    forecast: record.forecast,
    seats,
    spectators: presence.spectators,
    series: record.series,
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
      series: seriesAfter(record),
      result,
      settled,
      rematch: { offers: rematch.offers, room: rematch.room },
    };
  }
  const draft = you && {
    cells: drafts[you].cells,
    locked: drafts[you].locked,
    revision: drafts[you].revision,
  };
  // Not spread, which is slow, as this runs twice for each edit of a draft.
  const drafting = Object.assign(facts, { round: rounds.length + 1, draft });
  if (phase === 'waiting') return Object.assign(drafting, { phase, quick: record.quick });
  return Object.assign(drafting, {
    phase: 'placing' as const,
    deadline: record.clock?.deadline ?? null,
    claimAt: you && claimTime(record, presence, otherSide(you)),
  });
}
