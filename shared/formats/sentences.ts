// Every error and warning about a pattern file. The command line prints this English, so it is
// released and may not be reworded. A first visit to the page does not load it.
import { type MessageIn, sentenceIn } from '../text/message.ts';
import { Refusal } from '../text/refusal.ts';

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
  'file-too-large': ({ megabytes }: Megabytes) =>
    `The file is larger than the limit of ${megabytes} MB.`,
  'unpacked-too-large': ({ megabytes }: Megabytes) =>
    `Unpacked, the file is larger than the limit of ${megabytes} MB.`,
  'output-too-large': ({ megabytes }: Megabytes) =>
    `In this format the file would be larger than the limit of ${megabytes} MB.`,
  'grid-too-large': ({ size, max }: Oversize) =>
    `The grid is ${size}, and the limit is ${max} squares each way.`,
  'pattern-too-large': ({ size, max }: Oversize) =>
    `The pattern is ${size}, and the limit is ${max} squares each way.`,
  'pattern-needs-plane': ({ size, max }: Oversize) =>
    `The pattern is ${size}, and the limit is ${max} squares each way. The unbounded plane can hold it.`,
  'pattern-needs-macrocell': ({ size, max }: Oversize) =>
    `For this format, the pattern is ${size}, and the limit is ${max} squares each way. Use macrocell.`,
  'grid-too-small': ({ needed, size }: { needed: string; size: string }) =>
    `The pattern needs a grid of at least ${needed}, and this one is ${size}.`,
};

const DETECTION = {
  'gzip-damaged': 'The gzip file is damaged or cut short.',
  'binary-file': 'This is a binary file, not a pattern.',
  'empty-file': 'The file is empty, or has only comments.',
  'mcell-file':
    'This is an MCell file, which is not supported. Open it in Golly, and save it as RLE.',
  'rule-table-file': 'This is a rule table, which is not supported.',
  'unknown-format': ({ text }: Excerpt) =>
    `${text} is not the start of a pattern: expected a course file, a picture of a grid, RLE, plaintext, Life 1.05, Life 1.06, macrocell or an apgcode.`,
};

const NUMBER_PAIRS = {
  'not-a-pair': ({ entry, text }: Excerpt & { entry: number }) =>
    `Entry ${entry}, ${text}, is not a pair of whole numbers such as (3,4).`,
  'size-missing': "The file does not give the grid's size.",
  'not-a-size': ({ text }: Excerpt) =>
    `${text} is not the grid's size, which is two whole numbers: rows, then columns.`,
  'size-not-positive': "The first pair is the grid's rows and columns, so both must be at least 1.",
  'not-row-column': ({ text }: Excerpt) =>
    `${text} is not a cell, which is two whole numbers: row, then column.`,
  'not-column-row': ({ text }: Excerpt) =>
    `${text} is not a cell, which is two whole numbers: column, then row.`,
  'not-x-y': ({ text }: Excerpt) => `${text} is not a cell, which is two whole numbers: x, then y.`,
  'not-a-position': ({ text }: Excerpt) => `${text} is not a position such as "#P -1 4".`,
  'cell-outside-grid': (p: { row: number; column: number; lastRow: number; lastColumn: number }) =>
    `Row ${p.row}, column ${p.column} is outside the grid, which has rows 0 to ${p.lastRow} and columns 0 to ${p.lastColumn}.`,
  'perhaps-title': 'If it is a title, start it with #.',
  'perhaps-count': 'If it is a count of the cells, delete the line: this format has none.',
  'third-column': 'It has a third column, which this format has no place for.',
};

const PICTURES = {
  'picture-size-differs': (p: { first: number; second: number; rows: number; columns: number }) =>
    `The size is ${p.first} by ${p.second}, but the picture has ${p.rows} rows of ${p.columns}.`,
  'not-a-picture-row': ({ text, dead, live }: Excerpt & { dead: string; live: string }) =>
    `${text} is not a row of this picture, where "${dead}" is dead and "${live}" is live.`,
  'row-too-short': ({ length, longest }: { length: number; longest: number }) =>
    `This row has ${length} squares, and another has ${longest}.`,
  'picture-ends-early': ({ line }: { line: number }) =>
    `The picture ends at a blank line, and what follows from line ${line} is left out.`,
  'not-a-plaintext-cell': ({ character, text }: Excerpt & { character: string }) =>
    `${character} in ${text} is not a cell: "." is dead, and "O" or "*" is live.`,
  'comment-like-row': ({ text }: Excerpt) =>
    `${text} looks like a row, but other rows do not use "#" for a live cell.`,
  'uneven-indent': 'The rows are indented unevenly. Write "." for a dead cell, not a space.',
};

