import { DAY_MS, HURRY_MS } from '../../shared/protocol/views.ts';
import type { Moment } from './presence.ts';
import type { RoomRecord } from './record.ts';
import { runsUntil } from './timeline.ts';

type Clock = NonNullable<RoomRecord['clock']>;

/** An arena's players look at their last result for a moment, while the next clock runs. */
const ARENA_GRACE_MS = 5000;

function allowanceOf({ days, arena, settings: { seconds }, rounds }: RoomRecord): number {
  if (days !== null) return days * DAY_MS;
  if (seconds === null) return HURRY_MS;
  return rounds.length > 0 ? seconds * 500 : seconds * 1000 + (arena === null ? 0 : ARENA_GRACE_MS);
}

/** A full clock for the next round to be placed. It starts when the running round, if any, ends. */
export function fullClock(record: RoomRecord, { now, downtime }: Moment): Clock {
  return { deadline: Math.max(now, runsUntil(record)) + allowanceOf(record), downtime };
}

/** The clock that a round opens with. Where the settings give none, a player may start one later. */
export function openingClock(record: RoomRecord, moment: Moment): Clock | null {
  return record.settings.seconds === null && record.days === null
    ? null
    : fullClock(record, moment);
}

/** Gives back the time for which the servers were down, up to a full clock. */
export function creditDowntime(record: RoomRecord, moment: Moment): RoomRecord {
  const { clock } = record;
  if (!clock || moment.downtime <= clock.downtime) return record;
  const full = fullClock(record, moment);
  const deadline = Math.min(clock.deadline + moment.downtime - clock.downtime, full.deadline);
  return { ...record, clock: { ...full, deadline } };
}
