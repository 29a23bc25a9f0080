// Every error and warning about a pattern file. The command line prints this English, so it is
// released and may not be reworded. A first visit to the page does not load it.
import { joinSentences, type MessageIn, sentenceIn } from '../text/message.ts';
import { Refusal } from '../text/refusal.ts';
import { t, tIn } from '../text/translate.ts';

/** `text` is an excerpt of the file, already shortened and in quotes. */
interface Excerpt {
  text: string;
}

/** `size` is such as "40×30", and `max` the limit on each side. */
interface Oversize {
  size: string;
  max: number;
}

interface Megabytes {
  megabytes: number;
}

const LIMITS = {
  'file-too-large': (p: Megabytes) => t('The file is larger than the limit of {megabytes} MB.', p),
  'unpacked-too-large': (p: Megabytes) =>
    t('Unpacked, the file is larger than the limit of {megabytes} MB.', p),
  'output-too-large': (p: Megabytes) =>
    t('In this format the file would be larger than the limit of {megabytes} MB.', p),
  'grid-too-large': (p: Oversize) =>
    t('The grid is {size}, and the limit is {max, plural, other {{max} squares}} each way.', p),
  'pattern-too-large': (p: Oversize) =>
    t('The pattern is {size}, and the limit is {max, plural, other {{max} squares}} each way.', p),
  'pattern-needs-plane': (p: Oversize) =>
    t(
      'The pattern is {size}, and the limit is {max, plural, other {{max} squares}} each way. The unbounded plane can hold it.',
      p,
    ),
  'pattern-needs-macrocell': (p: Oversize) =>
    t(
      'For this format, the pattern is {size}, and the limit is {max, plural, other {{max} squares}} each way. Use macrocell.',
      p,
    ),
  'grid-too-small': (p: { needed: string; size: string }) =>
    t('The pattern needs a grid of at least {needed}, and this one is {size}.', p),
};

const DETECTION = {
  'gzip-damaged': t('The gzip file is damaged or cut short.'),
  'binary-file': t('This is a binary file, not a pattern.'),
  'empty-file': t('The file is empty, or has only comments.'),
  'mcell-file': t(
    'This is an MCell file, which is not supported. Open it in Golly, and save it as RLE.',
  ),
  'rule-table-file': t('This is a rule table, which is not supported.'),
  'unknown-format': (p: Excerpt) =>
    t(
      '{text} is not the start of a pattern: expected a course file, a picture of a grid, RLE, plaintext, Life 1.05, Life 1.06, macrocell or an apgcode.',
      p,
    ),
};

const NUMBER_PAIRS = {
  'not-a-pair': (p: Excerpt & { entry: number }) =>
    t('Entry {entry}, {text}, is not a pair of whole numbers such as (3,4).', p),
  'size-missing': t("The file does not give the grid's size."),
  'not-a-size': (p: Excerpt) =>
    t("{text} is not the grid's size, which is two whole numbers: rows, then columns.", p),
  'size-not-positive': t(
    "The first pair is the grid's rows and columns, so both must be at least 1.",
  ),
  'not-row-column': (p: Excerpt) =>
    t('{text} is not a cell, which is two whole numbers: row, then column.', p),
  'not-column-row': (p: Excerpt) =>
    t('{text} is not a cell, which is two whole numbers: column, then row.', p),
  'not-x-y': (p: Excerpt) => t('{text} is not a cell, which is two whole numbers: x, then y.', p),
  'not-a-position': (p: Excerpt) => t('{text} is not a position such as "#P -1 4".', p),
  'cell-outside-grid': (p: { row: number; column: number; lastRow: number; lastColumn: number }) =>
    t(
      'Row {row}, column {column} is outside the grid, which has rows 0 to {lastRow} and columns 0 to {lastColumn}.',
      p,
    ),
  'perhaps-title': t('If it is a title, start it with #.'),
  'perhaps-count': t('If it is a count of the cells, delete the line: this format has none.'),
  'third-column': t('It has a third column, which this format has no place for.'),
};

const PICTURES = {
  'picture-size-differs': (p: { first: number; second: number; rows: number; columns: number }) =>
    t(
      'The size is {first} by {second}, but the picture has {rows, plural, other {{rows} rows}} of {columns}.',
      p,
    ),
  'not-a-picture-row': (p: Excerpt & { dead: string; live: string }) =>
    t('{text} is not a row of this picture, where "{dead}" is dead and "{live}" is live.', p),
  'row-too-short': (p: { length: number; longest: number }) =>
    t('This row has {length, plural, other {{length} squares}}, and another has {longest}.', p),
  'picture-ends-early': (p: { line: number }) =>
    t('The picture ends at a blank line, and what follows from line {line} is left out.', p),
  'not-a-plaintext-cell': (p: Excerpt & { character: string }) =>
    t('{character} in {text} is not a cell: "." is dead, and "O" or "*" is live.', p),
  'comment-like-row': (p: Excerpt) =>
    t('{text} looks like a row, but other rows do not use "#" for a live cell.', p),
  'uneven-indent': t('The rows are indented unevenly. Write "." for a dead cell, not a space.'),
};

const RLE = {
  'not-a-header': (p: Excerpt) =>
    t('{text} is not a header such as "x = 3, y = 3, rule = B3/S23".', p),
  'two-counts': t('Two counts follow one another.'),
  'count-too-large': t('A count is far larger than any grid.'),
  'count-zero': t('A count is 0.'),
  'cells-too-far': t('The cells lie far beyond any grid.'),
  'not-rle': (p: Excerpt & { character: string }) => t('{character} in {text} is not RLE.', p),
  'two-sides-need-rule': t('For two sides, put "rule = P2life" in the header.'),
  'multistate-letter': t('It is a state of a rule with more than two, which is not supported.'),
  'rle-letters': t('Cells are b (dead) and o (live), and $ ends a row.'),
  'rle-unterminated': t('The RLE does not end in "!", so it may have been cut short.'),
  'second-pattern': t('A second pattern follows the first, and is left out.'),
};

