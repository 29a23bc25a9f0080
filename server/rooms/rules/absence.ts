// What follows when a player is away, or does not move.
import { otherSide, type Side, SIDES } from '../../../shared/life/board.ts';
import { CLAIM_AFTER_MS, FREE_AFTER_MS } from '../../../shared/protocol/views.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import { skipOutages } from './heartbeats.ts';
import { goneSince, type Presence, PRESENCE_MS, type RoomContext } from './presence.ts';
import { isFinished, isOpening, isRated, type Room } from './record.ts';
import { fullClock, phaseOf, runsUntil } from './timeline.ts';

/** For how long someone who is not connected may still be on their way. */
export const ARRIVAL_MS = 10_000;

/** For how long the lobby offers a room in which nobody has ever sat, as scripts make them. */
const UNUSED_MS = 10 * 60_000;

/**
 * From when the opponent may claim the win against a side. It is null while that side is here or has
 * locked in, in a pause, and in a match by days. Time for which the side had moved and could only wait does not
 * count, or the slower player could run it up.
 */
export function claimTime(room: Room, presence: Presence, side: Side): number | null {
  const since = goneSince(room, presence, side);
  if (since === null || room.drafts[side].locked || room.days !== null || room.pausedAt !== null)
    return null;
  return Math.max(since, skipOutages(room.waitedUntil[side], presence.outages)) + CLAIM_AFTER_MS;
}

/**
 * Who forfeits as the clock of a rated match runs out: a side that could be claimed against, or in
 * a match by days, one that has done nothing. If both have left, it is the one who went first.
 */
export function leaverOf(room: Room, { now, presence }: RoomContext): Side | null {
  if (!isRated(room)) return null;
  const { drafts, days, rounds, seats } = room;
  const forfeitTime = (side: Side): number => {
    if (days === null) return claimTime(room, presence, side) ?? Infinity;
    const hasMoved = drafts[side].locked || drafts[side].cells.length > 0 || seats[side]?.bot;
    return hasMoved ? Infinity : now;
  };
  const leaver = SIDES.find(
    (side) => forfeitTime(side) <= now && forfeitTime(side) < forfeitTime(otherSide(side)),
  );
  // An opening with no cell cannot win.
  return leaver && (rounds.length > 0 || drafts[otherSide(leaver)].cells.length > 0)
    ? leaver
    : null;
}

function requireMoved(room: Room, side: Side): void {
  const { drafts } = room;
  if (!drafts[side].locked) throw new Refusal('not-now', { key: 'lock-in-first' });
  if (isOpening(room) && drafts[side].cells.length === 0)
    throw new Refusal('not-now', { key: 'empty-opening' });
}

function notGoneFor(ms: number, side: Side): Refusal {
  return new Refusal('not-now', { key: 'not-gone-long', side, minutes: ms / 60_000 });
}

/** Throws unless `side` may claim the win now. */
export function requireClaim(room: Room, side: Side, { now, presence }: RoomContext): void {
  const opponent = otherSide(side);
  if (room.days !== null) throw new Refusal('not-now', { key: 'no-claim-by-days' });
  if (room.pausedAt !== null) throw new Refusal('not-now', { key: 'arena-paused' });
  requireMoved(room, side);
  if (now < (claimTime(room, presence, opponent) ?? Infinity))
    throw notGoneFor(CLAIM_AFTER_MS, opponent);
}

/** Throws unless the player on `side` has been gone for long enough to lose the seat. */
export function requireSeatAbandoned(room: Room, side: Side, { now, presence }: RoomContext): void {
  const since = goneSince(room, presence, side);
  if (since === null || now - since < FREE_AFTER_MS) throw notGoneFor(FREE_AFTER_MS, side);
}

/** Starts a clock on a round that has none. It binds both sides, and unlocking does not stop it. */
export function hurry(room: Room, side: Side, round: number, context: RoomContext): Room {
  if (round <= room.rounds.length) return room;
  if (phaseOf(room, context.now) !== 'placing' || round !== room.rounds.length + 1)
    throw new Refusal('not-now', { key: 'round-not-open', round });
  if (room.clock) return room;
  requireMoved(room, side);
  return { ...room, clock: fullClock(room, context) };
}

/** Until when a room has someone in it to play against, or something to watch. */
export function occupiedUntil(room: Room, presence: Presence): number {
  const { seats, drafts, createdAt } = room;
  const people = SIDES.filter((side) => seats[side] && !seats[side].bot);
  if (people.length > 0) {
    const seen = people.map((side) => goneSince(room, presence, side) ?? Infinity);
    // Someone who waits in a room by days need not be there. Presence is kept no longer than this.
    const grace = room.days !== null && !room.started ? PRESENCE_MS : 0;
    return Math.max(runsUntil(room), ...seen) + grace;
  }
  if (seats.blue || seats.orange) return Infinity;
  const wasNeverUsed = drafts.blue.revision + drafts.orange.revision === 0;
  return wasNeverUsed ? createdAt + UNUSED_MS : 0;
}

/** Brings `deserted` up to date, so that the lobby's indexes do not fill with abandoned rooms. */
export function withDesertion(room: Room, presence: Presence, now: number): Room {
  if (!room.settings.public || isFinished(room)) return room;
  const { blue, orange } = room.askedAt;
  const deserted = now >= Math.max(occupiedUntil(room, presence), blue, orange) + ARRIVAL_MS;
  return deserted === room.deserted ? room : { ...room, deserted };
}
