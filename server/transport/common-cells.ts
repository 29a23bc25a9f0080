import { type Cell, isInside } from '../../shared/life/board.ts';
import { RANGES } from '../../shared/match/settings.ts';

const LARGEST = { width: RANGES.width[1], height: RANGES.height[1] };
const known = new Map<number, Cell>();

/**
 * The same cells, as one object a square for the whole process. A draft is kept just long enough
 * for the garbage collector to copy it twice, and its cells are most of it.
 */
export function commonCells(cells: readonly Cell[]): Cell[] {
  return cells.map((cell) => {
    if (!isInside(LARGEST, cell[0], cell[1])) return cell;
    const square = cell[1] * LARGEST.width + cell[0];
    const common = known.get(square);
    if (!common) known.set(square, cell);
    return common ?? cell;
  });
}
