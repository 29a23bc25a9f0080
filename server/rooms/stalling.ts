// What a player who has moved can do about one who has not.
import { otherSide, type Side, SIDES } from '../../shared/life/board.ts';
import { CLAIM_AFTER_MS } from '../../shared/protocol/views.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { fullClock } from './placing-clock.ts';
import { goneSince, type Moment, type Presence } from './presence.ts';
import { isRated, type RoomRecord } from './record.ts';
import { phaseOf } from './timeline.ts';

/**
 * From when a side can be claimed against; null while it is here or has locked in, and by days. Time for which
 * it had moved and could only wait is no absence, or the slower player could run it up.
 */
export function claimTime(record: RoomRecord, presence: Presence, side: Side): number | null {
  const since = goneSince(record, presence, side);
  if (since === null || record.drafts[side].locked || record.days !== null) return null;
  return Math.max(since, record.waitedUntil[side]) + CLAIM_AFTER_MS;
}

/**
 * As the clock of a rated match runs out, who has left it: a side that could be claimed against, or
 * by days one that has done nothing. Of two, it is the one who went first.
 */
export function leaverOf(record: RoomRecord, { now, presence }: Moment): Side | null {
  if (!isRated(record)) return null;
  const { drafts, days, rounds, seats } = record;
  const leftAt = (side: Side): number => {
    if (days === null) return claimTime(record, presence, side) ?? Infinity;
    return drafts[side].locked || drafts[side].cells.length > 0 || seats[side]?.bot
      ? Infinity
      : now;
  };
  const leaver = SIDES.find(
    (side) => leftAt(side) <= now && leftAt(side) < leftAt(otherSide(side)),
  );
  // An opening with no cell wins nothing.
  return leaver && (rounds.length > 0 || drafts[otherSide(leaver)].cells.length > 0)
    ? leaver
    : null;
}

function requireMoved({ drafts, rounds }: RoomRecord, side: Side): void {
  if (!drafts[side].locked) throw new Refusal('not-now', 'Lock in your own move first.');
  if (rounds.length === 0 && drafts[side].cells.length === 0)
    throw new Refusal('not-now', 'An opening with no cell forfeits. Place some first.');
}

export function requireClaim(record: RoomRecord, side: Side, { now, presence }: Moment): void {
  const rival = otherSide(side);
  if (record.days !== null)
    throw new Refusal('not-now', 'In a match by days, nobody need be here until the deadline.');
  requireMoved(record, side);
  if (now >= (claimTime(record, presence, rival) ?? Infinity)) return;
  throw new Refusal(
    'not-now',
    `The ${rival} player has not been gone for ${CLAIM_AFTER_MS / 60_000} minutes.`,
  );
}

/** Starts a clock on a round that has none. It binds both sides, and unlocking does not stop it. */
export function hurry(record: RoomRecord, side: Side, round: number, moment: Moment): RoomRecord {
  if (round <= record.rounds.length) return record;
  if (phaseOf(record, moment.now) !== 'placing' || round !== record.rounds.length + 1)
    throw new Refusal('not-now', `Round ${round} is not open for placing.`);
  if (record.clock) return record;
  requireMoved(record, side);
  return { ...record, clock: fullClock(record, moment) };
}
