// While an arena is paused, the placing clocks of its matches stand still.
import { bySide } from '../../../shared/life/board.ts';
import type { RoomContext } from './presence.ts';
import type { Room } from './record.ts';
import { fullClock, runsUntil } from './timeline.ts';

/** How long the clock will have to run once the pause is over. A round may have opened during it. */
export function msLeftInPause(room: Room, pausedAt: number): number {
  return room.clock ? Math.max(0, room.clock.deadline - Math.max(pausedAt, runsUntil(room))) : 0;
}

/** Gives the same room if nothing changes. */
export function withPause(room: Room, isPaused: boolean, context: RoomContext): Room {
  const { pausedAt, clock, waitedUntil } = room;
  const { now } = context;
  if (isPaused) return pausedAt === null && !room.result ? { ...room, pausedAt: now } : room;
  if (pausedAt === null) return room;
  const full = fullClock(room, context);
  const deadline = Math.max(now, runsUntil(room)) + msLeftInPause(room, pausedAt);
  return {
    ...room,
    pausedAt: null,
    clock: clock && { ...full, deadline: Math.min(deadline, full.deadline) },
    // Nobody can be claimed against for having been away during the pause.
    waitedUntil: bySide((side) => Math.max(now, waitedUntil[side])),
  };
}
