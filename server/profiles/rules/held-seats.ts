// The rooms that a player still has something to do with.
import { bySide, otherSide, type Side } from '../../../shared/life/board.ts';
import type { HeldSeat } from '../../../shared/protocol/players.ts';
import { namesOf } from '../../../shared/protocol/views.ts';
import type { Identity } from '../../players/rules/identity.ts';
import { isChallenged, isChallengeOpen } from '../../rooms/rules/challenge.ts';
import { isRated, lookAheadRulesOf, type Room, sideOf, sidesOf } from '../../rooms/rules/record.ts';
import { offerListedUntil } from '../../rooms/rules/rematch.ts';
import { deadlineOf, expiryTime, phaseOf } from '../../rooms/rules/timeline.ts';

function seatIn(room: Room, side: Side, now: number): HeldSeat {
  const { id, settings, days, seats, drafts, rounds, rematch, quick, challenge } = room;
  const phase = phaseOf(room, now);
  const names = namesOf(room);
  const needsYou = {
    // The match starts once both are there. An accepted challenge waits for the challenger.
    waiting: challenge
      ? challenge.state === (side === 'blue' ? 'accepted' : 'open')
      : seats[otherSide(side)] !== null,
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
    locked: drafts[side].locked,
    quick,
    challenge,
    // It moves with each command, so it would tell a challenged player of an edit.
    expiresAt: phase === 'waiting' && days !== null && seats[side] ? expiryTime(room) : null,
  };
}

/** Null if the player has nothing left to do or wait for in the room. */
export function heldSeat(room: Room, who: Identity, now: number): HeldSeat | null {
  const isInvited = isChallengeOpen(room) && isChallenged(room, who.playerIds);
  const side = sideOf(room, who) ?? (isInvited ? 'orange' : null);
  const isOver = phaseOf(room, now) === 'finished' && now >= (offerListedUntil(room) ?? 0);
  return side && !isOver ? seatIn(room, side, now) : null;
}

/** Null unless the match ended while the player was away, and they have not been back. */
export function unseenSeat(room: Room, { playerIds }: Identity, now: number): HeldSeat | null {
  const side = sidesOf(room, playerIds).find((each) => room.unseen[each]);
  return side ? { ...seatIn(room, side, now), needsYou: true } : null;
}

/** Sorts the seats that need the player first, and then by deadline. */
export function byUrgency(a: HeldSeat, b: HeldSeat): number {
  const due = ({ deadline }: HeldSeat): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return Number(b.needsYou) - Number(a.needsYou) || due(a) - due(b);
}