const MACROCELL = {
  'not-a-leaf': (p: Excerpt) =>
    t('{text} is not a leaf: at most 8 rows of 8 "." or "*", each ended by "$".', p),
  'not-a-node': (p: Excerpt) => t('{text} is not a node: a level and four earlier nodes.', p),
  'level-unsupported': (p: { level: number; max: number }) =>
    t('The level is {level}. Only levels from 1 to {max} are supported.', p),
  'state-unsupported': (p: { state: number }) =>
    t('A cell has the state {state}. Only two-state files are supported.', p),
  'node-not-earlier': (p: { node: number; level: number }) =>
    t('Node {node} is not an earlier node of level {level}.', p),
};

const RULES = {
  'rule-unsupported': (p: Excerpt) => t('The rule {text} is not supported.', p),
  'rule-larger-than-life': t('It is a Larger than Life rule.'),
  'rule-multistate': t('It has more than two states.'),
  'rule-other-neighbours': t('It counts other neighbours than the eight.'),
  'rule-non-totalistic': t('It depends on where the neighbours are.'),
  'rule-needs-table': t('It may need a rule table.'),
  'supported-rules': t('Use Life, P2life or a B/S rule such as B36/S23.'),
  'rule-b0': (p: Excerpt) =>
    t('The rule {text} has B0, birth with no neighbours, which is not supported.', p),
  'grid-klein-bottle': (p: Excerpt) =>
    t(
      'The grid {text} is a Klein bottle; only a torus (:Tw,h) or a plane (:Pw,h) is supported.',
      p,
    ),
  'grid-cross-surface': (p: Excerpt) =>
    t(
      'The grid {text} is a cross-surface; only a torus (:Tw,h) or a plane (:Pw,h) is supported.',
      p,
    ),
  'grid-sphere': (p: Excerpt) =>
    t('The grid {text} is a sphere; only a torus (:Tw,h) or a plane (:Pw,h) is supported.', p),
  'grid-endless': (p: Excerpt) =>
    t(
      'The grid {text} is endless one way; only a torus (:Tw,h) or a plane (:Pw,h) is supported.',
      p,
    ),
  'grid-unknown': (p: Excerpt) =>
    t(
      'The grid {text} is of an unknown or shifted kind; only a torus (:Tw,h) or a plane (:Pw,h) is supported.',
      p,
    ),
  'p2life-on-plane': t('P2life runs only on a grid, and not on the unbounded plane.'),
};

/** The items of the list in `format-loses`. */
const LOSSES = {
  rule: (p: { rule: string }) => tIn('what a format leaves out', 'the rule {rule}', p),
  grid: (p: { size: string }) => tIn('what a format leaves out', 'the {size} grid', p),
  wrapping: tIn('what a format leaves out', 'the wrapping edges'),
  notes: tIn('what a format leaves out', 'the name and comments'),
  plane: tIn('what a format leaves out', 'the endless plane, as it reopens on a walled grid'),
  position: tIn('what a format leaves out', 'the position'),
  generation: tIn('what a format leaves out', 'the generation'),
  seed: tIn('what a format leaves out', 'the coin’s seed'),
};

export type Loss = MessageIn<typeof LOSSES>;

/** `listText` would not do, since the released English has ", and" between every two items. */
function lossList(losses: readonly Loss[]): string {
  return losses
    .map((loss) => sentenceIn(LOSSES, loss))
    .reduce((list, item) => tIn('adds an item to a list', '{list}, and {item}', { list, item }));
}

const WRITING = {
  'format-loses': ({ losses }: { losses: readonly Loss[] }) =>
    t('This format leaves out {losses}. RLE holds everything.', { losses: lossList(losses) }),
  'too-large-for-rle': t('The pattern is too large for RLE. Use macrocell.'),
  'two-sides-need-rle': t('Only RLE can hold cells of two sides.'),
  'too-many-lines': (p: { max: number }) =>
    t('This format takes a line a cell, and at most {max, number}. Use RLE.', p),
  'link-too-long': t('This pattern is too large for a link. Save it as a file instead.'),
  'link-newer': t('This link was made by a newer P2life.'),
  'link-damaged': t('The pattern in this link is damaged: the link may have been cut short.'),
};

export const FILE_SENTENCES = {
  ...LIMITS,
  ...DETECTION,
  ...NUMBER_PAIRS,
  ...PICTURES,
  ...RLE,
  ...MACROCELL,
  ...RULES,
  ...WRITING,
  /** It goes before the sentences about that line. */
  'at-line': (p: { line: number }) => tIn('before an error in a file', 'Line {line}:', p),
};

export type FileMessage = MessageIn<typeof FILE_SENTENCES>;

export function fileText(...messages: readonly FileMessage[]): string {
  return joinSentences(...messages.map((message) => sentenceIn(FILE_SENTENCES, message)));
}

/** Why a pattern cannot be read or written: the cause, and perhaps advice after it. */
export class FileRefusal extends Refusal {
  readonly messages: readonly FileMessage[];

  constructor(...messages: readonly FileMessage[]) {
    super('invalid', fileText(...messages));
    this.messages = messages;
  }

  explain(): string {
    return fileText(...this.messages);
  }
}
