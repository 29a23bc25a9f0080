// Taking, naming and giving up seats.
import { botName, type Level, levelNumber } from '../../../shared/bots/bot.ts';
import { type BySide, bySide, otherSide, type Side, SIDES } from '../../../shared/life/board.ts';
import { FORMER_NAME } from '../../../shared/players/names.ts';
import { levelRating } from '../../../shared/players/ratings.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import { shownRating } from '../../players/rules/glicko.ts';
import type { Identity } from '../../players/rules/identity.ts';
import type { PlayerRecord } from '../../players/rules/record.ts';
import {
  withChallengeAccepted,
  withChallengedDeleted,
  withChallengedRenamed,
  withChallengeState,
} from './challenge.ts';
import { endEarly } from './ending.ts';
import {
  clearedDraft,
  isFinished,
  isRated,
  type Room,
  type Seat,
  sideOf,
  sidesOf,
  withDraft,
} from './record.ts';

/** Its name must have been through `seatName`. */
type SitCommand = Omit<Extract<Command, { type: 'sit' }>, 'type'>;

function withSeat(room: Room, side: Side, seat: Seat | null): Room {
  return { ...room, seats: { ...room.seats, [side]: seat } };
}

/** A series belongs to the two who played it, so a new occupant starts it again. */
function withOccupant(room: Room, side: Side, seat: Seat | null): Room {
  return {
    ...withSeat(room, side, seat),
    series: { blue: 0, orange: 0, draws: 0 },
    askedAt: { ...room.askedAt, [side]: 0 },
    said: { ...room.said, [side]: null },
  };
}

/** A player who has a seat keeps it, and may change its name. */
export function sit(room: Room, who: Identity, command: SitCommand, now: number): Room {
  const ownSide = sideOf(room, who);
  const seat = ownSide && room.seats[ownSide];
  if (ownSide && seat) {
    const { name = seat.name } = command;
    const program = seat.program || command.program === true;
    if ((name === seat.name && program === seat.program) || room.result) return room;
    // A match that was being lost could otherwise be made unrated.
    if (program !== seat.program && room.started && isRated(room))
      throw new Refusal('not-now', 'A program cannot take over a seat in a rated match.');
    return withSeat(room, ownSide, { ...seat, name, program });
  }

  const free = SIDES.filter((side) => !room.seats[side]);
  if (free.length === 0) throw new Refusal('room-full', { key: 'both-seats-taken' });
  const accepted = withChallengeAccepted(room, who.playerIds);
  const side = command.side ?? free[0];
  if (!free.includes(side))
    throw new Refusal('seat-taken', { key: 'other-seat-free', side, free: free[0] });
  return withOccupant(accepted, side, {
    kind: 'person',
    tokenHash: who.tokenHash,
    player: who.playerIds.at(0) ?? null,
    bot: null,
    program: command.program ?? false,
    name: command.name ?? '',
    rating: null,
    seatedAt: now,
  });
}

/** Completes a new seat from its player's record. An arena names its own seats. */
export function withPlayerInSeat(room: Room, side: Side, player: PlayerRecord, now: number): Room {
  const seat = room.seats[side];
  if (seat?.kind !== 'person') return room;
  const name = player.isNameFixed && room.arena === null ? player.name : seat.name;
  const rating = shownRating(player.rating, now);
  return withSeat(room, side, { ...seat, player: player.id, name, rating });
}

export function seatBot(room: Room, side: Side, level: Level, now: number): Room {
  const seated = room.seats[side]?.bot;
  if (seated && levelNumber(seated) === levelNumber(level)) return room;
  if (room.seats[side]) throw new Refusal('seat-taken', { key: 'seat-taken', side });
  if (room.challenge) throw new Refusal('seat-taken', { key: 'seat-kept' });
  return withOccupant(room, side, {
    kind: 'bot',
    tokenHash: '',
    player: null,
    bot: level,
    program: false,
    rating: levelRating(level),
    name: botName(level),
    seatedAt: now,
  });
}

export function vacate(room: Room, side: Side): Room {
  if (room.started) throw new Refusal('not-now', { key: 'seats-fixed' });
  const ended = withChallengeState(room, side === 'blue' ? 'withdrawn' : 'declined');
  return withDraft(withOccupant(ended, side, null), side, clearedDraft(room, side));
}

/** Renames people's seats. It gives the same room if they have these names already. */
export function withSeatNames(room: Room, names: Partial<BySide<string>>): Room {
  return SIDES.reduce((next, side) => {
    const [seat, name] = [room.seats[side], names[side]];
    const changes = seat?.kind === 'person' && name !== undefined && name !== seat.name;
    return changes ? withSeat(next, side, { ...seat, name }) : next;
  }, room);
}

export function withPlayerRenamed(room: Room, playerIds: readonly string[], name: string): Room {
  const own = sidesOf(room, playerIds);
  const names = Object.fromEntries(own.map((side) => [side, name]));
  return withSeatNames(withChallengedRenamed(room, playerIds, name), names);
}

/** Takes a deleted player out of a room. A match under way is resigned, and the opponent keeps the replay. */
export function withPlayerDeleted(room: Room, playerIds: readonly string[]): Room {
  return sidesOf(room, playerIds).reduce(
    (before, side) => {
      if (!before.started) return vacate(before, side);
      const ended = before.result ? before : endEarly(before, otherSide(side), 'resignation');
      const { seats, ratings, rematch } = ended;
      return {
        ...withSeat(ended, side, {
          kind: 'deleted',
          tokenHash: '',
          player: null,
          bot: null,
          program: seats[side]?.program ?? false,
          name: FORMER_NAME,
          // The opponent's new rating may still have to be worked out against this one.
          rating: isFinished(ended) ? null : (seats[side]?.rating ?? null),
          seatedAt: 0,
        }),
        ratings: ratings && { ...ratings, [side]: null },
        unseen: { ...ended.unseen, [side]: false },
        rematch: { ...rematch, offers: bySide(() => false) },
      };
    },
    withChallengedDeleted(room, playerIds),
  );
}

/** Whether every person who played here has been deleted, and no arena needs the room either. */
export function belongsToNobody({ seats, arena }: Room): boolean {
  const kinds = SIDES.map((side) => seats[side]?.kind);
  return (
    arena === null &&
    kinds.includes('deleted') &&
    kinds.every((kind) => kind === 'deleted' || kind === 'bot')
  );
}

/** The side of the one person who waits in a quick match's room; null if nobody waits there. */
export function queuedSide({ quick, started, deserted, seats }: Room): Side | null {
  const seated = SIDES.filter((side) => seats[side]);
  const waits = quick && !started && !deserted && seated.length === 1 && !seats[seated[0]]?.bot;
  return waits ? seated[0] : null;
}
