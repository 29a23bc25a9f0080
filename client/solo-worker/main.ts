// All work that grows with the pattern happens here, so that the page's controls always answer.
import { expose } from 'comlink';
import { checkBytes } from '../../shared/formats/limits.ts';
import type { PatternFile } from '../../shared/formats/pattern.ts';
import { parseAnyPattern, readPattern } from '../../shared/formats/read.ts';
import {
  isShareFragment,
  makeShareFragment,
  parseShareFragment,
} from '../../shared/formats/share.ts';
import { makePattern, type Writable } from '../../shared/formats/write.ts';
import { type Board, type Cell, type Size } from '../../shared/life/board.ts';
import { LIFE } from '../../shared/life/rule.ts';
import {
  describeIdentification,
  identify,
  type Identification,
} from '../../shared/patterns/identify.ts';
import { makeSoup } from '../../shared/patterns/soup.ts';
import { forEachPlaneRun } from '../../shared/plane/boards.ts';
import { makeRoom, resetPlanes } from '../../shared/plane/nodes.ts';
import { type Place, type Plane, populationOf, type Region } from '../../shared/plane/plane.ts';
import type { Reshape } from '../board/selection.ts';
import type { Changed, Edit, Held, RunRequest, Packed, PageState, Shown } from './messages.ts';
import type { Picture } from './viewport.ts';
import {
  bothSides,
  boundsOfBoth,
  type Drawing,
  drawingOf,
  patternOfDrawing,
  unpack,
} from './drawing.ts';
import { carried, edited, regionOf, withAdded, within } from './edits.ts';
import { SLICE_MS } from './universe.ts';
import { Workbench } from './workbench.ts';

const MEGABYTES = 256;
const MOST_GHOST_CELLS = 10_000;

const bench = new Workbench();
let held: {
  readonly file: Pick<PatternFile, 'name' | 'warnings'>;
  readonly drawing: Drawing;
} | null = null;
let identifying: { readonly plane: Plane; readonly steps: Iterator<void, Identification> } | null =
  null;

resetPlanes(MEGABYTES, () =>
  [
    ...bench.planes(),
    ...Object.values(held?.drawing.cells ?? {}),
    ...(identifying ? [identifying.plane] : []),
  ].map(({ root }) => root),
);

function inHand(): NonNullable<typeof held> {
  if (!held) throw new Error('No pattern has been read.');
  return held;
}

function describeHeld(): Held {
  const { file, drawing } = inHand();
  const [plane, { x, y, width, height }] = [bothSides(drawing.cells), boundsOfBoth(drawing.cells)];
  const cells: Cell[] = [];
  if (populationOf(plane) <= MOST_GHOST_CELLS) {
    forEachPlaneRun(plane, [x, y], (left, top, length) => {
      for (let step = 0; step < length; step++) cells.push([left + step, top]);
    });
  }
  const { name, warnings = [] } = file;
  return {
    name,
    warnings,
    cells,
    rule: drawing.rule,
    namesGrid: false,
    isEmpty: plane.root === 0,
    width: Number(width),
    height: Number(height),
  };
}

async function fileOf(source: Blob | string): Promise<PatternFile> {
  if (typeof source !== 'string') checkBytes(source.size);
  const bytes = typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
  makeRoom();
  if (typeof bytes !== 'string') return readPattern(bytes);
  return isShareFragment(bytes) ? parseShareFragment(bytes) : parseAnyPattern(bytes);
}

function partOf({ generation }: PageState, region: Region | null): Drawing {
  const drawing = bench.inView(generation);
  return region
    ? { rule: drawing.rule, grid: null, cells: within(drawing.cells, region) }
    : drawing;
}

const calls = {
  advance: ({ look }: PageState, request: RunRequest): Shown =>
    bench.universe.advance(request, look),
  look: ({ generation, look }: PageState): Picture => bench.universe.pictureAt(generation, look),

  load: (page: PageState, key: string, packed: Packed, generation: bigint): Changed =>
    bench.begin(page, { key, drawing: bench.withRoom(() => unpack(packed)), generation }),
  edit: (page: PageState, edit: Edit): Changed | null =>
    // All of a run is cleared, even from a generation with no cell.
    bench.change(
      edit.kind === 'clear' && !edit.region ? { ...page, generation: 0n } : page,
      (drawing) => edited(drawing, edit),
    ),
  removeEdges: (page: PageState): Changed => bench.removeEdges(page),
  travel: (page: PageState, way: 'undo' | 'redo'): Changed | null => bench.travel(way, page),
  cellsLostBy: ({ generation }: PageState, edit: Edit): bigint =>
    bench.withRoom(() => {
      const before = bench.inView(generation);
      return (
        populationOf(bothSides(before.cells)) - populationOf(bothSides(edited(before, edit).cells))
      );
    }),
  soup: (size: Size, density: number): Board =>
    makeSoup(size, density, bench.start.rule, Math.random),

  /** A file, its text or a share link's fragment. It is held until the next is read. */
  async read(source: Blob | string): Promise<Held> {
    const file = await fileOf(source);
    const { name, author, comments, warnings } = file;
    held = {
      file: { name, warnings },
      drawing: { ...drawingOf(file), notes: { name, author, comments } },
    };
    return { ...describeHeld(), namesGrid: file.grid !== null };
  },
  reshapeHeld(how: Reshape): Held {
    const { file, drawing } = inHand();
    const bounds = boundsOfBoth(drawing.cells);
    const { grid } = drawing;
    // Its own grid turns with it, so that it still fits if it is opened.
    const frame = grid ? regionOf(grid) : bounds;
    const turnedGrid =
      grid && how === 'rotate' ? { ...grid, width: grid.height, height: grid.width } : grid;
    held = {
      file,
      drawing: {
        ...drawing,
        grid: turnedGrid,
        cells: bench.withRoom(() => carried(drawing.cells, frame, [0n, 0n], how)),
      },
    };
    return describeHeld();
  },
  openHeld: (page: PageState, key: string): Changed =>
    bench.begin(page, { key, drawing: inHand().drawing, generation: 0n }),
  addHeld: (page: PageState, at: Place): Changed | null =>
    bench.change(page, (drawing) => {
      const { cells } = inHand().drawing;
      return withAdded(drawing, carried(cells, boundsOfBoth(cells), at, null));
    }),

  write: (page: PageState, format: Writable, region: Region | null): string =>
    bench.withRoom(() => {
      const part = partOf(page, region);
      return makePattern(format, { ...patternOfDrawing(part), ...part.notes });
    }),
  share: (page: PageState): Promise<string> =>
    makeShareFragment(patternOfDrawing(partOf(page, null))),

  beginIdentifying(page: PageState, region: Region | null): void {
    const { cells, rule } = partOf(page, region);
    if (cells.blue.root !== 0 && cells.orange.root !== 0)
      throw new Error('Select the cells of one side: only those can be identified.');
    // With one side alone, P2life is Life.
    const plane = bothSides(cells);
    identifying = { plane, steps: identify(plane, rule.kind === 'life' ? rule : LIFE) };
  },
  /** Works for one slice, and gives null if that was not enough. */
  identify(): string | null {
    for (const until = performance.now() + SLICE_MS; identifying && performance.now() < until;) {
      const { done, value } = identifying.steps.next();
      if (!done) continue;
      identifying = null;
      return describeIdentification(value);
    }
    return null;
  },
};

export type SoloWorker = typeof calls;
expose(calls);
