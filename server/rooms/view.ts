import { bySide, otherSide, type Side } from '../../shared/life/board.ts';
import type { SeatView, View } from '../../shared/protocol/views.ts';
import { type Presence, goneSince } from './presence.ts';
import { isRated, type RoomRecord } from './record.ts';
import { offersAt, seriesAfter } from './rematch.ts';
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
    const said = record.said[side];
    return {
      name: seat.name,
      bot: seat.bot,
      player: seat.player,
      program: seat.program,
      rating: seat.rating,
      said: said && { phrase: said.phrase, at: said.at },
      locked: drafts[side].locked,
      goneSince: side === you ? null : goneSince(record, presence, side),
    };
  });
  const facts = {
    id,
    code,
    settings,
    forecast: record.forecast,
    rated: isRated(record),
    days: record.days,
    arena: record.arena,
    seats,
    spectators: presence.spectators,
    reaction: presence.reaction,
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
      ratings: record.ratings,
      settled,
      rematch: { offers: offersAt(record, now), room: rematch.room },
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
