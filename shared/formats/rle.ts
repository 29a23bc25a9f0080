import type { Size } from '../life/board.ts';
import { forEachRun, type RunVisitor } from '../life/runs.ts';
import { forEachPlaneRun } from '../plane/boards.ts';
import { boundsOf, type PlanePoint } from '../plane/plane.ts';
import { collectCells, type PlacedCells } from './collect.ts';
import { placeOf } from './layout.ts';
import { atLine, LineRefusal, linesOf, quoted } from './lines.ts';
import { noteLines, readNote } from './notes.ts';
import type { Notes, Pattern } from './pattern.ts';
import { readPlainRle } from './rle-plain.ts';
import { makeRule, NO_RULE, parseRule, type RuleText } from './rules.ts';
import type { FileMessage } from './sentences.ts';
import { TextBuilder } from './text-builder.ts';

/** A header's keys may come in any order. */
export const HEADER_START = /^x\s*=|^[a-z]+\s*=.{0,200}\bx\s*=\s*\d/i;
const MAX_LINE_LENGTH = 70;

/** Far larger than any grid, and far below 2^53, where doubles stop being exact. */
export const MAX_COUNT = 1e12;

interface Preamble extends Notes {
  rule: RuleText;
  ruleLine: number;
  size?: Size;
  position?: PlanePoint;
  generation?: bigint;
  seed?: number;
  /** The number of the first line of cells. */
  dataLine: number;
  dataStart?: number;
}

/** The values in a line such as `x = 3, y = 3`, by their keys in lower case. A value may hold commas. */
function fieldsOf(line: string): Map<string, string> {
  const [, ...parts] = line.split(/(?<![a-z])([a-z]+)\s*=/i);
  const fields = new Map<string, string>();
  for (let at = 0; at < parts.length; at += 2)
    fields.set(parts[at].toLowerCase(), parts[at + 1].trim().replace(/[,;]$/, '').trim());
  return fields;
}

/** Reads Golly's `#CXRLE` line. `Seed` is our own key. */
function readExtension(preamble: Preamble, line: string): void {
  const [, x, y] = /Pos\s*=\s*(-?\d{1,100})\s*,\s*(-?\d{1,100})/.exec(line) ?? [];
  const [, generation] = /Gen\s*=\s*(\d{1,100})/.exec(line) ?? [];
  const [, seed] = /Seed\s*=\s*(\d{1,10})/.exec(line) ?? [];
  if (x) preamble.position = [BigInt(x), BigInt(y)];
  if (Number(generation)) preamble.generation = BigInt(generation);
  if (Number(seed)) preamble.seed = Number(seed) >>> 0;
}

function extensionLines({ position, generation, seed }: Pattern): string[] {
  const fields = [
    position?.some(Boolean) && `Pos=${position.join()}`,
    generation && `Gen=${generation}`,
    seed && `Seed=${seed}`,
  ].filter(Boolean);
  return fields.length > 0 ? [`#CXRLE ${fields.join(' ')}`] : [];
}

/** `headerLine` is 0 if there is no header. Any text above a header is a comment. */
function readPreamble(text: string, headerLine: number): Preamble {
  const preamble: Preamble = { comments: [], rule: NO_RULE, ruleLine: 1, dataLine: Infinity };
  for (const { text: line, number, start } of linesOf(text)) {
    // A rule may stand on a line of its own, above the size.
    const header = number === headerLine || /^rule\s*=/i.test(line) ? fieldsOf(line) : null;
    const rule = header?.get('rule') ?? /^#r\s(.*)/s.exec(line)?.[1];
    if (rule !== undefined) {
      preamble.rule = atLine(number, () => parseRule(rule.replace(/[,;]$/, '')));
      preamble.ruleLine = number;
    }
    if (number === headerLine) {
      const sides = ['x', 'y'].map((key) => header?.get(key) ?? '');
      if (!sides.every((side) => /^\d+$/.test(side)))
        throw new LineRefusal(number, { key: 'not-a-header', text: quoted(line) });
      preamble.size = { width: Number(sides[0]), height: Number(sides[1]) };
    } else if (line.startsWith('#CXRLE')) {
      readExtension(preamble, line);
    } else if (line.startsWith('#') || header) {
      if (rule === undefined) readNote(preamble, line);
    } else if (number < headerLine) {
      preamble.comments.push(line);
    } else {
      return { ...preamble, dataLine: number, dataStart: start };
    }
  }
  return preamble;
}

