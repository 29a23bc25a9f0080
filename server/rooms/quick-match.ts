import type { Rating } from '../../shared/players/ratings.ts';
// Who counts as waiting for a stranger, and how a player moves to one with nothing lost.
import { type Side, SIDES } from '../../shared/life/board.ts';
import { mirrored } from '../../shared/patterns/shape.ts';
import { ARRIVAL_MS } from './listing.ts';
import { goneSince, type Moment } from './presence.ts';
import { type Identity, type RoomRecord, type Seat, sideOf, withDraft } from './record.ts';
import { sit } from './seating.ts';

/** The side of the one person who waits in a quick match's room; null if it has none, or two. */
export function waitingSide({ quick, started, deserted, seats }: RoomRecord): Side | null {
  const seated = SIDES.filter((side) => seats[side]);
  const waits = quick && !started && !deserted && seated.length === 1 && !seats[seated[0]]?.bot;
  return waits ? seated[0] : null;
}

export function withAsk(record: RoomRecord, side: Side, now: number): RoomRecord {
  return { ...record, askedAt: { ...record.askedAt, [side]: now } };
}

export function hasJustAsked({ askedAt }: RoomRecord, side: Side, now: number): boolean {
  return now - askedAt[side] < ARRIVAL_MS;
}

/** Whether a player is worth pairing with: here, or on their way and not seen to leave since. */
export function isAvailable(record: RoomRecord, side: Side, { now, presence }: Moment): boolean {
  const since = goneSince(record, presence, side);
  return since === null || (hasJustAsked(record, side, now) && record.askedAt[side] >= since);
}

/** Whether a player who has been paired is still worth waiting for. */
export function isExpected(record: RoomRecord, side: Side, { now, presence }: Moment): boolean {
  if (!record.seats[side]) return false;
  const since = goneSince(record, presence, side);
  return since === null || now - since < ARRIVAL_MS || hasJustAsked(record, side, now);
}

/** How far apart two ratings may be at once, beside their deviations; and how much more with each second. */
const NEAR = 100;
const WIDENING = 20;

/** How far a host's rating is from an asker's; null while that is too far for how long either has waited. */
export function ratingGap(
  host: Seat,
  rating: Rating,
  waitingSince: number,
  now: number,
): number | null {
  // Under release 0.1 a seat had none.
  const theirs = host.rating ?? rating;
  const gap = Math.abs(theirs.value - rating.value);
  const seconds = (now - Math.min(host.seatedAt, waitingSince)) / 1000;
  return gap <= NEAR + (theirs.deviation + rating.deviation) / 2 + WIDENING * seconds ? gap : null;
}

export function hasDraft({ drafts }: RoomRecord, side: Side): boolean {
  return drafts[side].cells.length > 0;
}

export interface Asker {
  readonly who: Identity;
  readonly name: string | undefined;
  /** The room that they are leaving, as it was with them in it. */
  readonly from?: RoomRecord;
}

/** Seats a player with the draft that they had. On the other side it is mirrored, to play the same. */
export function seatAsker(record: RoomRecord, { who, name, from }: Asker, now: number): RoomRecord {
  const former = from && sideOf(from, who);
  const side = former && !record.seats[former] ? former : record.seats.blue ? 'orange' : 'blue';
  const command = {
    type: 'sit',
    side,
    name: name ?? (former ? from.seats[former]?.name : ''),
    program: former ? from.seats[former]?.program : false,
  } as const;
  const seated = withAsk(sit(record, who, command, now), side, now);
  if (!former) return seated;
  const { cells, locked } = from.drafts[former];
  const moved = side === former ? cells : mirrored(cells, record.settings.width);
  const revision = record.drafts[side].revision + 1;
  return withDraft(seated, side, { cells: moved, locked, revision });
}
