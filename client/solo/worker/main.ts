// All work that grows with the pattern happens here, so that the page's controls always answer.
import { checkBytes } from '../../../shared/formats/limits.ts';
import type { Pattern, PatternFile } from '../../../shared/formats/pattern.ts';
import { parseAnyPattern, readPattern } from '../../../shared/formats/read.ts';
import type { FileMessage } from '../../../shared/formats/sentences.ts';
import {
  isShareFragment,
  makeShareFragment,
  parseShareFragment,
} from '../../../shared/formats/share.ts';
import {
  checkWritable,
  lossIn,
  makePattern,
  type Writable,
} from '../../../shared/formats/write.ts';
import {
  type Identification,
  identify,
  type IdentifyProgress,
} from '../../../shared/identify/identify.ts';
import { type Board, bySide, type Cell, SIDES, type Size } from '../../../shared/life/board.ts';
import { makeSoup } from '../../../shared/patterns/soup.ts';
import { forEachPlaneRun } from '../../../shared/plane/boards.ts';
import { collectIfNearlyFull, resetPlanes } from '../../../shared/plane/nodes.ts';
import { type PlanePoint, populationOf } from '../../../shared/plane/plane.ts';
import type { Reshape } from '../../board/selection.ts';
import { exposeCalls } from '../../browser/expose-calls.ts';
import {
  bothSides,
  boundsOfBoth,
  type Drawing,
  drawingOf,
  fileOfDrawing,
  fromStoredDrawing,
  patternOfDrawing,
  type Planes,
} from './drawing.ts';
import { DrawingEditor } from './drawing-editor.ts';
import { edited, lifted, movedRegion, regionOf, withAdded } from './edits.ts';
import { failureOf } from './errors.ts';
import type {
  Display,
  Edit,
  EditResult,
  ImportedPattern,
  PageState,
  RunRequest,
  SelectedRegion,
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
let identifying: {
  readonly cells: Planes;
  readonly steps: Iterator<IdentifyProgress, Identification>;
} | null = null;

resetPlanes(MEGABYTES, () =>
  [
    ...editor.planes(),
    ...Object.values(imported?.drawing.cells ?? {}),
    ...Object.values(identifying?.cells ?? {}),
  ].map(({ root }) => root),
);

function requireImported(): NonNullable<typeof imported> {
  if (!imported) throw new TypeError('No pattern has been read.');
  return imported;
}

function describeImported(): ImportedPattern {
  const { file, drawing } = requireImported();
  const [plane, { x, y, width, height }] = [bothSides(drawing.cells), boundsOfBoth(drawing.cells)];
  const cells = bySide((): Cell[] => []);
  for (const side of populationOf(plane) <= MAX_GHOST_CELLS ? SIDES : []) {
    forEachPlaneRun(drawing.cells[side], [x, y], (left, top, length) => {
      for (let step = 0; step < length; step++) cells[side].push([left + step, top]);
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

function partOf({ generation }: PageState, region: SelectedRegion | null): Drawing {
  const drawing = editor.drawingAt(generation);
  return region ? { ...drawing, grid: null, cells: lifted(drawing, region).held } : drawing;
}

function wholeFile({ generation }: PageState, name: string): Pattern {
  return fileOfDrawing(editor.drawingAt(generation), name, generation);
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
    editor.load(page, key, {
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
  removeEdges: (page: PageState): EditResult => editor.rerun(page, { grid: null }),
  setSeed: (page: PageState, seed: number): EditResult => editor.rerun(page, { seed }),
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
    const { name, warnings } = file;
    imported = { file: { name, warnings }, drawing: drawingOf(file) };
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
    editor.load(page, key, { drawing: requireImported().drawing, generation: 0n }),
  addImported: (page: PageState, at: PlanePoint): EditResult | null =>
    editor.change(page, (drawing) => {
      const { cells } = requireImported().drawing;
      return withAdded(drawing, movedRegion(cells, boundsOfBoth(cells), at, null));
    }),

  /** A selection's cells, for the clipboard. */
  copy: (page: PageState, region: SelectedRegion): string =>
    editor.retryIfOutOfMemory(() =>
      makePattern('rle', { ...patternOfDrawing(partOf(page, region)), position: undefined }),
    ),
  write: (page: PageState, format: Writable, name: string): string =>
    editor.retryIfOutOfMemory(() => makePattern(format, wholeFile(page, name))),
  /** It throws if the format cannot hold the cells at all. */
  lossIn(page: PageState, format: Writable, name: string): FileMessage | null {
    const pattern = wholeFile(page, name);
    checkWritable(format, pattern);
    return lossIn(format, pattern);
  },
  share: (page: PageState, name: string): Promise<string> =>
    makeShareFragment(wholeFile(page, name)),
  /** Any stored drawing, in the format that holds all of it. */
  writeStored: (storedDrawing: StoredDrawing, name: string): { format: Writable; text: string } =>
    editor.retryIfOutOfMemory(() => {
      const pattern = fileOfDrawing(fromStoredDrawing(storedDrawing), name, 0n);
      const format = pattern.large ? 'macrocell' : 'rle';
      return { format, text: makePattern(format, pattern) };
    }),

  beginIdentifying(page: PageState, region: SelectedRegion | null): void {
    const subject = partOf(page, region);
    identifying = { cells: subject.cells, steps: identify(subject) };
  },
  /** Works for one time slice. */
  identify(): IteratorResult<IdentifyProgress, Identification> {
    if (!identifying) throw new TypeError('Nothing is being identified.');
    const { steps } = identifying;
    for (const until = performance.now() + SLICE_MS; ;) {
      const step = steps.next();
      if (step.done) identifying = null;
      if (step.done || performance.now() >= until) return step;
    }
  },
};

export type SoloWorker = typeof calls;
exposeCalls(calls, failureOf);
