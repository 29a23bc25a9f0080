// Who is paired with whom in a quick match, and which of the two moves to the other's room. A page
// asks again every few seconds while it waits. Only the one who asks is ever moved, since only
// their page would hear of it.
import { otherSide, type Side } from '../../../shared/life/board.ts';
import { mirrored } from '../../../shared/patterns/shape.ts';
import type { Rating } from '../../../shared/players/ratings.ts';
import type { Identity } from '../../players/rules/identity.ts';
import { ARRIVAL_MS } from '../../rooms/rules/absence.ts';
import { goneSince, type RoomContext } from '../../rooms/rules/presence.ts';
import { type Room, sideOf, withDraft } from '../../rooms/rules/record.ts';
import { queuedSide, sit, vacate } from '../../rooms/rules/seats.ts';

/** How far apart two ratings may be at once, beside their deviations; and how much more with each second. */
const FIRST_GAP = 100;
const GAP_PER_SECOND = 20;

/** Someone who asks for a quick match. */
export interface Seeker {
  readonly who: Identity;
  readonly name: string | undefined;
  readonly rating: Rating;
  /** The room in which they have been waiting, if they have. */
  readonly waitingIn: { readonly room: Room; readonly side: Side } | null;
}

function hasDraft({ drafts }: Room, side: Side): boolean {
  return drafts[side].cells.length > 0;
}

function hasJustAsked({ askedAt }: Room, side: Side, now: number): boolean {
  return now - askedAt[side] < ARRIVAL_MS;
}

export function isStillLooking(room: Room, now: number): boolean {
  const side = queuedSide(room);
  return side !== null && hasJustAsked(room, side, now);
}

function withAskTime(room: Room, side: Side, now: number): Room {
  return { ...room, askedAt: { ...room.askedAt, [side]: now } };
}

/** Whether a side has an opponent who is here, or may still be on their way. */
export function hasOpponent(room: Room, side: Side, { now, presence }: RoomContext): boolean {
  const other = otherSide(side);
  if (!room.seats[other]) return false;
  const since = goneSince(room, presence, other);
  return since === null || now - since < ARRIVAL_MS || hasJustAsked(room, other, now);
}

/**
 * Notes that a seated player has asked again. An opponent who never came loses the seat, unless
 * they have a draft to lose; in that case the seat stays taken, and the one who asks must move.
 */
export function askAgain(room: Room, side: Side, context: RoomContext): Room {
  const other = otherSide(side);
  const evicts = room.seats[other] && !hasOpponent(room, side, context) && !hasDraft(room, other);
  return withAskTime(evicts ? vacate(room, other) : room, side, context.now);
}

/** How far a waiting player's rating is from a seeker's; null while that is too far for their wait. */
export function ratingGap(room: Room, { rating, waitingIn }: Seeker, now: number): number | null {
  const seat = room.seats.blue ?? room.seats.orange;
  if (!seat) return null;
  // A seat of release 0.1 has no rating.
  const theirs = seat.rating ?? rating;
  const gap = Math.abs(theirs.value - rating.value);
  const ownSince = waitingIn?.room.seats[waitingIn.side]?.seatedAt ?? Infinity;
  const seconds = (now - Math.min(seat.seatedAt, ownSince)) / 1000;
  const uncertainty = (theirs.deviation + rating.deviation) / 2;
  return gap <= FIRST_GAP + uncertainty + GAP_PER_SECOND * seconds ? gap : null;
}

/** Whether a seeker should move to a room of the queue. */
export function shouldJoin(room: Room, seeker: Seeker, { now, presence }: RoomContext): boolean {
  const side = queuedSide(room);
  if (!side || sideOf(room, seeker.who)) return false;
  const since = goneSince(room, presence, side);
  const isStillAsking = hasJustAsked(room, side, now);
  if (since !== null && !(isStillAsking && room.askedAt[side] >= since)) return false;
  // Moving may mirror a draft. So if only the seeker has one, the other is left to move at their next ask.
  const seekerHasDraft = seeker.waitingIn && hasDraft(seeker.waitingIn.room, seeker.waitingIn.side);
  return !(seekerHasDraft && !hasDraft(room, side) && isStillAsking);
}

/** Seats a seeker with the draft that they had. On the other side it is mirrored, to play the same. */
export function seatSeeker(room: Room, { who, name, waitingIn }: Seeker, now: number): Room {
  const wanted = waitingIn?.side ?? 'blue';
  const side = room.seats[wanted] ? otherSide(wanted) : wanted;
  const former = waitingIn?.room.seats[waitingIn.side];
  const command = { side, name: name ?? former?.name, program: former?.program };
  const seated = withAskTime(sit(room, who, command, now), side, now);
  if (!waitingIn) return seated;
  const { cells, locked } = waitingIn.room.drafts[waitingIn.side];
  return withDraft(seated, side, {
    cells: side === wanted ? cells : mirrored(cells, room.settings.width),
    locked,
    revision: room.drafts[side].revision + 1,
  });
}
