import { bySide, otherSide, type Side } from '../../../shared/life/board.ts';
import { lastDeltaTime } from '../../../shared/protocol/round-stream.ts';
import type { SeatView, View } from '../../../shared/protocol/views.ts';
import { type Presence, goneSince } from './presence.ts';
import { isRated, lookAheadRulesOf, type Room } from './record.ts';
import { openOffers, seriesAfter } from './rematch.ts';
import { msLeftInPause } from './pause.ts';
import { claimTime } from './absence.ts';
import { deadlineOf, expiryTime, phaseOf } from './timeline.ts';

/**
 * What one side, or with null a spectator, may know. It is the only way out for anything in a
 * room's record, and it names every field that it lets through.
 */
export function viewFor(room: Room, you: Side | null, presence: Presence, now: number): View {
  const { id, code, settings, rounds, drafts, result, rematch, pausedAt } = room;
  const phase = phaseOf(room, now);
  const seats = bySide((side): SeatView | null => {
    const seat = room.seats[side];
    if (!seat) return null;
    const said = room.said[side];
    return {
      name: seat.name,
      bot: seat.bot,
      player: seat.player,
      program: seat.program,
      deleted: seat.kind === 'deleted',
      rating: seat.rating,
      said: said && { phrase: said.phrase, at: said.at },
      locked: drafts[side].locked,
      goneSince: side === you ? null : goneSince(room, presence, side),
    };
  });
  const facts = {
    id,
    code,
    settings,
    ...lookAheadRulesOf(room),
    rated: isRated(room),
    days: room.days,
    start: room.start?.kind ?? null,
    arena: room.arena,
    pause:
      pausedAt === null || phase === 'finished'
        ? undefined
        : { msLeft: msLeftInPause(room, pausedAt) },
    seats,
    spectators: presence.spectators,
    reaction: presence.reaction,
    series: room.series,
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
      series: seriesAfter(room),
      result,
      ratings: room.ratings,
      settled,
      rematch: { offers: openOffers(room, now), room: rematch.room },
    };
  }
  const draft = you && {
    cells: drafts[you].cells,
    locked: drafts[you].locked,
    revision: drafts[you].revision,
    testRunsUsed: drafts[you].testRunsUsed,
    tested: drafts[you].tested,
  };
  // This runs for each change of each room, and assigning is faster than spreading.
  const drafting = Object.assign(facts, { round: rounds.length + 1, draft });
  if (phase === 'waiting') {
    const { quick, challenge, days } = room;
    // It moves with each command, so it would tell anyone else of an edit.
    const expiresAt = you && days !== null ? expiryTime(room) : null;
    return Object.assign(drafting, { phase, quick, challenge, expiresAt });
  }
  return Object.assign(drafting, {
    phase: 'placing' as const,
    deadline: deadlineOf(room),
    claimAt: you && claimTime(room, presence, otherSide(you)),
  });
}
