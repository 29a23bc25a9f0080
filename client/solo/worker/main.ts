// All work that grows with the pattern happens here, so that the page's controls always answer.
import { checkBytes } from '../../../shared/formats/limits.ts';
import type { PatternFile } from '../../../shared/formats/pattern.ts';
import { parseAnyPattern, readPattern } from '../../../shared/formats/read.ts';
import {
  isShareFragment,
  makeShareFragment,
  parseShareFragment,
} from '../../../shared/formats/share.ts';
import { makePattern, type Writable } from '../../../shared/formats/write.ts';
import type { Board, Cell, Size } from '../../../shared/life/board.ts';
import { LIFE } from '../../../shared/life/rule.ts';
import { type Identification, identify } from '../../../shared/patterns/identify.ts';
import { makeSoup } from '../../../shared/patterns/soup.ts';
import { forEachPlaneRun } from '../../../shared/plane/boards.ts';
import { collectIfNearlyFull, resetPlanes } from '../../../shared/plane/nodes.ts';
import {
  type Plane,
  type PlanePoint,
  populationOf,
  type Region,
} from '../../../shared/plane/plane.ts';
import type { Reshape } from '../../board/selection.ts';
import { exposeCalls } from '../../browser/expose-calls.ts';
import {
  bothSides,
  boundsOfBoth,
  type Drawing,
  drawingOf,
  fromStoredDrawing,
  patternOfDrawing,
} from './drawing.ts';
import { DrawingEditor } from './drawing-editor.ts';
import { edited, movedRegion, regionOf, withAdded, within } from './edits.ts';
import { failureOf, WorkerError } from './errors.ts';
import type {
  Display,
  Edit,
  EditResult,
  ImportedPattern,
  PageState,
  RunRequest,
  StoredDrawing,
} from './protocol.ts';
import { SLICE_MS } from './universe.ts';
import type { Picture } from './viewport.ts';

const MEGABYTES = 256;
const MAX_GHOST_CELLS = 10_000;

const editor = new DrawingEditor();
let imported: {
  readonly file: Pick<PatternFile, 'name' | 'warnings'>;
  readonly drawing: Drawing;
} | null = null;
let identifying: { readonly plane: Plane; readonly steps: Iterator<void, Identification> } | null =
  null;

resetPlanes(MEGABYTES, () =>
  [
    ...editor.planes(),
    ...Object.values(imported?.drawing.cells ?? {}),
    ...(identifying ? [identifying.plane] : []),
  ].map(({ root }) => root),
);

function requireImported(): NonNullable<typeof imported> {
  if (!imported) throw new Error('No pattern has been read.');
  return imported;
}

function describeImported(): ImportedPattern {
  const { file, drawing } = requireImported();
  const [plane, { x, y, width, height }] = [bothSides(drawing.cells), boundsOfBoth(drawing.cells)];
  const cells: Cell[] = [];
  if (populationOf(plane) <= MAX_GHOST_CELLS) {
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
    hasGrid: false,
    isEmpty: plane.root === 0,
    width: Number(width),
    height: Number(height),
  };
}

async function fileOf(source: Blob | string): Promise<PatternFile> {
  if (typeof source !== 'string') checkBytes(source.size);
  const bytes = typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
  collectIfNearlyFull();
  if (typeof bytes !== 'string') return readPattern(bytes);
  return isShareFragment(bytes) ? parseShareFragment(bytes) : parseAnyPattern(bytes);
}

function partOf({ generation }: PageState, region: Region | null): Drawing {
  const drawing = editor.drawingAt(generation);
  return region
    ? { rule: drawing.rule, grid: null, cells: within(drawing.cells, region) }
    : drawing;
}

