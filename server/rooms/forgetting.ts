// Taking a deleted player out of a room.
import { bySide, otherSide, type Side } from '../../shared/life/board.ts';
import { concede } from './ending.ts';
import { type RoomRecord, type Seat, sidesHeldBy } from './record.ts';
import { vacate } from './seating.ts';

export const FORMER_NAME = 'Former player';

const NOBODY: Seat = {
  tokenHash: '',
  player: null,
  bot: null,
  program: false,
  name: FORMER_NAME,
  rating: null,
  seatedAt: 0,
};

/** A match under way is resigned. The opponent keeps the replay. */
export function withoutPlayer(record: RoomRecord, holders: readonly string[]): RoomRecord {
  return sidesHeldBy(record, holders).reduce(forget, record);
}

function forget(record: RoomRecord, side: Side): RoomRecord {
  if (!record.started) return vacate(record, side);
  const ended = record.result ? record : concede(record, otherSide(side), 'resignation');
  const { seats, ratings, rematch } = ended;
  const { program = false, rating = null } = seats[side] ?? {};
  return {
    ...ended,
    // The opponent's rating may still have to be worked out against this one.
    seats: { ...seats, [side]: { ...NOBODY, program, rating: ended.code ? rating : null } },
    ratings: ratings && { ...ratings, [side]: null },
    rematch: { ...rematch, offers: bySide(() => false) },
  };
}

/** Whether everyone who played here has been deleted, so that the room is nobody's, nor an arena's. */
export function isForsaken({ seats: { blue, orange }, arena }: RoomRecord): boolean {
  return (
    arena === null &&
    blue?.tokenHash === '' &&
    orange?.tokenHash === '' &&
    !(blue.bot && orange.bot)
  );
}
