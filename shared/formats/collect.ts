import { type Cell, makeBoard } from '../life/board.ts';
import { type RunVisitor, setRun } from '../life/runs.ts';
import { planeOfRuns } from '../plane/boards.ts';
import type { Plane } from '../plane/plane.ts';
import { checkSize, LONGEST_SIDE } from './limits.ts';
import type { Cells } from './pattern.ts';

export interface PlacedCells extends Cells {
  /** Where the top left corner of the cells' box is, in the file's own coordinates. */
  readonly at: Cell;
}

/**
 * Runs `scan` twice: to measure the cells, and to fill a board. Cells too large for a board become
 * a plane on demand.
 */
export function collectCells(scan: (visit: RunVisitor) => void): PlacedCells {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  let hasOrange = false;
  scan((x, y, length, side) => {
    if (x < left) left = x;
    if (y < top) top = y;
    if (x + length > right) right = x + length;
    if (y >= bottom) bottom = y + 1;
    hasOrange ||= side === 'orange';
  });
  const empty = makeBoard({ width: 0, height: 0 });
  if (left === Infinity) return { board: empty, at: [0, 0] };
  const [size, at] = [{ width: right - left, height: bottom - top }, [left, top] as const];
  if (hasOrange) checkSize(size, 'pattern-too-large');
  if (Math.max(size.width, size.height) > LONGEST_SIDE) {
    const plane = (): Plane => planeOfRuns(at, scan);
    return {
      board: empty,
      at,
      large: { width: BigInt(size.width), height: BigInt(size.height), plane },
    };
  }
  const board = makeBoard(size);
  scan((x, y, length, side) => setRun(board, x - left, y - top, length, side));
  return { board, at };
}
