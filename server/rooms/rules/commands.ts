// What each command does to a room.
import { otherSide, type Side, SIDES } from '../../../shared/life/board.ts';
import type { BotCause, Result } from '../../../shared/match/result.ts';
import type { Command, SayCommand } from '../../../shared/protocol/commands.ts';
import { type Reaction, REMARK_MS } from '../../../shared/protocol/remarks.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import type { Identity } from '../../players/rules/identity.ts';
import { hurry, requireClaim, requireSeatAbandoned } from './absence.ts';
import { isChallenged, withChallengeState } from './challenge.ts';
import { countTestRun, saveDraft } from './drafts.ts';
import { endEarly, withResultSeen } from './ending.ts';
import type { PresenceRecord, RoomContext } from './presence.ts';
import { isFinished, type Room, sideOf, sidesOf } from './record.ts';
import { withRematchOffer } from './rematch.ts';
import { seatBot, sit, vacate } from './seats.ts';
import { phaseOf } from './timeline.ts';

const MOST_PHRASES = 12;

/** Without `after`, the same phrase again within this time and this round is taken for a resent command. */
const RESEND_MS = 60_000;

/** A room shows one reaction in this time, however many watch. */
const REACTION_MS = 1000;

/** A reaction goes into the room's presence, and leaves its record alone. */
export type RoomCommand = Exclude<Command, { type: 'react' }>;

/** The room after a command: the same object if nothing changes. It throws a Refusal. */
export function applyCommand(
  room: Room,
  who: Identity | null,
  command: RoomCommand,
  context: RoomContext,
): Room {
  if (!who) throw new Refusal('not-seated', 'This connection has no token, so it can only watch.');
  const next = dispatch(room, who, command, context);
  return next === room ? room : { ...next, touchedAt: context.now };
}

function dispatch(room: Room, who: Identity, command: RoomCommand, context: RoomContext): Room {
  const { now } = context;
  if (command.type === 'sit') return sit(room, who, command, now);
  const side = sideOf(room, who);
  if (command.type === 'leave') return leave(room, who);
  if (command.type === 'bot') {
    // A bystander may not fill the seat that a player is keeping for a friend.
    if (!side && SIDES.some((each) => room.seats[each] && !room.seats[each].bot))
      throw new Refusal('not-seated', { key: 'bot-needs-host' });
    return seatBot(room, command.side, command.level, now);
  }
  if (!side) throw new Refusal('not-seated', { key: 'players-only' });

  switch (command.type) {
    case 'draft':
      return saveDraft(room, side, command, now);
    case 'test':
      return countTestRun(room, side, command, now);
    case 'free':
      if (!room.seats[command.side]) return room;
      if (!room.started) requireSeatAbandoned(room, command.side, context);
      return vacate(room, command.side);
    case 'resign':
      // Only a program can have crashed, so a person's excuse is dropped.
      return awardWin(
        room,
        otherSide(side),
        'resignation',
        now,
        room.seats[side]?.program ? command.cause : undefined,
      );
    case 'claim':
      if (phaseOf(room, now) === 'placing') requireClaim(room, side, context);
      return awardWin(room, side, 'forfeit', now);
    case 'hurry':
      return hurry(room, side, command.round, context);
    case 'say':
      return say(room, side, command, now);
    case 'rematch':
    case 'withdraw':
      return withRematchOffer(room, side, command.type === 'rematch', now);
  }
}

/** For a player who has been challenged, to leave is to decline. */
function leave(room: Room, who: Identity): Room {
  const side = sideOf(room, who);
  if (side) return vacate(room, side);
  return isChallenged(room, who.playerIds) ? withChallengeState(room, 'declined') : room;
}

/** Takes a room off a player's list. It refuses a match that is under way. */
export function dismiss(room: Room, who: Identity): Room {
  if (!isFinished(room)) return leave(room, who);
  return withResultSeen(room, sidesOf(room, who.playerIds));
}

function awardWin(
  room: Room,
  winner: Side,
  reason: Result['reason'],
  now: number,
  cause?: BotCause,
): Room {
  if (room.result?.winner === winner && room.result.reason === reason) return room;
  if (phaseOf(room, now) !== 'placing') throw new Refusal('not-now', { key: 'not-placing' });
  return endEarly(room, winner, reason, cause);
}

function say(room: Room, side: Side, { phrase, after }: SayCommand, now: number): Room {
  const { phrase: last, at = -Infinity, count = 0 } = room.said[side] ?? {};
  const isRecent = now - at < RESEND_MS && at > (room.rounds.at(-1)?.revealedAt ?? 0);
  if (last === phrase && (after === undefined ? isRecent : at > after)) return room;
  if (count >= MOST_PHRASES)
    throw new Refusal('not-now', { key: 'too-many-phrases', max: MOST_PHRASES });
  if (now - at < REMARK_MS) throw new Refusal('not-now', { key: 'phrase-too-soon' });
  return { ...room, said: { ...room.said, [side]: { phrase, at: now, count: count + 1 } } };
}

/** Gives the same record for a reaction that is showing already. */
export function react(presence: PresenceRecord, reaction: Reaction, now: number): PresenceRecord {
  const last = presence.reaction;
  if (!last || now - last.at >= REACTION_MS)
    return { ...presence, reaction: { reaction, at: now }, writtenAt: now };
  if (last.reaction === reaction) return presence;
  throw new Refusal('not-now', { key: 'reaction-too-soon' });
}
