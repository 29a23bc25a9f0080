import { type BySide, bySide, otherSide, type Side, SIDES } from '../../../shared/life/board.ts';
import { DAY_MS, type Series } from '../../../shared/protocol/views.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import type { Room } from './record.ts';
import { withStart } from './start.ts';
import { phaseOf } from './timeline.ts';

/** Until when an open offer of a rematch is listed among a player's seats; null if there is none. */
export function offerListedUntil({ rematch, offeredAt, touchedAt, days }: Room): number | null {
  const isOpen = rematch.room === null && (rematch.offers.blue || rematch.offers.orange);
  return isOpen ? (offeredAt ?? touchedAt) + (days ?? 1) * DAY_MS : null;
}

/** A rated offer lapses when it is no longer listed, or a forgotten one could cost its maker a loss. */
export function openOffers(room: Room, now: number): BySide<boolean> {
  const hasLapsed = room.rated && now >= (offerListedUntil(room) ?? Infinity);
  return hasLapsed ? bySide(() => false) : room.rematch.offers;
}

/** Makes a side's offer of a rematch, or takes it back. */
export function withRematchOffer(room: Room, side: Side, offered: boolean, now: number): Room {
  const offers = openOffers(room, now);
  if (phaseOf(room, now) !== 'finished') throw new Refusal('not-now', { key: 'match-not-over' });
  if (offers[side] === offered) return room;
  if (room.arena !== null) throw new Refusal('not-now', { key: 'no-rematch-in-arena' });
  if (offered && SIDES.some((each) => room.seats[each]?.kind === 'deleted'))
    throw new Refusal('not-now', { key: 'opponent-deleted' });
  if (room.rematch.room) throw new Refusal('not-now', { key: 'rematch-accepted' });
  const rematch = { offers: { ...offers, [side]: offered }, room: null };
  return { ...room, offeredAt: now, rematch };
}

/** Whether both sides want a rematch whose room has yet to be made. A bot always accepts. */
export function needsRematchRoom({ rematch: { offers, room }, seats }: Room): boolean {
  return (
    room === null &&
    (offers.blue || offers.orange) &&
    SIDES.every((side) => offers[side] || seats[side]?.bot)
  );
}

/** The series with this match's result in it. */
export function seriesAfter({ series, result }: Room): Series {
  if (!result || result.reason === 'aborted') return series;
  const column = result.winner ?? 'draws';
  return { ...series, [column]: series[column] + 1 };
}

/**
 * Seats the players of a finished match in a new room, with their sides swapped. A chosen position
 * is kept, and a shuffled start is shuffled again from `seed`.
 */
export function seatRematch(finished: Room, fresh: Room, seed: number): Room {
  const seats = bySide((side) => {
    const seat = finished.seats[otherSide(side)];
    return seat && { ...seat, seatedAt: fresh.createdAt };
  });
  const { blue, orange, draws } = seriesAfter(finished);
  const { start } = finished;
  return {
    ...(start?.kind === 'shuffled' ? withStart(fresh, 'shuffled', seed) : { ...fresh, start }),
    forecast: finished.forecast,
    testRuns: finished.testRuns,
    rated: finished.rated,
    days: finished.days,
    seats,
    series: { blue: orange, orange: blue, draws },
  };
}
