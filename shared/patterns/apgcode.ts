// Apgcodes are Catagolue's names for objects, such as xq4_153 for the glider. After the prefix come
// strips of five rows, separated by z. Each column of a strip is a base-32 digit, with the top cell
// as its lowest bit. w and x stand for two and three empty columns, and y followed by the base-36
// digit n stands for n + 4.
import type { BySide, Cell } from '../life/board.ts';
import { orientations } from './shape.ts';

const STRIP = 5;

export const APGCODE = /^x(s\d+|[pq]\d+)_([\da-z]+)(?:_([\da-z]+))?$/;

function encodeZeros(zeros: string): string {
  const count = zeros.length;
  if (count < 4) return ['', '0', 'w', 'x'][count];
  return `y${(Math.min(count, 39) - 4).toString(36)}${encodeZeros(zeros.slice(39))}`;
}

function codeOf(cells: readonly Cell[]): string {
  const strips: (number[] | undefined)[] = [];
  for (const [x, y] of cells) (strips[Math.floor(y / STRIP)] ??= [])[x] |= 1 << (y % STRIP);
  const written = (columns: readonly (number | undefined)[] = []): string =>
    Array.from(columns, (column = 0) => column.toString(32))
      .join('')
      .replace(/0+/g, encodeZeros);
  return Array.from(strips, written).join('z');
}

/** The codes of one phase, in each orientation. Two colours are written as two layers, either first. */
function codesOf({ blue, orange }: BySide<readonly Cell[]>): string[] {
  return orientations([...blue, ...orange]).flatMap((cells) => {
    if (blue.length === 0 || orange.length === 0) return codeOf(cells);
    const layers = [cells.slice(0, blue.length), cells.slice(blue.length)].map(codeOf);
    return [layers.join('_'), layers.reverse().join('_')];
  });
}

/**
 * The canonical code: the shortest over all phases and orientations, with ties broken
 * alphabetically.
 */
export function makeApgcode(prefix: string, phases: readonly BySide<readonly Cell[]>[]): string {
  const codes = phases.flatMap(codesOf);
  return `${prefix}_${codes.reduce((best, code) => (code.length < best.length || (code.length === best.length && code < best) ? code : best))}`;
}

/** Parses the part after the underscore. Returns null if it ends in a y with no count. */
export function parseApgcode(code: string): Cell[] | null {
  const cells: Cell[] = [];
  let [x, top] = [0, 0];
  for (const [symbol] of code.matchAll(/y.?|./g)) {
    if (symbol === 'y') return null;
    if (symbol === 'z') [x, top] = [0, top + STRIP];
    else if (symbol.length === 2) x += 4 + parseInt(symbol[1], 36);
    else if (symbol === 'w' || symbol === 'x') x += symbol === 'w' ? 2 : 3;
    else {
      for (let row = 0; row < STRIP; row++)
        if ((parseInt(symbol, 32) >> row) & 1) cells.push([x, top + row]);
      x++;
    }
  }
  return cells;
}
