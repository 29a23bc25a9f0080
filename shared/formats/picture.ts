// Reads a whole grid that is drawn in two symbols, as students' programs print it, perhaps under a
// title and a size.
import { type Board, makeBoard, setSquare, type Size } from '../life/board.ts';
import { LIFE } from '../life/rule.ts';
import { movedOnto } from '../life/runs.ts';
import { SIZE_WORD } from './course-header.ts';
import { pairIn } from './fields.ts';
import { patternOf } from './layout.ts';
import { checkSize, LONGEST_SIDE, sizeName } from './limits.ts';
import { atLine, type Line, LineRefusal, linesOf, MAX_TITLE_LINES, quoted } from './lines.ts';
import type { Pattern } from './pattern.ts';
import { ROW as PLAINTEXT_ROW } from './plaintext.ts';

const DEAD = '0.-_·□░';
const LIVE = '1*#XxOo+@■█●';
const SEPARATORS = /[\s,;|[\]{}"']/g;
const NEXT_GENERATION = /^gen(eration)?\b/i;

interface Row {
  readonly marks: string;
  readonly dead: string | undefined;
  readonly live: string | undefined;
}

interface ReadLine extends Line {
  readonly row: Row | null;
}

function rowIn(text: string): Row | null {
  const marks = text.replace(SEPARATORS, '');
  // If a row has separators, each field must be one character. Two numbers are a course file's
  // cell, and not a row.
  const fields = text.split(SEPARATORS).filter(Boolean).length;
  if (marks === '' || (fields > 1 && (fields < marks.length || pairIn(text)))) return null;
  const [dead, live] = [DEAD, LIVE].map((symbols) =>
    [...symbols].find((mark) => marks.includes(mark)),
  );
  const rest = [dead, live].reduce(
    (left: string, mark) => (mark ? left.replaceAll(mark, '') : left),
    marks,
  );
  return rest === '' ? { marks, dead, live } : null;
}

/** The numbers on a line that states the size, or one side of it. */
function sidesIn(line: Line | undefined): number[] {
  const text = line?.text ?? '';
  const isSize = /^[\d\s,;x×]+$/i.test(text) || (SIZE_WORD.test(text) && !/^[#!]/.test(text));
  return isSize ? (text.match(/\d+/g)?.map(Number) ?? []) : [];
}

/**
 * The lines up to the end of the first picture. Null if the text is the plaintext format, which
 * names no grid.
 */
function readLines(text: string): ReadLine[] | null {
  const lines: ReadLine[] = [];
  let [others, isSized] = [0, false];
  for (const line of linesOf(text)) {
    if (!isSized && PLAINTEXT_ROW.test(line.text) && /[^.]/.test(line.text)) return null;
    if (NEXT_GENERATION.test(line.text) && lines.at(-1)?.row) break;
    if (line.text.replace(SEPARATORS, '') === '') continue;
    const row = rowIn(line.text);
    isSized ||=
      /^[\d\s,;x×]+$/i.test(line.text) ||
      sidesIn(line).length === 2 ||
      (sidesIn(line).length === 1 && sidesIn(lines.at(-1)).length === 1);
    if ((!row && ++others > MAX_TITLE_LINES) || lines.push({ ...line, row }) > 2 * LONGEST_SIDE)
      break;
  }
  return lines;
}

function checkStatedSize(above: readonly Line[], size: Size): void {
  const last = sidesIn(above.at(-1));
  const sides = last.length === 1 ? [...sidesIn(above.at(-2)), ...last] : last;
  if (
    sides.length !== 2 ||
    [sizeName(size), `${size.height}×${size.width}`].includes(sides.join('×'))
  )
    return;
  throw new LineRefusal(above[above.length - 1].number, {
    key: 'picture-size-differs',
    first: sides[0],
    second: sides[1],
    rows: size.height,
    columns: size.width,
  });
}

/**
 * Some programs give a board's width and height, then perhaps the picture's x and y, and then a
 * smaller picture. One that is short in only one direction is more likely a mistake.
 */
function largerGridAbove(above: readonly Line[], picture: Board): Board | null {
  const pairs = above
    .slice(-2)
    .map(sidesIn)
    .filter(({ length }) => length === 2);
  if (pairs.length === 0 || sidesIn(above.at(-1)).length !== 2) return null;
  const [[width, height], [x, y] = [(width - picture.width) >> 1, (height - picture.height) >> 1]] =
    pairs;
  const isTurned = width === picture.height || height === picture.width;
  const isLarger = width > picture.width && height > picture.height && !isTurned;
  if (!isLarger || x + picture.width > width || y + picture.height > height) return null;
  atLine(above[above.length - pairs.length].number, () =>
    checkSize({ width, height }, 'grid-too-large'),
  );
  return movedOnto({ width, height }, picture, [x, y]);
}

/** Null if the text is no such picture. */
export function parsePicture(text: string): Pattern | null {
  const lines = readLines(text) ?? [];
  const last = lines.findLast(({ row }) => row)?.row;
  if (!last) return null;
  // Take the two symbols from the last rows, since a title may be underlined with others, such as
  // dashes.
  const { dead, live } = lines.findLast(({ row }) => row?.dead && row.live)?.row ?? {
    dead: lines.findLast(({ row }) => row?.dead)?.row?.dead,
    live: lines.findLast(({ row }) => row?.live)?.row?.live,
  };
  const usesSymbols = ({ row }: ReadLine): boolean =>
    row !== null && (row.dead ?? dead) === dead && (row.live ?? live) === live;
  const isSize = (line: ReadLine): boolean =>
    /^1\d{0,3}$/.test(line.text) &&
    line.text.length !== last.marks.length &&
    line.text.length * 2 <= last.marks.length + 1;
  const start = lines.findIndex((line) => usesSymbols(line) && !isSize(line));
  const [above, rest] = [lines.slice(0, start), lines.slice(start)];
  const isBareDots = dead === '.' && !live && sidesIn(above.at(-1)).length === 0;
  const isSpacedOut = !dead && rest.some(({ text: content }) => /\s/.test(content));
  if (start < 0 || rest.filter(usesSymbols).length * 2 <= rest.length || isBareDots || isSpacedOut)
    return null;
  if (rest.length === 1 && (!dead || !live || dead === '0') && above.length === 0) return null;

  // A blank line ends the picture, unless there is one after every row.
  const spacing = Math.min(...rest.slice(1).map(({ number }, at) => number - rest[at].number));
  const gap = rest.findIndex(({ number }, at) => at > 0 && number - rest[at - 1].number > spacing);
  const rows = gap < 0 ? rest : rest.slice(0, gap);
  const width = Math.max(...rows.map(({ row }) => row?.marks.length ?? 0));
  const size = { width, height: rows.length };
  atLine(rows[0].number, () => checkSize(size, 'grid-too-large'));
  const board = makeBoard(size);
  rows.forEach((line, y) => {
    const { row, number } = line;
    if (!row || !usesSymbols(line))
      throw new LineRefusal(number, {
        key: 'not-a-picture-row',
        text: quoted(line.text),
        dead: dead ?? '.',
        live: live ?? '*',
      });
    if (row.marks.length < width && dead === '0')
      throw new LineRefusal(number, {
        key: 'row-too-short',
        length: row.marks.length,
        longest: width,
      });
    for (let x = 0; x < row.marks.length; x++)
      if (row.marks[x] === live) setSquare(board, x, y, 'blue');
  });
  const larger = largerGridAbove(above, board);
  if (!larger) checkStatedSize(above, size);
  return {
    ...patternOf(larger ?? board, LIFE, 'dead'),
    ...(gap >= 0 && {
      warnings: [{ key: 'picture-ends-early', line: rest[gap].number }],
    }),
  };
}
