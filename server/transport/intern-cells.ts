import { type Cell, isInside } from '../../shared/life/board.ts';
import { RANGES } from '../../shared/match/settings.ts';

const LARGEST = { width: RANGES.width[1], height: RANGES.height[1] };
const interned = new Map<number, Cell>();

/**
 * Gives equal cells that the whole process shares, one object a square. A draft lives just long
 * enough for the garbage collector to copy it twice, and fresh cells would be most of that work.
 */
export function internCells(cells: readonly Cell[]): Cell[] {
  return cells.map((cell) => {
    if (!isInside(LARGEST, cell[0], cell[1])) return cell;
    const square = cell[1] * LARGEST.width + cell[0];
    const shared = interned.get(square);
    if (!shared) interned.set(square, cell);
    return shared ?? cell;
  });
}
