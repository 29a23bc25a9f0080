// The rooms that a player still has something to do with.
import { bySide, otherSide } from '../../../shared/life/board.ts';
import type { HeldSeat } from '../../../shared/protocol/players.ts';
import { namesOf } from '../../../shared/protocol/views.ts';
import { isRated, lookAheadRulesOf, type Room, sidesOf } from '../../rooms/rules/record.ts';
import { offerListedUntil } from '../../rooms/rules/rematch.ts';
import { deadlineOf, phaseOf } from '../../rooms/rules/timeline.ts';

/** Null if the player has nothing left to do or wait for in the room. */
export function heldSeat(room: Room, playerIds: readonly string[], now: number): HeldSeat | null {
  const { id, settings, days, seats, drafts, rounds, rematch } = room;
  const side = sidesOf(room, playerIds).at(0);
  const phase = phaseOf(room, now);
  if (!side || (phase === 'finished' && now >= (offerListedUntil(room) ?? 0))) return null;
  const names = namesOf(room);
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
    rated: isRated(room),
    days,
    testRuns: lookAheadRulesOf(room).testRuns,
    start: room.start?.kind ?? null,
    settings,
    side,
    players: bySide((each) => seats[each] && names[each]),
    deadline: phase === 'placing' ? deadlineOf(room) : null,
    needsYou,
  };
}

/** Sorts the seats that need the player first, and then by deadline. */
export function byUrgency(a: HeldSeat, b: HeldSeat): number {
  const due = ({ deadline }: HeldSeat): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return Number(b.needsYou) - Number(a.needsYou) || due(a) - due(b);
}
