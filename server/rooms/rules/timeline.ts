// When things happen in a room. All of it follows from the record, so no timer needs to be stored.
import { type Side, SIDES } from '../../../shared/life/board.ts';
import { roundEndTime } from '../../../shared/protocol/round-stream.ts';
import { KEPT_DAYS } from '../../../shared/protocol/site.ts';
import { DAY_MS, HURRY_MS, type View } from '../../../shared/protocol/views.ts';
import { challengeExpiry } from './challenge.ts';
import type { RoomContext } from './presence.ts';
import { isFinished, type Room } from './record.ts';

/** An arena's players look at their last result for this long, while their next clock runs. */
const ARENA_GRACE_MS = 5000;

type PlacingClock = NonNullable<Room['clock']>;

/** When the last round revealed ends, or ended; 0 before the first reveal. */
export function runsUntil({ settings, rounds }: Room): number {
  const round = rounds.at(-1);
  return round ? roundEndTime(settings, round) : 0;
}

/** When a finished room's match ended. Release 0.1 did not store that. */
export function endTimeOf(room: Room): number {
  return room.endedAt ?? (runsUntil(room) || room.createdAt);
}

/** The phase follows from the time, so a round ends without anything being written. */
export function phaseOf(room: Room, now: number): View['phase'] {
  if (now < runsUntil(room)) return 'running';
  if (room.result) return 'finished';
  return room.started ? 'placing' : 'waiting';
}

function placingMs({ days, arena, settings: { seconds }, rounds }: Room): number {
  if (days !== null) return days * DAY_MS;
  if (seconds === null) return HURRY_MS;
  // Reinforcements get half the time of an opening.
  if (rounds.length > 0) return (seconds * 1000) / 2;
  return seconds * 1000 + (arena === null ? 0 : ARENA_GRACE_MS);
}

/** A full clock for the next round to be placed. It starts when the running round, if any, ends. */
export function fullClock(room: Room, { now, downtime }: RoomContext): PlacingClock {
  return { deadline: Math.max(now, runsUntil(room)) + placingMs(room), downtime };
}

/** The clock that a round opens with. Where the settings give none, a player may start one later. */
export function openingClock(room: Room, context: RoomContext): PlacingClock | null {
  return room.settings.seconds === null && room.days === null ? null : fullClock(room, context);
}

/** When placing ends; null if there is no clock, or it stands. */
export function deadlineOf({ clock, pausedAt }: Room): number | null {
  return clock && pausedAt === null ? clock.deadline : null;
}

/** Adds to the clock the time for which the servers were down, up to a full clock. */
export function creditDowntime(room: Room, context: RoomContext): Room {
  const { clock } = room;
  if (!clock || context.downtime <= clock.downtime) return room;
  const full = fullClock(room, context);
  const deadline = Math.min(clock.deadline + context.downtime - clock.downtime, full.deadline);
  return { ...room, clock: { ...full, deadline } };
}

/** When the room is removed if nobody touches it; null if it is kept for good. */
export function expiryTime(room: Room): number | null {
  const { result, touchedAt, days, arena, seats, endedAt, keepsBotMatch } = room;
  const hasPerson = SIDES.some((side) => seats[side]?.kind === 'person');
  const keptMs = (hasPerson && days ? KEPT_DAYS.roomByDays : 1) * DAY_MS;
  if (result?.reason === 'aborted') return arena === null ? (endedAt ?? touchedAt) + keptMs : null;
  if (result) {
    const isKept = keepsBotMatch || endedAt === null || !seats.blue?.bot || !seats.orange?.bot;
    return isKept ? null : endedAt + KEPT_DAYS.botMatch * DAY_MS;
  }
  return touchedAt + keptMs;
}

/** A match by days, or of an arena, starts once both seats are taken, whether or not anyone is here. */
export function startsUnattended({ days, arena, started, seats }: Room): boolean {
  return (
    !started && (days !== null || arena !== null) && seats.blue !== null && seats.orange !== null
  );
}

/** From when a bot on this side needs a server to work out its move; Infinity if none does. */
export function botMoveTime(room: Room, side: Side): number {
  const { locked, leasedUntil } = room.drafts[side];
  const isToMove = room.seats[side]?.bot && room.started && !room.result && !locked;
  return isToMove ? Math.max(runsUntil(room), leasedUntil) : Infinity;
}

/** When the room next needs a server though no command has come; null if it never will. */
export function dueTime(room: Room): number | null {
  if (room.result && !isFinished(room)) return runsUntil(room);
  if (startsUnattended(room)) return room.touchedAt;
  const due = Math.min(
    deadlineOf(room) ?? expiryTime(room) ?? Infinity,
    challengeExpiry(room),
    ...SIDES.map((side) => botMoveTime(room, side)),
  );
  return due === Infinity ? null : due;
}