const [UNKNOWN, DEAD, BLUE, ORANGE, ROW, SPACE] = [0, 1, 2, 3, 4, 5];

/** What each character stands for, by its code. */
function alphabetOf({ rule, history }: RuleText, capitals: boolean): Uint8Array {
  const meanings = new Uint8Array(256);
  const define = (letters: string, meaning: number): void => {
    for (const letter of letters) meanings[letter.charCodeAt(0)] = meaning;
  };
  define('b.', DEAD);
  define('oAxy', BLUE);
  define('$', ROW);
  define(' \t\u00a0', SPACE);
  if (rule.kind === 'p2life') {
    define('B', ORANGE);
  } else if (history) {
    define('CEGIKMOQSUW', BLUE);
    define('BDFHJLNPRTVX', DEAD);
    // A `p` prefix adds 24 to the state, which does not change whether it is odd (live).
    define('p', SPACE);
  } else if (capitals) {
    define('O', BLUE);
    define('B', DEAD);
  }
  return meanings;
}

function scanCells(text: string, dataLine: number, meanings: Uint8Array, visit: RunVisitor): void {
  // A count of -1 means none. A line break may come between a count and its letter.
  let [x, y, count] = [0, 0, -1];
  for (const { text: line, number } of linesOf(text)) {
    if (number < dataLine || line.startsWith('#')) continue;
    for (let at = 0; at < line.length; at++) {
      const code = line.charCodeAt(at);
      if (code >= 48 && code <= 57) {
        if (count >= 0 && meanings[line.charCodeAt(at - 1)] === SPACE)
          throw new LineRefusal(number, { key: 'two-counts' });
        count = Math.max(count, 0) * 10 + code - 48;
        if (count > MAX_COUNT) throw new LineRefusal(number, { key: 'count-too-large' });
        continue;
      }
      const meaning = code < 256 ? meanings[code] : UNKNOWN;
      if (meaning === SPACE) continue;
      if (meaning === UNKNOWN || (code >= 120 && /[A-X]/.test(line.charAt(at + 1))))
        throw unknownState(line, at, number);
      if (count === 0) throw new LineRefusal(number, { key: 'count-zero' });
      const length = count < 0 ? 1 : count;
      count = -1;
      if (meaning === ROW) {
        x = 0;
        y += length;
      } else {
        if (meaning !== DEAD) visit(x, y, length, meaning === BLUE ? 'blue' : 'orange');
        x += length;
      }
      if (x > MAX_COUNT || y > MAX_COUNT) throw new LineRefusal(number, { key: 'cells-too-far' });
    }
  }
}

/** Where the cells end: at their "!", or else at another header or the end of the text. */
function endOfCells(text: string, start: number): number {
  const ends = /!|^[ \t]*x[ \t]*=/gim;
  // With no second header to find, skip ahead by `indexOf`, which is much faster than the regular
  // expression.
  ends.lastIndex = text.includes('=', start) ? start : Math.max(start, text.indexOf('!', start));
  for (let end = ends.exec(text); end; end = ends.exec(text)) {
    if (
      !text
        .slice(text.lastIndexOf('\n', end.index) + 1, end.index)
        .trimStart()
        .startsWith('#')
    )
      return end.index;
  }
  return text.length;
}

function warningsAbout(tail: string): FileMessage[] {
  const isFollowed = /\bx\s*=\s*\d+[\s,;]*y\s*=\s*\d|^[ \t]*[\dbo$]*[o$][\dbo$]*![ \t]*$/im.test(
    tail.replace(/^!/, ''),
  );
  const warnings: FileMessage[] = [];
  if (!tail.startsWith('!')) warnings.push({ key: 'rle-unterminated' });
  if (isFollowed) warnings.push({ key: 'second-pattern' });
  return warnings;
}

