import { type BySide, bySide, otherSide, type Side, SIDES } from '../../shared/life/board.ts';
import { DAY_MS, type Series } from '../../shared/protocol/views.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { holderOf, type RoomRecord } from './record.ts';
import { phaseOf } from './timeline.ts';

/** Until when an open offer of a rematch is pointed out; null if there is none. */
export function offerTime({ rematch, offeredAt, touchedAt, days }: RoomRecord): number | null {
  const isOpen = rematch.room === null && (rematch.offers.blue || rematch.offers.orange);
  return isOpen ? (offeredAt ?? touchedAt) + (days ?? 1) * DAY_MS : null;
}

/** A rated offer lapses then, or one that was forgotten could cost its maker a loss. */
export function offersAt(record: RoomRecord, now: number): BySide<boolean> {
  const hasLapsed = record.rated && now >= (offerTime(record) ?? Infinity);
  return hasLapsed ? bySide(() => false) : record.rematch.offers;
}

/** Makes a side's offer of a rematch, or takes it back. */
export function withOffer(
  record: RoomRecord,
  side: Side,
  offered: boolean,
  now: number,
): RoomRecord {
  const [offers, { room }] = [offersAt(record, now), record.rematch];
  if (phaseOf(record, now) !== 'finished')
    throw new Refusal('not-now', 'The match is not over yet.');
  if (offers[side] === offered) return record;
  if (record.arena !== null) throw new Refusal('not-now', 'An arena does its own pairing.');
  if (offered && SIDES.some((each) => !holderOf(record.seats[each]) && !record.seats[each]?.bot))
    throw new Refusal('not-now', 'Your opponent has deleted their player.');
  if (room) throw new Refusal('not-now', 'The rematch has been accepted already.');
  return { ...record, offeredAt: now, rematch: { offers: { ...offers, [side]: offered }, room } };
}

/** A bot always accepts. */
export function awaitsRematchRoom({ rematch: { offers, room }, seats }: RoomRecord): boolean {
  return (
    room === null &&
    (offers.blue || offers.orange) &&
    SIDES.every((side) => offers[side] || seats[side]?.bot)
  );
}

/** The series with this match's result in it. */
export function seriesAfter({ series, result }: RoomRecord): Series {
  if (!result || result.reason === 'aborted') return series;
  const column = result.winner ?? 'draws';
  return { ...series, [column]: series[column] + 1 };
}

/** Seats the players of a finished match in a new room, sides swapped. */
export function seatRematch(finished: RoomRecord, fresh: RoomRecord): RoomRecord {
  const seats = bySide((side) => {
    const seat = finished.seats[otherSide(side)];
    return seat && { ...seat, seatedAt: fresh.createdAt };
  });
  const { blue, orange, draws } = seriesAfter(finished);
  return {
    ...fresh,
    forecast: finished.forecast,
    rated: finished.rated,
    days: finished.days,
    seats,
    series: { blue: orange, orange: blue, draws },
  };
}
