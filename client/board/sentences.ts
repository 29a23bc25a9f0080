import type { BySide, Side } from '../../shared/life/board.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { pluralise } from '../../shared/text/words.ts';
import { errorText, textFrom } from '../ui/text.ts';

interface Neighbours {
  side: Side;
  friends: number;
  enemies: number;
}

interface Square {
  /** Such as "(3,4)". */
  square: string;
}

const friendCount = (count: number): string => pluralise(count, 'friend');
const enemyCount = (count: number): string => (count === 1 ? '1 enemy' : `${count} enemies`);

/** What a square holds, for a screen reader. */
const SQUARES = {
  'square-live': ({ square, side }: Square & { side: Side }) => `${square}: ${side} cell.`,
  'square-empty': ({ square }: Square) => `${square}: empty.`,
  'square-unreachable': ({ square }: Square) => `${square}: empty, out of your reach.`,
  'square-owned': ({ square, side }: Square & { side: Side }) =>
    `${square}: empty, ${side} territory.`,
  'square-owned-unreachable': ({ square, side }: Square & { side: Side }) =>
    `${square}: empty, ${side} territory, out of your reach.`,
};

/** What the next generation does to a square. */
const FATES = {
  'born-by-coin': 'Born to a coin flip: it has exactly 3 neighbours of each side.',
  born: ({ side }: { side: Side }) => `Born ${side}: it has exactly 3 ${side} neighbours.`,
  'stays-empty-alone':
    'Stays empty: a birth takes exactly 3 neighbours of one side, and it has none.',
  'stays-empty-one-side': ({ side, count }: { side: Side; count: number }) =>
    `Stays empty: a birth takes exactly 3 neighbours of one side, and it has ${count} ${side}.`,
  'stays-empty-both-sides': ({ blue, orange }: BySide<number>) =>
    `Stays empty: a birth takes exactly 3 neighbours of one side, and it has ${blue} blue and ${orange} orange.`,
  'dies-lonely': ({ side, friends }: Neighbours) =>
    `This ${side} cell dies of loneliness: it has ${friendCount(friends)} beside it, and needs 2 or 3.`,
  'dies-crowded': ({ side, friends }: Neighbours) =>
    `This ${side} cell dies of crowding: it has ${friendCount(friends)} beside it, and can bear only 3.`,
  lives: ({ side, friends }: Neighbours) =>
    `This ${side} cell lives on: it has ${friendCount(friends)} beside it.`,
  'dies-without-lead': ({ side, friends, enemies }: Neighbours) =>
    `This ${side} cell dies: with ${friendCount(friends)} against ${enemyCount(enemies)}, it has no lead.`,
  'dies-by-lead': ({ side, friends, enemies }: Neighbours) =>
    `This ${side} cell dies of crowding: ${friendCount(friends)} against ${enemyCount(enemies)} is a lead of more than 3.`,
  'lives-by-lead': ({ side, friends, enemies }: Neighbours) =>
    `This ${side} cell lives on: ${friendCount(friends)} against ${enemyCount(enemies)} is a lead of ${friends - enemies}.`,
};

/** A screen that has the selection tools includes these in its own table. */
export const SELECTION_SENTENCES = {
  'press-destination': 'Now press where it should go.',
  'press-corner': 'Now press the opposite corner.',
  copied: 'Copied as RLE.',
  'copied-here-only': 'Copied, but only for Paste on this page.',
};

export type SelectionMessage = MessageIn<typeof SELECTION_SENTENCES>;

const SENTENCES = {
  ...SQUARES,
  ...FATES,
  'no-cells-typed': ({ example }: { example: string }) =>
    `Type at least one cell, such as ${example}.`,
  'entry-refused': ({ entry, reason }: { entry: number; reason: Error }) =>
    `Entry ${entry}: ${errorText(reason)}`,
};

export type BoardMessage = MessageIn<typeof SENTENCES>;
export const boardText = textFrom(SENTENCES);