function adviceOn(character: string): FileMessage {
  if (character === 'B') return { key: 'two-sides-need-rule' };
  return { key: /[C-X]/.test(character) ? 'multistate-letter' : 'rle-letters' };
}

function unknownState(line: string, at: number, number: number): LineRefusal {
  const text = quoted(line.slice(Math.max(0, at - 10), at + 10));
  return new LineRefusal(
    number,
    { key: 'not-rle', character: quoted(line[at]), text },
    adviceOn(line[at]),
  );
}

export function parseRle(whole: string, headerLine = 0): Pattern {
  const { rule, ruleLine, size, position, dataLine, dataStart, ...notes } = readPreamble(
    whole,
    headerLine,
  );
  const end = endOfCells(whole, dataStart ?? whole.length);
  const [text, warnings] = [whole.slice(0, end), warningsAbout(whole.slice(end))];
  const readAny = (): PlacedCells => {
    const meanings = alphabetOf(rule, /^[\d$B ]*O[\d$BO ]*(!|$)/m.test(text));
    return collectCells((visit) => scanCells(text, dataLine, meanings, visit));
  };
  const plain = size && dataStart !== undefined ? readPlainRle(text, dataStart, size) : null;
  const { board, large, at } = plain ?? readAny();

  // With no position, Golly centres the header's box, and not that of the live cells.
  const centred = rule.grid && size && [-(size.width >> 1), -(size.height >> 1)].map(BigInt);
  const origin = position ?? centred;
  const corner = origin
    ? ([BigInt(at[0]) + origin[0], BigInt(at[1]) + origin[1]] as const)
    : undefined;
  const place = atLine(ruleLine, () => placeOf(rule.grid, { board, large }, corner));
  return {
    ...notes,
    rule: rule.rule,
    board,
    large,
    ...place,
    ...(warnings.length > 0 && { warnings }),
  };
}

/** On a named grid the header gives the grid's size, and the cells lie where they do on it. */
export function makeRle(pattern: Pattern): string {
  const { board, large, grid, rule } = pattern;
  const { width, height } = grid ?? large ?? board;
  const [left, top] = grid?.at ?? [0, 0];
  const letters =
    rule.kind === 'p2life'
      ? { dead: '.', blue: 'A', orange: 'B' }
      : { dead: 'b', blue: 'o', orange: 'o' };
  const output = new TextBuilder([
    ...extensionLines(pattern),
    ...noteLines(pattern, ['#N ', '#O ', '#C ']).flatMap(wrapComment),
    `x = ${width}, y = ${height}, rule = ${makeRule(rule, grid)}`,
  ]);

  let [letter, count, used] = ['', 0, 0];
  const write = (next: string, more: number): void => {
    if (more === 0) return;
    if (next !== letter && count > 0) {
      const token = count === 1 ? letter : `${count}${letter}`;
      const breaks = used + token.length > MAX_LINE_LENGTH;
      output.add(breaks ? `\n${token}` : token);
      used = (breaks ? 0 : used) + token.length;
      count = 0;
    }
    letter = next;
    count += more;
  };

  let [column, row] = [0, 0];
  const writeRun: RunVisitor = (x, y, length, side) => {
    write('$', top + y - row);
    write(letters.dead, left + x - (top + y === row ? column : 0));
    write(letters[side], length);
    [column, row] = [left + x + length, top + y];
  };
  const plane = large?.plane();
  const bounds = plane && boundsOf(plane);
  if (plane && bounds) forEachPlaneRun(plane, [bounds.x, bounds.y], writeRun);
  else forEachRun(board, writeRun);
  write('!', 1);
  write('', 1);
  return `${output.finish()}\n`;
}

/** Wraps a long comment onto further `#C` lines. */
function wrapComment(line: string): string[] {
  if (line.length <= MAX_LINE_LENGTH) return [line];
  const pieces = line.slice(3).match(/\S(?:.{0,65}\S)?(?=\s|$)|\S{1,67}/g) ?? [];
  return pieces.map((piece, index) => `${index === 0 ? line.slice(0, 3) : '#C '}${piece}`);
}
