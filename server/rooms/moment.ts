import type { BySide, Side } from '../../shared/life/board.ts';
import type { RoomRecord } from './record.ts';

/** Who is connected to a room, over all servers. */
export interface Attendance {
  /** When each seat's player was last connected; null while they are. */
  readonly lastSeen: BySide<number | null>;
  readonly spectators: number;
}

/** All that the rules of a room know of the world outside its record. */
export interface Moment {
  readonly now: number;
  readonly attendance: Attendance;
  /** For how many ms in all no server has been running. It only grows. */
  readonly downtime: number;
}

/** Since when a seat's player has been away; null if they are here. */
export function goneSince(
  { seats }: RoomRecord,
  { lastSeen }: Attendance,
  side: Side,
): number | null {
  const seen = lastSeen[side];
  return seen === null || seats[side]?.bot ? null : Math.max(seen, seats[side]?.seatedAt ?? 0);
}
