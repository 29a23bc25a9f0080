import type { Grid } from '../../../shared/formats/pattern.ts';
import { bySide, type Cell, otherSide, type Side } from '../../../shared/life/board.ts';
import { boxOf } from '../../../shared/patterns/shape.ts';
import { planeOfRuns } from '../../../shared/plane/boards.ts';
import {
  cropped,
  difference,
  filled,
  mirrored,
  moved,
  turned,
  union,
} from '../../../shared/plane/editing.ts';
import {
  EMPTY_PLANE,
  type Plane,
  type PlanePoint,
  type Region,
  samePlane,
} from '../../../shared/plane/plane.ts';
import type { Reshape } from '../../board/selection.ts';
import { bothSides, boundsOfBoth, type Drawing, type Planes, planesOf } from './drawing.ts';
import { WorkerError } from './errors.ts';
import type { Edit, Setup } from './protocol.ts';

export function regionOf(
  { width, height }: Pick<Grid, 'width' | 'height'>,
  [x, y]: PlanePoint = [0n, 0n],
): Region {
  return { x, y, width: BigInt(width), height: BigInt(height) };
}

function ofSide(side: Side, plane: Plane): Planes {
  return bySide((each) => (each === side ? plane : EMPTY_PLANE));
}

export function within(cells: Planes, region: Region): Planes {
  return bySide((side) => cropped(cells[side], region));
}

function without(cells: Planes, gone: Plane): Planes {
  return bySide((side) => difference(cells[side], gone));
}

/** Cuts out a region, rotates or flips it if asked, and puts its top left corner at (x, y). */
export function movedRegion(
  cells: Planes,
  from: Region,
  [x, y]: PlanePoint,
  reshape: Reshape | null,
): Planes {
  return bySide((side) => {
    const part = moved(cropped(cells[side], from), [-from.x, -from.y]);
    if (reshape === 'rotate') return moved(turned(part), [x + from.height, y]);
    return reshape === 'flip' ? moved(mirrored(part), [x + from.width, y]) : moved(part, [x, y]);
  });
}

/** Adds cells to a drawing. It throws if any would lie off the grid. */
export function withAdded(drawing: Drawing, more: Planes): Drawing {
  const { grid, rule, cells } = drawing;
  const all = bothSides(more);
  if (grid && !samePlane(cropped(all, regionOf(grid)), all))
    throw new WorkerError({ key: 'edit-off-grid' });
  const added = rule.kind === 'life' ? ofSide('blue', all) : more;
  return {
    ...drawing,
    cells: bySide((side) => union(difference(cells[side], added[otherSide(side)]), added[side])),
  };
}

function planeOfCells(cells: readonly Cell[], [left, top]: PlanePoint): Plane {
  const { x, y } = boxOf(cells);
  const plane = planeOfRuns([x, y], (visit) => cells.forEach((cell) => visit(...cell, 1, 'blue')));
  return moved(plane, [left + BigInt(x), top + BigInt(y)]);
}

/** Cells keep their coordinates, unless they are to be centred. Those off the new grid are lost. */
function withSetup({ cells }: Drawing, { grid, rule }: Setup, centres: boolean): Drawing {
  const merged = rule.kind === 'life' ? ofSide('blue', bothSides(cells)) : cells;
  if (!grid) return { grid, rule, cells: merged };
  const bounds = boundsOfBoth(merged);
  const middle: PlanePoint = [
    (BigInt(grid.width) - bounds.width) >> 1n,
    (BigInt(grid.height) - bounds.height) >> 1n,
  ];
  return {
    grid,
    rule,
    cells: within(centres ? movedRegion(merged, bounds, middle, null) : merged, regionOf(grid)),
  };
}

export function edited(drawing: Drawing, edit: Edit): Drawing {
  const { cells, grid } = drawing;
  const erased = (gone: Plane): Drawing => ({ ...drawing, cells: without(cells, gone) });
  const cleared = (region: Region): Drawing => erased(bothSides(within(cells, region)));
  switch (edit.kind) {
    case 'paint': {
      const plane = planeOfCells(edit.cells, edit.origin);
      return edit.ink ? withAdded(drawing, ofSide(edit.ink, plane)) : erased(plane);
    }
    case 'clear':
      return edit.region ? cleared(edit.region) : { ...erased(bothSides(cells)), notes: undefined };
    case 'fill':
      return withAdded(
        drawing,
        ofSide('blue', grid ? cropped(filled(edit.region), regionOf(grid)) : filled(edit.region)),
      );
    case 'replace': {
      const soup = planesOf(edit.board);
      return withAdded(
        cleared(regionOf(edit.board, edit.at)),
        bySide((side) => moved(soup[side], edit.at)),
      );
    }
    case 'move':
      return withAdded(cleared(edit.from), movedRegion(cells, edit.from, edit.to, edit.reshape));
    case 'setup':
      return { ...drawing, ...withSetup(drawing, edit.setup, edit.centres) };
  }
}
