// What a player who is not looking at a room should be told of it. It all follows from the record.
import { type Side, SIDES } from '../../../shared/life/board.ts';
import { CHALLENGE_MS } from '../../../shared/protocol/challenges.ts';
import { DAY_MS } from '../../../shared/protocol/views.ts';
import { isChallengeOpen } from './challenge.ts';
import { playerIdOf, type Room } from './record.ts';
import { deadlineOf, endTimeOf, runsUntil } from './timeline.ts';

/** Presence lags, so an alert waits this long for it to show whether the player is looking. */
const GRACE_MS = 3000;

/** A deadline is near in the last quarter of a round's time, but no sooner than this before it. */
const NEAR_MS = DAY_MS / 2;

const ENDED_STEP = 1000;

export interface Alert {
  readonly kind: 'challenge' | 'accepted' | 'move' | 'deadline' | 'ended';
  /** It rises from each of a side's alerts to the next. */
  readonly step: number;
  readonly from: number;
  /** When it stops being of use. */
  readonly until: number;
}

/** A side's alerts, in order, for as long as the room stays as it is. */
function alertsFor(room: Room, side: Side): Alert[] {
  const { challenge, createdAt, days, drafts, rounds, seats, unseen } = room;
  if (challenge && isChallengeOpen(room) && side === 'orange')
    return [{ kind: 'challenge', step: 1, from: createdAt, until: challenge.expiresAt }];
  if (challenge?.state === 'accepted' && side === 'blue' && seats.orange) {
    const from = seats.orange.seatedAt + GRACE_MS;
    return [{ kind: 'accepted', step: 1, from, until: from + CHALLENGE_MS.live }];
  }
  if (unseen[side]) {
    const end = endTimeOf(room);
    return [{ kind: 'ended', step: ENDED_STEP, from: end + GRACE_MS, until: end + 7 * DAY_MS }];
  }
  const until = deadlineOf(room);
  if (days === null || until === null || drafts[side].locked || seats[side]?.kind !== 'person')
    return [];
  const opensAt = Math.max(runsUntil(room), ...SIDES.map((each) => seats[each]?.seatedAt ?? 0));
  const step = 2 * (rounds.length + 1);
  return [
    { kind: 'move', step, from: opensAt + GRACE_MS, until },
    {
      kind: 'deadline',
      step: step + 1,
      from: until - Math.min(NEAR_MS, (days * DAY_MS) / 4),
      until,
    },
  ];
}

export function latestAlert(room: Room, side: Side, now: number): Alert | undefined {
  return alertsFor(room, side).findLast(({ from }) => from <= now);
}

/** When the next alert that has not been dealt with is due; null if there is none. */
export function nextAlertTime(room: Room): number | null {
  const waiting = SIDES.flatMap((side) =>
    alertsFor(room, side).filter(({ step }) => step > room.alerted[side]),
  );
  return waiting.length > 0 ? Math.min(...waiting.map(({ from }) => from)) : null;
}

/** The id or alias of the player whom a side's alerts are for. */
export function recipientOf({ seats, challenge }: Room, side: Side): string | null {
  return playerIdOf(seats[side]) ?? (side === 'orange' && challenge ? challenge.player : null);
}
