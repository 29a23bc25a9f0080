import type { Grid } from '../../../shared/formats/pattern.ts';
import { bySide, type Cell, otherSide, type Side } from '../../../shared/life/board.ts';
import { Engine } from '../../../shared/life/engine.ts';
import { boxOf } from '../../../shared/patterns/shape.ts';
import { advanced } from '../../../shared/plane/advance.ts';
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
import {
  boardOf,
  bothSides,
  boundsOfBoth,
  type Drawing,
  type Planes,
  planesOf,
} from './drawing.ts';
import { WorkerError } from './errors.ts';
import type { Edit, SelectedRegion, Setup } from './protocol.ts';

export function regionOf(
  { width, height }: Pick<Grid, 'width' | 'height'>,
  [x, y]: PlanePoint = [0n, 0n],
): Region {
  return { x, y, width: BigInt(width), height: BigInt(height) };
}

function ofSide(side: Side, plane: Plane): Planes {
  return bySide((each) => (each === side ? plane : EMPTY_PLANE));
}

function within(cells: Planes, region: Region): Planes {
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
    floating: undefined,
    cells: bySide((side) => union(difference(cells[side], added[otherSide(side)]), added[side])),
  };
}

function planeOfCells(cells: readonly Cell[], [left, top]: PlanePoint): Plane {
  const { x, y } = boxOf(cells);
  const plane = planeOfRuns([x, y], (visit) => cells.forEach((cell) => visit(...cell, 1, 'blue')));
  return moved(plane, [left + BigInt(x), top + BigInt(y)]);
}

/** Cells keep their coordinates, unless they are to be centred. Those off the new grid are lost. */
function withSetup({ cells }: Drawing, { grid, rule, seed }: Setup, centres: boolean): Drawing {
  const merged = rule.kind === 'life' ? ofSide('blue', bothSides(cells)) : cells;
  if (!grid) return { grid, rule, seed, cells: merged };
  const bounds = boundsOfBoth(merged);
  const middle: PlanePoint = [
    (BigInt(grid.width) - bounds.width) >> 1n,
    (BigInt(grid.height) - bounds.height) >> 1n,
  ];
  return {
    grid,
    rule,
    seed,
    cells: within(centres ? movedRegion(merged, bounds, middle, null) : merged, regionOf(grid)),
  };
}

/** The cells that a selection holds, and the rest. One that is not floating yet picks up all within it. */
export function lifted(
  { cells, floating }: Drawing,
  region: SelectedRegion,
): { held: Planes; under: Planes } {
  if (floating?.id === region.id) return floating;
  const held = within(cells, region);
  return { held, under: without(cells, bothSides(held)) };
}

/** Changes the cells that a selection holds. They go on floating, so nothing under them is lost. */
function withHeld(
  drawing: Drawing,
  region: SelectedRegion,
  change: (held: Planes) => Planes,
): Drawing {
  const { held: before, under } = lifted(drawing, region);
  const held = change(before);
  return {
    ...withAdded({ ...drawing, cells: under }, held),
    floating: { id: region.id, held, under },
  };
}

/** The cells one generation on, as if they were alone. */
function steppedAlone(cells: Planes, { rule, seed }: Setup): Planes {
  if (rule.kind === 'life') return ofSide('blue', advanced(cells.blue, rule, 1n));
  const { x, y, width, height } = boundsOfBoth(cells);
  const [size, corner] = [
    { width: Number(width) + 2, height: Number(height) + 2 },
    [x - 1n, y - 1n] as const,
  ];
  const engine = new Engine({ ...size, rule, edges: 'dead' }).load(
    boardOf(cells, size, corner),
    0,
    seed,
  );
  engine.step();
  const next = planesOf(engine.board);
  return bySide((side) => moved(next[side], corner));
}

export function edited(drawing: Drawing, edit: Edit): Drawing {
  const { cells, grid } = drawing;
  const withCells = (others: Planes): Drawing => ({
    ...drawing,
    cells: others,
    floating: undefined,
  });
  const erased = (gone: Plane): Drawing => withCells(without(cells, gone));
  switch (edit.kind) {
    case 'paint': {
      const plane = planeOfCells(edit.cells, edit.origin);
      return edit.ink ? withAdded(drawing, ofSide(edit.ink, plane)) : erased(plane);
    }
    case 'clear':
      return edit.region
        ? withCells(lifted(drawing, edit.region).under)
        : { ...erased(bothSides(cells)), notes: undefined };
    case 'fill':
      return withAdded(
        drawing,
        ofSide(edit.ink, grid ? cropped(filled(edit.region), regionOf(grid)) : filled(edit.region)),
      );
    case 'replace': {
      const soup = planesOf(edit.board);
      return withAdded(
        erased(bothSides(within(cells, regionOf(edit.board, edit.at)))),
        bySide((side) => moved(soup[side], edit.at)),
      );
    }
    case 'move':
      return withHeld(drawing, edit.from, (held) =>
        movedRegion(held, edit.from, edit.to, edit.reshape),
      );
    case 'step':
      return withHeld(drawing, edit.region, (held) => steppedAlone(held, drawing));
    case 'setup':
      return { ...withCells(cells), ...withSetup(drawing, edit.setup, edit.centres) };
  }
}
