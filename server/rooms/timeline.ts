import { type Side, SIDES } from '../../shared/life/board.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { DAY_MS, REVEAL_MS, type View } from '../../shared/protocol/views.ts';
import type { RoomRecord, Round } from './record.ts';

/** How long a settled board is shown before the jump to the round's end. */
const SETTLED_MS = 1500;

/** When the frame `steps` generations after a round's reveal is due. */
export function frameTime({ speed }: Settings, round: Round, steps: number): number {
  return round.revealedAt + REVEAL_MS + Math.ceil((steps * 1000) / speed);
}

/** When a round's last delta is due: at its end, or where it settles. */
export function lastDeltaTime(settings: Settings, round: Round): number {
  const steps = round.settled
    ? round.settled.generation % settings.generations
    : settings.generations;
  return frameTime(settings, round, steps);
}

export function endTime(settings: Settings, round: Round): number {
  const unhurried = frameTime(settings, round, settings.generations);
  return round.settled
    ? Math.min(unhurried, lastDeltaTime(settings, round) + SETTLED_MS)
    : unhurried;
}

/** When the last round revealed ends, or ended; 0 before the first reveal. */
export function runsUntil({ settings, rounds }: RoomRecord): number {
  const round = rounds.at(-1);
  return round ? endTime(settings, round) : 0;
}

/** The phase follows from the time, so a round ends without anything being written. */
export function phaseOf(record: RoomRecord, now: number): View['phase'] {
  if (now < runsUntil(record)) return 'running';
  if (record.result) return 'finished';
  return record.started ? 'placing' : 'waiting';
}

/** When the room is dropped if nobody touches it: a day after its `days`. Null if it is kept for good. */
export function dropTime({ result, touchedAt, days, arena, seats }: RoomRecord): number | null {
  if (result) return result.reason === 'aborted' && arena === null ? touchedAt + DAY_MS : null;
  const isHeld = seats.blue?.tokenHash || seats.orange?.tokenHash;
  return touchedAt + DAY_MS + (isHeld && days ? days * DAY_MS : 0);
}

/** A match by days, or of an arena, starts once both have a seat, whether or not they are here. */
export function startsUnattended({ days, arena, started, seats }: RoomRecord): boolean {
  return (
    !started && (days !== null || arena !== null) && seats.blue !== null && seats.orange !== null
  );
}

/** From when a bot on this side needs a server to think for it; Infinity if none does. */
export function botTime(record: RoomRecord, side: Side): number {
  const { locked, leasedUntil } = record.drafts[side];
  const toMove = record.seats[side]?.bot && record.started && !record.result && !locked;
  return toMove ? Math.max(runsUntil(record), leasedUntil) : Infinity;
}

/** When the room next needs a server though no command has come; null if it never will. */
export function dueTime(record: RoomRecord): number | null {
  if (record.result && record.code) return runsUntil(record);
  if (startsUnattended(record)) return record.touchedAt;
  const due = Math.min(
    record.clock?.deadline ?? dropTime(record) ?? Infinity,
    ...SIDES.map((side) => botTime(record, side)),
  );
  return due === Infinity ? null : due;
}
