import { otherSide, type Side, SIDES } from '../../shared/life/board.ts';
import type { Result } from '../../shared/match/result.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { FREE_AFTER_MS } from '../../shared/protocol/views.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { saveDraft } from './drafting.ts';
import { concede } from './ending.ts';
import { goneSince, type Moment } from './presence.ts';
import { type Identity, type RoomRecord, sideOf } from './record.ts';
import { say } from './remarks.ts';
import { withOffer } from './rematch.ts';
import { seatBot, sit, vacate } from './seating.ts';
import { hurry, requireClaim } from './stalling.ts';
import { phaseOf } from './timeline.ts';

/** A reaction leaves the room's record alone. */
export type RoomCommand = Exclude<Command, { type: 'react' }>;

/** The record after a command: the same object if nothing changes. Throws a Refusal. */
export function decide(
  record: RoomRecord,
  who: Identity | null,
  command: RoomCommand,
  moment: Moment,
): RoomRecord {
  if (who === null) {
    throw new Refusal('not-seated', 'This connection has no token, so it can only watch.');
  }
  const next = apply(record, who, command, moment);
  return next === record ? record : { ...next, touchedAt: moment.now };
}

function apply(
  record: RoomRecord,
  who: Identity,
  command: RoomCommand,
  moment: Moment,
): RoomRecord {
  if (command.type === 'sit') return sit(record, who, command, moment.now);
  const side = sideOf(record, who);
  if (command.type === 'leave') return side ? vacate(record, side) : record;
  if (command.type === 'bot') {
    // A bystander may not fill the seat that a host is keeping for a friend.
    if (side || SIDES.every((other) => record.seats[other]?.bot !== null))
      return seatBot(record, command.side, command.level, moment.now);
    throw new Refusal('not-seated', 'Only the seated player can bring in a bot.');
  }
  if (!side) throw new Refusal('not-seated', 'Only a seated player can do that.');

  switch (command.type) {
    case 'draft':
      return saveDraft(record, side, command, moment.now);
    case 'free':
      if (!record.seats[command.side]) return record;
      if (!record.started) requireGone(record, command.side, moment);
      return vacate(record, command.side);
    case 'resign':
      return award(record, otherSide(side), 'resignation', moment);
    case 'claim':
      if (phaseOf(record, moment.now) === 'placing') requireClaim(record, side, moment);
      return award(record, side, 'forfeit', moment);
    case 'hurry':
      return hurry(record, side, command.round, moment);
    case 'say':
      return say(record, side, command.phrase, moment.now);
    case 'rematch':
    case 'withdraw':
      return withOffer(record, side, command.type === 'rematch', moment.now);
  }
}

function requireGone(record: RoomRecord, side: Side, { now, presence }: Moment): void {
  const since = goneSince(record, presence, side);
  if (since === null || now - since < FREE_AFTER_MS) {
    throw new Refusal(
      'not-now',
      `The ${side} player has not been gone for ${FREE_AFTER_MS / 60_000} minutes.`,
    );
  }
}

function award(
  record: RoomRecord,
  winner: Side,
  reason: Result['reason'],
  { now }: Moment,
): RoomRecord {
  if (record.result?.winner === winner && record.result.reason === reason) return record;
  if (phaseOf(record, now) !== 'placing') {
    throw new Refusal(
      'not-now',
      'That is possible only while placing, once the match has started.',
    );
  }
  return concede(record, winner, reason);
}
