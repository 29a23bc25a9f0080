import type { Side } from '../../shared/life/board.ts';
import { type Phrase, type Reaction, REMARK_MS } from '../../shared/protocol/remarks.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { PresenceRecord } from './presence.ts';
import type { RoomRecord } from './record.ts';

const MOST_PHRASES = 12;

/** The same phrase again within this time is taken for a repeat of the command. */
const REPEAT_MS = 60_000;

/** A room shows one reaction in this time, however many watch. */
const REACTION_MS = 1000;

export function say(record: RoomRecord, side: Side, phrase: Phrase, now: number): RoomRecord {
  const { phrase: last, at = -Infinity, count = 0 } = record.said[side] ?? {};
  if (last === phrase && now - at < REPEAT_MS) return record;
  if (count >= MOST_PHRASES)
    throw new Refusal('not-now', `A player can say ${MOST_PHRASES} things in a match.`);
  if (now - at < REMARK_MS) throw new Refusal('not-now', 'Wait a moment before you say more.');
  return { ...record, said: { ...record.said, [side]: { phrase, at: now, count: count + 1 } } };
}

/** Gives the same record for a reaction that is showing already. */
export function react(record: PresenceRecord, reaction: Reaction, now: number): PresenceRecord {
  const last = record.reaction;
  if (!last || now - last.at >= REACTION_MS)
    return { ...record, reaction: { reaction, at: now }, writtenAt: now };
  if (last.reaction === reaction) return record;
  throw new Refusal('not-now', 'Someone else has just reacted. Try again.');
}
