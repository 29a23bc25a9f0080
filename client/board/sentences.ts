import type { BySide, Side } from '../../shared/life/board.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { t, tIn } from '../../shared/text/translate.ts';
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

export const SIDE_NAMES: BySide<string> = { blue: t('Blue'), orange: t('Orange') };

/** What a square holds, for a screen reader. */
const SQUARES = {
  'square-live': (p: Square & { side: Side }) =>
    t('{side, select, blue {{square}: blue cell.} other {{square}: orange cell.}}', p),
  'square-empty': (p: Square) => t('{square}: empty.', p),
  'square-unreachable': (p: Square) => t('{square}: empty, out of your reach.', p),
  'square-owned': (p: Square & { side: Side }) =>
    t(
      '{side, select, blue {{square}: empty, blue territory.} other {{square}: empty, orange territory.}}',
      p,
    ),
  'square-owned-unreachable': (p: Square & { side: Side }) =>
    t(
      '{side, select, blue {{square}: empty, blue territory, out of your reach.} other {{square}: empty, orange territory, out of your reach.}}',
      p,
    ),
};

/** What the next generation does to a square. */
const FATES = {
  'born-by-coin': t('Born to a coin flip: it has exactly 3 neighbours of each side.'),
  born: (p: { side: Side }) =>
    t(
      '{side, select, blue {Born blue: it has exactly 3 blue neighbours.} other {Born orange: it has exactly 3 orange neighbours.}}',
      p,
    ),
  'stays-empty-alone': t(
    'Stays empty: a birth takes exactly 3 neighbours of one side, and it has none.',
  ),
  'stays-empty-one-side': (p: { side: Side; count: number }) =>
    t(
      '{side, select, blue {Stays empty: a birth takes exactly 3 neighbours of one side, and it has {count, plural, one {# blue} other {# blue}}.} other {Stays empty: a birth takes exactly 3 neighbours of one side, and it has {count, plural, one {# orange} other {# orange}}.}}',
      p,
    ),
  'stays-empty-both-sides': (p: BySide<number>) =>
    t(
      'Stays empty: a birth takes exactly 3 neighbours of one side, and it has {blue, plural, one {# blue} other {# blue}} and {orange, plural, one {# orange} other {# orange}}.',
      p,
    ),
  'dies-lonely': (p: Neighbours) =>
    t(
      '{side, select, blue {This blue cell dies of loneliness} other {This orange cell dies of loneliness}}: it has {friends, plural, one {# friend} other {# friends}} beside it, and needs 2 or 3.',
      p,
    ),
  'dies-crowded': (p: Neighbours) =>
    t(
      '{side, select, blue {This blue cell dies of crowding} other {This orange cell dies of crowding}}: it has {friends, plural, one {# friend} other {# friends}} beside it, and can bear only 3.',
      p,
    ),
  lives: (p: Neighbours) =>
    t(
      '{side, select, blue {This blue cell lives on} other {This orange cell lives on}}: it has {friends, plural, one {# friend} other {# friends}} beside it.',
      p,
    ),
  'dies-without-lead': (p: Neighbours) =>
    t(
      '{side, select, blue {This blue cell dies} other {This orange cell dies}}: with {friends, plural, one {# friend} other {# friends}} against {enemies, plural, one {# enemy} other {# enemies}}, it has no lead.',
      p,
    ),
  'dies-by-lead': (p: Neighbours) =>
    t(
      '{side, select, blue {This blue cell dies of crowding} other {This orange cell dies of crowding}}: {friends, plural, one {# friend} other {# friends}} against {enemies, plural, one {# enemy} other {# enemies}} is a lead of more than 3.',
      p,
    ),
  'lives-by-lead': (p: Neighbours) =>
    t(
      '{side, select, blue {This blue cell lives on} other {This orange cell lives on}}: {friends, plural, one {# friend} other {# friends}} against {enemies, plural, one {# enemy} other {# enemies}} is a lead of {lead}.',
      { ...p, lead: p.friends - p.enemies },
    ),
};

/** A screen that has the selection tools includes these in its own table. */
export const SELECTION_SENTENCES = {
  'press-destination': t('Now press where it should go.'),
  'press-corner': t('Now press the opposite corner.'),
  copied: t('Copied as RLE.'),
  'copied-here-only': t('Copied, but only for Paste on this page.'),
};

export type SelectionMessage = MessageIn<typeof SELECTION_SENTENCES>;

const SENTENCES = {
  ...SQUARES,
  ...FATES,
  'no-cells-typed': (p: { example: string }) => t('Type at least one cell, such as {example}.', p),
  'entry-refused': ({ entry, reason }: { entry: number; reason: Error }) =>
    tIn('an item of a typed list', 'Entry {entry}: {reason}', { entry, reason: errorText(reason) }),
};

export type BoardMessage = MessageIn<typeof SENTENCES>;
export const boardText = textFrom(SENTENCES);
