import { makeBoard } from '../life/board.ts';
import { P2LIFE } from '../life/rule.ts';
import { APGCODE, parseApgcode } from '../patterns/apgcode.ts';
import { atOrigin, boxOf } from '../patterns/shape.ts';
import { textOf } from './bytes.ts';
import { parseCourse } from './course.ts';
import { pairIn } from './fields.ts';
import { parseLife105, parseLife106 } from './life-1.ts';
import { checkBytes, checkSize } from './limits.ts';
import { type Line, LineRefusal, linesOf, MAX_TITLE_LINES, quoted } from './lines.ts';
import { parseMacrocell } from './macrocell.ts';
import type { PatternFile } from './pattern.ts';
import { parsePicture } from './picture.ts';
import { parsePlaintext, ROW } from './plaintext.ts';
import { HEADER_START, parseRle } from './rle.ts';
import { parseRule } from './rules.ts';
import { type FileMessage, FileRefusal } from './sentences.ts';
import { unwrapped } from './unwrap.ts';

const RLE_DATA = /^[\d\sboxyA-FO.$]*(!|$)/;
const ONLY_IN_RLE = /[$!]|[1-9]\d*[boA.]|^[bo]*b[bo]*$/;

/**
 * A malformed line of a course file. It goes to that format's parser, which gives the better error.
 */
const SPREADSHEET_ROW = /^"?\d[\d.E+]*"?[,;\t]/;

const UNSUPPORTED: readonly [start: RegExp, refusal: FileMessage][] = [
  [/^#MCell\b/i, { key: 'mcell-file' }],
  [/^@(RULE|TABLE|TREE)\b|^n_states\s*:|^num_states\s*=/, { key: 'rule-table-file' }],
];

/** Only text up to this length is retried without forum markup, since no post is longer. */
const MAX_WRAPPED_LENGTH = 2 ** 20;

/** Whether a line might be a row of cells with a typo, and so must not be skipped as a title. */
function resemblesRow({ text }: Line): boolean {
  return (
    (text.match(/[.O*]/g)?.length ?? 0) * 2 >= text.replace(/\s/g, '').length ||
    (/^\S+$/.test(text) && text.includes('.'))
  );
}

/** Reads a pattern from text, telling its format by its content. It may be too large for any grid. */
export function parseAnyPattern(source: string): PatternFile {
  checkBytes(source.length);
  // DOS editors end a file with Ctrl+Z, and joining files leaves byte-order marks inside.
  const text = source.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '').replaceAll('\x1a', '');
  if (text.includes('\0')) throw new FileRefusal({ key: 'binary-file' });
  try {
    return parseByContent(text);
  } catch (error) {
    const bare = text.length > MAX_WRAPPED_LENGTH ? text : unwrapped(text);
    if (bare === text || bare.trim() === '') throw error;
    return parseByContent(bare);
  }
}

function parseByContent(text: string): PatternFile {
  const content: Line[] = [];
  let commented = false;
  for (const line of linesOf(text)) {
    if (content.length === 0) {
      if (line.text.startsWith('[M2]')) return { format: 'macrocell', ...parseMacrocell(text) };
      if (/^#\s*Life\s+1\.05/i.test(line.text)) return { format: 'life105', ...parseLife105(text) };
      if (/^#\s*Life\s+1\.06/i.test(line.text)) return { format: 'life106', ...parseLife106(text) };
      const other = UNSUPPORTED.find(([start]) => start.test(line.text));
      if (other) throw new LineRefusal(line.number, other[1]);
    }
    if (HEADER_START.test(line.text)) return { format: 'rle', ...parseRle(text, line.number) };
    if (line.text.startsWith('!')) commented = true;
    else if (!line.text.startsWith('#') && content.push(line) > MAX_TITLE_LINES) break;
  }
  const picture = parsePicture(text);
  return picture ? { format: 'picture', ...picture } : parseHeaderless(text, content, commented);
}

/** An apgcode, alone or in a link to its page, which ends in the rule. */
function parseApgcodeLine({ text }: Line): PatternFile | null {
  const [, name = '', rule = ''] = /^(?:https?:\/\/\S*\/)?(x\w+)(?:\/(\w*))?$/.exec(text) ?? [];
  const [, , first, second = ''] = APGCODE.exec(name) ?? [];
  const [blue, orange] = [first ? parseApgcode(first) : null, parseApgcode(second)];
  if (!blue || !orange) return null;
  const cells = atOrigin([...blue, ...orange]);
  checkSize(boxOf(cells), 'pattern-too-large');
  const board = makeBoard(boxOf(cells), {
    blue: cells.slice(0, blue.length),
    orange: cells.slice(blue.length),
  });
  return {
    format: 'apgcode',
    name,
    comments: [],
    rule: second && !rule ? P2LIFE : parseRule(rule).rule,
    board,
    grid: null,
  };
}

function parseHeaderless(text: string, content: readonly Line[], commented: boolean): PatternFile {
  const first = content.at(0);
  if (!first) {
    if (commented) return { format: 'plaintext', ...parsePlaintext(text, Infinity) };
    throw new FileRefusal({ key: 'empty-file' });
  }
  const coded =
    content.length === 1 && first.text.length < MAX_WRAPPED_LENGTH && parseApgcodeLine(first);
  if (coded) return coded;
  if (ONLY_IN_RLE.test(RLE_DATA.exec(first.text)?.[0] ?? '') && !/^\d+\.\d/.test(first.text))
    return { format: 'rle', ...parseRle(text) };
  if (ROW.test(first.text) && /^[ \t]*#P/m.test(text))
    return { format: 'life105', ...parseLife105(text) };

  const start = content.find(
    (line) => ROW.test(line.text) || pairIn(line.text) || SPREADSHEET_ROW.test(line.text),
  );
  if (start && !ROW.test(start.text)) return { format: 'course', ...parseCourse(text) };
  const row = content.find(
    (line) => line === start || ((start ?? commented) && resemblesRow(line)),
  );
  if (row) return { format: 'plaintext', ...parsePlaintext(text, row.number) };
  throw new LineRefusal(first.number, { key: 'unknown-format', text: quoted(first.text) });
}

/** Like `parseAnyPattern`, but refuses a pattern that is too large for a grid. */
export function parsePattern(source: string): PatternFile {
  return forGrid(parseAnyPattern(source));
}

export function forGrid(pattern: PatternFile): PatternFile {
  if (pattern.large) checkSize(pattern.large, 'pattern-needs-plane');
  return pattern;
}

/** Reads a pattern of any size from a file's bytes. */
export async function readPattern(bytes: Uint8Array): Promise<PatternFile> {
  return parseAnyPattern(await textOf(bytes));
}
