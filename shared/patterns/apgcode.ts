// The names by which Catagolue knows objects, such as xq4_153 for the glider. After the prefix come
// strips of five rows, parted by z. A column of a strip is a digit in base 32, top cell lowest.
// w and x stand for two and three empty columns, and y with a digit in base 36 for four more than that.
import type { Cell } from '../life/board.ts';
import { orientations } from './shape.ts';

const STRIP = 5;

export const APGCODE = /^x(s\d+|[pq]\d+)_([\da-z]+)$/;

function shortened(zeros: string): string {
  const count = zeros.length;
  if (count < 4) return ['', '0', 'w', 'x'][count];
  return `y${(Math.min(count, 39) - 4).toString(36)}${shortened(zeros.slice(39))}`;
}

function codeOf(cells: readonly Cell[]): string {
  const strips: (number[] | undefined)[] = [];
  for (const [x, y] of cells) (strips[Math.floor(y / STRIP)] ??= [])[x] |= 1 << (y % STRIP);
  const written = (columns: readonly (number | undefined)[] = []): string =>
    Array.from(columns, (column = 0) => column.toString(32))
      .join('')
      .replace(/0+/g, shortened);
  return Array.from(strips, written).join('z');
}

/** Of all its phases, turned every way, the shortest; and of those, the first in the alphabet. */
export function makeApgcode(prefix: string, phases: readonly (readonly Cell[])[]): string {
  const codes = phases.flatMap(orientations).map(codeOf);
  return `${prefix}_${codes.reduce((best, code) => (code.length < best.length || (code.length === best.length && code < best) ? code : best))}`;
}

/** Takes the part after the underscore. Null if it ends in the midst of a count. */
export function parseApgcode(code: string): Cell[] | null {
  const cells: Cell[] = [];
  let [x, top] = [0, 0];
  for (const [sign] of code.matchAll(/y.?|./g)) {
    if (sign === 'y') return null;
    if (sign === 'z') [x, top] = [0, top + STRIP];
    else if (sign.length === 2) x += 4 + parseInt(sign[1], 36);
    else if (sign === 'w' || sign === 'x') x += sign === 'w' ? 2 : 3;
    else {
      for (let row = 0; row < STRIP; row++)
        if ((parseInt(sign, 32) >> row) & 1) cells.push([x, top + row]);
      x++;
    }
  }
  return cells;
}
