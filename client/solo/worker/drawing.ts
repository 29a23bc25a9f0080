// A drawing is cells with their grid and rule. The cells are planes even on a grid, so that undo
// steps share what an edit leaves alone.
import { layOut, patternOf, resized, withMargin } from '../../../shared/formats/layout.ts';
import { sizeName } from '../../../shared/formats/limits.ts';
import { makeNodes, parseNodes } from '../../../shared/formats/macrocell.ts';
import type { Pattern, PatternFile } from '../../../shared/formats/pattern.ts';
import { cellsOfPlane, cornerOf, placedPlane } from '../../../shared/formats/planes.ts';
import {
  type Board,
  bySide,
  type BySide,
  makeBoard,
  SIDES,
  type Size,
} from '../../../shared/life/board.ts';
import { drawOn, planeOfBoard } from '../../../shared/plane/boards.ts';
import { union } from '../../../shared/plane/editing.ts';
import {
  boundsOf,
  EMPTY_PLANE,
  type Plane,
  type PlanePoint,
  type Region,
} from '../../../shared/plane/plane.ts';
import { WorkerError } from './errors.ts';
import { MAX_GRID_SIDE, type StoredDrawing } from './protocol.ts';

export type Planes = BySide<Plane>;

export interface Drawing extends Omit<StoredDrawing, 'cells'> {
  readonly cells: Planes;
  /** While a selection floats, the cells are those that it holds, laid over those that lie under it. */
  readonly floating?: { readonly id: number; readonly held: Planes; readonly under: Planes };
}

export function planesOf(board: Board): Planes {
  return bySide((side) => planeOfBoard(board, side));
}

export function boardOf(cells: Planes, size: Size, at: PlanePoint = [0n, 0n]): Board {
  return SIDES.reduce((board, side) => drawOn(board, cells[side], at, side), makeBoard(size));
}

export function bothSides({ blue, orange }: Planes): Plane {
  return union(blue, orange);
}

export function boundsOfBoth(cells: Planes): Region {
  return boundsOf(bothSides(cells)) ?? { x: 0n, y: 0n, width: 0n, height: 0n };
}

export function toStoredDrawing(drawing: Drawing): StoredDrawing {
  const { grid, cells } = drawing;
  const { rule, seed, notes, savedAt } = drawing;
  return {
    grid,
    rule,
    seed,
    notes,
    savedAt,
    cells: grid ? boardOf(cells, grid) : makeNodes(cells.blue),
  };
}

export function fromStoredDrawing({ cells, ...rest }: StoredDrawing): Drawing {
  return {
    ...rest,
    cells:
      typeof cells === 'string'
        ? { blue: parseNodes(cells), orange: EMPTY_PLANE }
        : planesOf(cells),
  };
}

/**
 * A file that names a grid opens on it, and any other on the plane. P2life cannot run on the plane,
 * so it gets a grid with a margin.
 */
export function drawingOf(file: PatternFile): Drawing {
  const { rule, seed, name, author, comments, generation: savedAt } = file;
  const facts = { rule, seed, notes: { name, author, comments }, savedAt };
  if (!file.grid && rule.kind === 'life')
    return { ...facts, grid: null, cells: { blue: placedPlane(file), orange: EMPTY_PLANE } };
  const size = file.grid ?? file.large ?? withMargin(file.board);
  if (size.width > MAX_GRID_SIDE || size.height > MAX_GRID_SIDE)
    throw new WorkerError({
      key: 'grid-over-page-limit',
      size: sizeName(size),
      max: MAX_GRID_SIDE,
    });
  const board = layOut(file.grid ? file : resized(file, withMargin(file.board)));
  return {
    ...facts,
    grid: { width: board.width, height: board.height, edges: file.grid?.edges ?? 'dead' },
    cells: planesOf(board),
  };
}

export function patternOfDrawing({ grid, rule, cells }: Drawing): Pattern {
  if (grid) return patternOf(boardOf(cells, grid), rule, grid.edges);
  if (rule.kind === 'life')
    return {
      comments: [],
      rule,
      grid,
      ...cellsOfPlane(cells.blue),
      position: cornerOf(cells.blue),
    };
  const { x, y, width, height } = boundsOfBoth(cells);
  return {
    comments: [],
    rule,
    grid,
    board: boardOf(cells, { width: Number(width), height: Number(height) }, [x, y]),
  };
}

/** A whole drawing as a file holds it, at a generation and under the drawing's own name. */
export function fileOfDrawing(drawing: Drawing, name: string, generation: bigint): Pattern {
  const { notes, savedAt = 0n, rule } = drawing;
  const seed = rule.kind === 'p2life' ? drawing.seed : undefined;
  return { ...patternOfDrawing(drawing), ...notes, name, seed, generation: savedAt + generation };
}
