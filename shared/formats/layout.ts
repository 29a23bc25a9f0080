import type { Board, Cell, Size } from '../life/board.ts';
import type { Edges, Rule } from '../life/rule.ts';
import { liveBox, movedOnto } from '../life/runs.ts';
import type { PlanePoint } from '../plane/plane.ts';
import { checkSize, fitsIn, LONGEST_SIDE, sizeName } from './limits.ts';
import type { Cells, Grid, Pattern, PatternFile } from './pattern.ts';
import { FileRefusal } from './sentences.ts';

/** The empty squares added on every side of a pattern whose file names no grid. */
const MARGIN = 20;

export function withMargin({ width, height }: Size): Size {
  return {
    width: Math.min(LONGEST_SIDE, width + 2 * MARGIN),
    height: Math.min(LONGEST_SIDE, height + 2 * MARGIN),
  };
}

function holds(grid: Size, box: Size, [x, y]: Cell): boolean {
  return x >= 0 && y >= 0 && x + box.width <= grid.width && y + box.height <= grid.height;
}

/** Puts a box on a grid: at `wanted` if it fits there, and else in the middle. */
function placedOn(grid: Grid, box: Size, wanted?: Cell): NonNullable<Pattern['grid']> {
  if (!fitsIn(box, grid))
    throw new FileRefusal({ key: 'grid-too-small', needed: sizeName(box), size: sizeName(grid) });
  const { width, height, edges } = grid;
  const middle: Cell = [(width - box.width) >> 1, (height - box.height) >> 1];
  return { width, height, edges, at: wanted && holds(grid, box, wanted) ? wanted : middle };
}

/** The pattern on a grid of another size. A course file's cells keep their coordinates if they can. */
export function resized(pattern: PatternFile, size: Size): PatternFile {
  const { grid, format, board } = pattern;
  const keepsPlace =
    grid && (format === 'course' || format === 'picture' || sizeName(grid) === sizeName(size));
  return {
    ...pattern,
    position: undefined,
    grid: placedOn(
      { ...size, edges: grid?.edges ?? 'dead' },
      board,
      keepsPlace ? grid.at : undefined,
    ),
  };
}

/** The whole grid with the pattern on it. Where none is named, the pattern gets a margin. */
export function layOut({ board, grid }: Pattern): Board {
  const place = grid ?? placedOn({ ...withMargin(board), edges: 'dead' }, board);
  return movedOnto(place, board, place.at);
}

/** The reverse of `layOut`. */
export function patternOf(board: Board, rule: Rule, edges: Edges): Pattern {
  const { x, y, ...size } = liveBox(board);
  const grid = { width: board.width, height: board.height, edges, at: [x, y] as const };
  return { comments: [], rule, board: movedOnto(size, board, [-x, -y]), grid };
}

/** A pattern's `position` or its `grid`, from where its file puts the corner of the box. */
export function placeOf(
  grid: Grid | null,
  cells: Cells,
  corner?: PlanePoint,
): Pick<Pattern, 'grid' | 'position'> {
  if (grid)
    return { grid: suffixGrid(grid, cells, corner && [Number(corner[0]), Number(corner[1])]) };
  const isEmpty = cells.board.width === 0 && !cells.large;
  return corner?.some(Boolean) && !isEmpty ? { grid, position: corner } : { grid };
}

/**
 * Places the cells on the grid that a rule's suffix names, such as `:T40,30`. `position` is
 * relative to the grid's centre.
 */
function suffixGrid(grid: Grid, { board, large }: Cells, position?: Cell): Pattern['grid'] {
  if (large) checkSize(large, 'pattern-too-large');
  return placedOn(
    grid,
    board,
    position && [position[0] + (grid.width >> 1), position[1] + (grid.height >> 1)],
  );
}