const calls = {
  advance: ({ viewportRequest }: PageState, request: RunRequest): Display =>
    editor.universe.advance(request, viewportRequest),
  picture: ({ generation, viewportRequest }: PageState): Picture =>
    editor.universe.pictureAt(generation, viewportRequest),

  load: (
    page: PageState,
    key: string,
    storedDrawing: StoredDrawing,
    generation: bigint,
  ): EditResult =>
    editor.begin(page, {
      key,
      drawing: editor.retryIfOutOfMemory(() => fromStoredDrawing(storedDrawing)),
      generation,
    }),
  edit: (page: PageState, edit: Edit): EditResult | null =>
    // Clearing everything applies to generation 0, so it works even when the generation shown is
    // empty.
    editor.change(
      edit.kind === 'clear' && !edit.region ? { ...page, generation: 0n } : page,
      (drawing) => edited(drawing, edit),
    ),
  removeEdges: (page: PageState): EditResult => editor.removeEdges(page),
  undoOrRedo: (page: PageState, way: 'undo' | 'redo'): EditResult | null =>
    editor.undoOrRedo(way, page),
  cellsLostBy: ({ generation }: PageState, edit: Edit): bigint =>
    editor.retryIfOutOfMemory(() => {
      const before = editor.drawingAt(generation);
      return (
        populationOf(bothSides(before.cells)) - populationOf(bothSides(edited(before, edit).cells))
      );
    }),
  soup: (size: Size, density: number): Board =>
    makeSoup(size, density, editor.start.rule, Math.random),

  /**
   * Parses a file, its text or a share link's fragment. The pattern is held in `imported` until the
   * next is read.
   */
  async read(source: Blob | string): Promise<ImportedPattern> {
    const file = await fileOf(source);
    const { name, author, comments, warnings } = file;
    imported = {
      file: { name, warnings },
      drawing: { ...drawingOf(file), notes: { name, author, comments } },
    };
    return { ...describeImported(), hasGrid: file.grid !== null };
  },
  reshapeImported(how: Reshape): ImportedPattern {
    const { file, drawing } = requireImported();
    const bounds = boundsOfBoth(drawing.cells);
    const { grid } = drawing;
    // The pattern's grid rotates with it, so that the pattern still fits if it is opened.
    const extent = grid ? regionOf(grid) : bounds;
    const turnedGrid =
      grid && how === 'rotate' ? { ...grid, width: grid.height, height: grid.width } : grid;
    imported = {
      file,
      drawing: {
        ...drawing,
        grid: turnedGrid,
        cells: editor.retryIfOutOfMemory(() => movedRegion(drawing.cells, extent, [0n, 0n], how)),
      },
    };
    return describeImported();
  },
  openImported: (page: PageState, key: string): EditResult =>
    editor.begin(page, { key, drawing: requireImported().drawing, generation: 0n }),
  addImported: (page: PageState, at: PlanePoint): EditResult | null =>
    editor.change(page, (drawing) => {
      const { cells } = requireImported().drawing;
      return withAdded(drawing, movedRegion(cells, boundsOfBoth(cells), at, null));
    }),

  write: (page: PageState, format: Writable, region: Region | null): string =>
    editor.retryIfOutOfMemory(() => {
      const part = partOf(page, region);
      return makePattern(format, { ...patternOfDrawing(part), ...part.notes });
    }),
  share: (page: PageState): Promise<string> =>
    makeShareFragment(patternOfDrawing(partOf(page, null))),

  beginIdentifying(page: PageState, region: Region | null): void {
    const { cells, rule } = partOf(page, region);
    if (cells.blue.root !== 0 && cells.orange.root !== 0)
      throw new WorkerError({ key: 'identify-one-side' });
    // With one side alone, P2life is Life.
    const plane = bothSides(cells);
    identifying = { plane, steps: identify(plane, rule.kind === 'life' ? rule : LIFE) };
  },
  /** Works for one time slice, and returns null if it has no answer yet. */
  identify(): Identification | null {
    for (const until = performance.now() + SLICE_MS; identifying && performance.now() < until;) {
      const { done, value } = identifying.steps.next();
      if (!done) continue;
      identifying = null;
      return value;
    }
    return null;
  },
};

export type SoloWorker = typeof calls;
exposeCalls(calls, failureOf);
