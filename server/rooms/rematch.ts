import { bySide, otherSide } from '../../shared/life/board.ts';
import type { RoomRecord } from './record.ts';

export function awaitsRematchRoom({ rematch }: RoomRecord): boolean {
  return rematch.offers.blue && rematch.offers.orange && rematch.room === null;
}

/** Seats the players of a finished match in a new room, sides swapped. */
export function seatRematch(finished: RoomRecord, fresh: RoomRecord): RoomRecord {
  const seats = bySide((side) => {
    const seat = finished.seats[otherSide(side)];
    return seat && { ...seat, seatedAt: fresh.createdAt };
  });
  return { ...fresh, seats };
}