const RLE = {
  'not-a-header': ({ text }: Excerpt) =>
    `${text} is not a header such as "x = 3, y = 3, rule = B3/S23".`,
  'two-counts': 'Two counts follow one another.',
  'count-too-large': 'A count is far larger than any grid.',
  'count-zero': 'A count is 0.',
  'cells-too-far': 'The cells lie far beyond any grid.',
  'not-rle': ({ character, text }: Excerpt & { character: string }) =>
    `${character} in ${text} is not RLE.`,
  'two-sides-need-rule': 'For two sides, put "rule = P2life" in the header.',
  'multistate-letter': 'It is a state of a rule with more than two, which is not supported.',
  'rle-letters': 'Cells are b (dead) and o (live), and $ ends a row.',
  'rle-unterminated': 'The RLE does not end in "!", so it may have been cut short.',
  'second-pattern': 'A second pattern follows the first, and is left out.',
};

const MACROCELL = {
  'not-a-leaf': ({ text }: Excerpt) =>
    `${text} is not a leaf: at most 8 rows of 8 "." or "*", each ended by "$".`,
  'not-a-node': ({ text }: Excerpt) => `${text} is not a node: a level and four earlier nodes.`,
  'level-unsupported': ({ level, max }: { level: number; max: number }) =>
    `The level is ${level}. Only levels from 1 to ${max} are supported.`,
  'state-unsupported': ({ state }: { state: number }) =>
    `A cell has the state ${state}. Only two-state files are supported.`,
  'node-not-earlier': ({ node, level }: { node: number; level: number }) =>
    `Node ${node} is not an earlier node of level ${level}.`,
};

const RULES = {
  'rule-unsupported': ({ text }: Excerpt) => `The rule ${text} is not supported.`,
  'rule-larger-than-life': 'It is a Larger than Life rule.',
  'rule-multistate': 'It has more than two states.',
  'rule-other-neighbours': 'It counts other neighbours than the eight.',
  'rule-non-totalistic': 'It depends on where the neighbours are.',
  'rule-needs-table': 'It may need a rule table.',
  'supported-rules': 'Use Life, P2life or a B/S rule such as B36/S23.',
  'rule-b0': ({ text }: Excerpt) =>
    `The rule ${text} has B0, birth with no neighbours, which is not supported.`,
  'grid-klein-bottle': ({ text }: Excerpt) =>
    `The grid ${text} is a Klein bottle; only a torus (:Tw,h) or a plane (:Pw,h) is supported.`,
  'grid-cross-surface': ({ text }: Excerpt) =>
    `The grid ${text} is a cross-surface; only a torus (:Tw,h) or a plane (:Pw,h) is supported.`,
  'grid-sphere': ({ text }: Excerpt) =>
    `The grid ${text} is a sphere; only a torus (:Tw,h) or a plane (:Pw,h) is supported.`,
  'grid-endless': ({ text }: Excerpt) =>
    `The grid ${text} is endless one way; only a torus (:Tw,h) or a plane (:Pw,h) is supported.`,
  'grid-unknown': ({ text }: Excerpt) =>
    `The grid ${text} is of an unknown or shifted kind; only a torus (:Tw,h) or a plane (:Pw,h) is supported.`,
  'p2life-on-plane': 'P2life runs only on a grid, and not on the unbounded plane.',
};

/** The items of the list in `format-loses`. */
const LOSSES = {
  rule: ({ rule }: { rule: string }) => `the rule ${rule}`,
  grid: ({ size }: { size: string }) => `the ${size} grid`,
  wrapping: 'the wrapping edges',
  notes: 'the name and comments',
  plane: 'the endless plane, as it reopens on a walled grid',
  position: 'the position',
  generation: 'the generation',
  seed: 'the coin’s seed',
};

export type Loss = MessageIn<typeof LOSSES>;

const WRITING = {
  'format-loses': ({ losses }: { losses: readonly Loss[] }) =>
    `This format leaves out ${losses.map((loss) => sentenceIn(LOSSES, loss)).join(', and ')}. RLE holds everything.`,
  'too-large-for-rle': 'The pattern is too large for RLE. Use macrocell.',
  'two-sides-need-rle': 'Only RLE can hold cells of two sides.',
  'too-many-lines': ({ max }: { max: number }) =>
    `This format takes a line a cell, and at most ${max.toLocaleString('en')}. Use RLE.`,
  'link-too-long': 'This pattern is too large for a link. Save it as a file instead.',
  'link-newer': 'This link was made by a newer P2life.',
  'link-damaged': 'The pattern in this link is damaged: the link may have been cut short.',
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
  'at-line': ({ line }: { line: number }) => `Line ${line}:`,
};

export type FileMessage = MessageIn<typeof FILE_SENTENCES>;

export function fileText(...messages: readonly FileMessage[]): string {
  return messages.map((message) => sentenceIn(FILE_SENTENCES, message)).join(' ');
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
