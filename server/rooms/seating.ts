import { botName, type Level, rungOf } from '../../shared/bots/bot.ts';
import { type BySide, bySide, type Side, SIDES } from '../../shared/life/board.ts';
import { levelRating } from '../../shared/players/ratings.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { plainText } from '../../shared/text/words.ts';
import {
  clearedDraft,
  type Identity,
  isRated,
  type RoomRecord,
  type Seat,
  sideOf,
  withDraft,
} from './record.ts';

function withSeat(record: RoomRecord, side: Side, seat: Seat | null): RoomRecord {
  return { ...record, seats: { ...record.seats, [side]: seat } };
}

/** A series belongs to the two who played it, so any change of who sits here starts it again. */
function withOccupant(record: RoomRecord, side: Side, seat: Seat | null): RoomRecord {
  return {
    ...withSeat(record, side, seat),
    series: { blue: 0, orange: 0, draws: 0 },
    askedAt: { ...record.askedAt, [side]: 0 },
    said: { ...record.said, [side]: null },
  };
}

/** A player who has a seat keeps it, and may change its name. */
export function sit(
  record: RoomRecord,
  who: Identity,
  command: Extract<Command, { type: 'sit' }>,
  now: number,
): RoomRecord {
  const name = command.name === undefined ? undefined : plainText(command.name).trim();
  const own = sideOf(record, who);
  const seat = own && record.seats[own];
  if (own && seat) {
    const program = seat.program || command.program === true;
    const same = (name ?? seat.name) === seat.name && program === seat.program;
    if (same || record.result) return record;
    // Or a match that was being lost could be made unrated.
    if (program !== seat.program && record.started && isRated(record))
      throw new Refusal('not-now', 'A program cannot take over a seat in a rated match.');
    return withSeat(record, own, { ...seat, name: name ?? seat.name, program });
  }

  const free = SIDES.filter((side) => !record.seats[side]);
  if (free.length === 0)
    throw new Refusal('room-full', 'Both seats are taken. You can still watch.');
  const side = command.side ?? free[0];
  if (!free.includes(side))
    throw new Refusal('seat-taken', `The ${side} seat is taken; ${free[0]} is free.`);
  return withOccupant(record, side, {
    tokenHash: who.tokenHash,
    player: who.holders.at(0) ?? null,
    bot: null,
    program: command.program ?? false,
    name: name ?? '',
    rating: null,
    seatedAt: now,
  });
}

export function seatBot(record: RoomRecord, side: Side, level: Level, now: number): RoomRecord {
  const seated = record.seats[side]?.bot;
  if (seated && rungOf(seated) === rungOf(level)) return record;
  if (record.seats[side]) throw new Refusal('seat-taken', `The ${side} seat is taken.`);
  return withOccupant(record, side, {
    tokenHash: '',
    player: null,
    bot: level,
    program: false,
    rating: levelRating(level),
    name: botName(level),
    seatedAt: now,
  });
}

export function vacate(record: RoomRecord, side: Side): RoomRecord {
  if (record.started)
    throw new Refusal('not-now', 'The match has started, so the seats are fixed.');
  return withDraft(withOccupant(record, side, null), side, clearedDraft(record, side));
}

/** Gives the same record if the names are so already. A seat that is nobody's keeps its name. */
export function withSeatNames(record: RoomRecord, names: Partial<BySide<string>>): RoomRecord {
  const seats = bySide((side) => {
    const [seat, name] = [record.seats[side], names[side]];
    return seat?.tokenHash && name !== undefined && name !== seat.name ? { ...seat, name } : seat;
  });
  return SIDES.every((side) => seats[side] === record.seats[side]) ? record : { ...record, seats };
}
