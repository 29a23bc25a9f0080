// What an arena does to its rooms.
import type { Level } from '../../shared/bots/bot.ts';
import { type BySide, otherSide, SIDES } from '../../shared/life/board.ts';
import { concede } from './ending.ts';
import type { RoomRecord } from './record.ts';
import { seatBot, sit } from './seating.ts';

interface Sitter {
  readonly id: string;
  readonly tokenHash: string;
  readonly name: string;
  readonly program: boolean;
}

/** An empty side goes to the bot. */
export function seatPairing(
  fresh: RoomRecord,
  pairing: BySide<Sitter | null>,
  bot: Level | null,
): RoomRecord {
  return SIDES.reduce((record, side) => {
    const sitter = pairing[side];
    if (!sitter) return seatBot(record, side, bot ?? 'easy', fresh.createdAt);
    const { id, tokenHash, name, program } = sitter;
    return sit(
      record,
      { tokenHash, holders: [id] },
      { type: 'sit', side, name, program },
      fresh.createdAt,
    );
  }, fresh);
}

/** One who is removed forfeits a match whose result is still open. */
export function withoutRemoved(record: RoomRecord, removed: BySide<boolean>): RoomRecord {
  const side = SIDES.find((each) => removed[each]);
  return side && !record.result ? concede(record, otherSide(side), 'forfeit') : record;
}
