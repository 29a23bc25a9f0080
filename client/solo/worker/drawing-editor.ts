import { ruleForPlane } from '../../../shared/formats/planes.ts';
import { SIDES } from '../../../shared/life/board.ts';
import { collectGarbage, collectIfNearlyFull } from '../../../shared/plane/nodes.ts';
import { boundsOf, type Plane, samePlane } from '../../../shared/plane/plane.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import { UndoHistory } from '../../ui/undo-history.ts';
import { bothSides, type Drawing, toStoredDrawing } from './drawing.ts';
import { PlaneRun } from './plane-run.ts';
import type { EditResult, PageState, Setup } from './protocol.ts';
import { gridUniverse, type Universe } from './universe.ts';
import type { ViewportRequest } from './viewport.ts';

/** The undo histories of so many drawings are kept, that of the one in view among them. */
const MOST_HISTORIES = 10;

interface Step {
  readonly drawing: Drawing;
  readonly generation: bigint;
}

function sameDrawing(a: Drawing, b: Drawing): boolean {
  const setupOf = ({ grid, rule, seed = 0 }: Drawing): string =>
    JSON.stringify([grid?.width, grid?.height, grid?.edges, rule, seed]);
  return (
    setupOf(a) === setupOf(b) && SIDES.every((side) => samePlane(a.cells[side], b.cells[side]))
  );
}

/** The open drawing, its simulation, and each drawing's own undo history. */
export class DrawingEditor {
  private history = new UndoHistory<Step>();
  /** By key, the most recently opened last. */
  private readonly histories = new Map<string, UndoHistory<Step>>();
  private open: (Step & { readonly universe: Universe }) | null = null;

  get universe(): Universe {
    return this.current.universe;
  }

  get start(): Drawing {
    return this.current.drawing;
  }

  planes(): Plane[] {
    const steps = [...this.histories.values()]
      .flatMap(({ values }) => values)
      .concat(this.open ?? []);
    return [
      ...steps
        .flatMap(({ drawing: { cells, floating } }) =>
          floating ? [cells, floating.held, floating.under] : cells,
        )
        .flatMap((cells) => Object.values(cells)),
      ...(this.open?.universe.planes() ?? []),
    ];
  }

  drawingAt(generation: bigint): Drawing {
    return generation === 0n
      ? this.start
      : { ...this.start, cells: this.universe.cellsAt(generation), floating: undefined };
  }

  /**
   * If the plane runs out of memory, this collects garbage and retries. The last try also drops
   * half of each undo history.
   */
  retryIfOutOfMemory<T>(work: () => T): T {
    collectIfNearlyFull();
    for (let tries = 1; ; tries++) {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof Refusal && error.code === 'busy') || tries === 3) throw error;
        if (tries > 1) this.histories.forEach((history) => history.forgetOlderHalf());
        collectGarbage([]);
      }
    }
  }

  /**
   * Applies an edit to the generation that is shown, and makes the result generation 0. Null if
   * nothing changed.
   */
  change(page: PageState, edit: (drawing: Drawing) => Drawing): EditResult | null {
    const drawing = this.retryIfOutOfMemory(() => {
      const before = this.drawingAt(page.generation);
      const after = edit(before);
      const isSame = sameDrawing(before, after) && !before.floating && !after.floating;
      return isSame ? null : { ...after, savedAt: undefined };
    });
    return drawing && this.begin(page, { drawing, generation: 0n });
  }

  /** Runs generation 0 again under another setup, to the generation that was shown. */
  rerun(page: PageState, changes: Partial<Setup>): EditResult {
    return this.begin(page, {
      drawing: { ...this.start, ...changes },
      generation: page.targetGeneration,
    });
  }

  /** Puts another drawing in view, with the undo history that has this key. */
  load({ viewportRequest }: PageState, key: string, step: Step): EditResult {
    const opened = this.openStep(step, viewportRequest);
    this.history = this.histories.get(key) ?? new UndoHistory();
    this.histories.delete(key);
    this.histories.set(key, this.history);
    for (const old of [...this.histories.keys()].slice(0, -MOST_HISTORIES))
      this.histories.delete(old);
    return { ...opened, canUndo: this.history.canUndo, canRedo: this.history.canRedo };
  }

  undoOrRedo(
    way: 'undo' | 'redo',
    { targetGeneration, viewportRequest }: PageState,
  ): EditResult | null {
    const now = this.stepAt(targetGeneration);
    const step = this.history[way](now);
    return step === now ? null : this.openStep(step, viewportRequest);
  }

  private begin({ targetGeneration, viewportRequest }: PageState, step: Step): EditResult {
    const before = this.stepAt(targetGeneration);
    const changed = this.openStep(step, viewportRequest);
    this.history.push(before);
    return { ...changed, canUndo: true, canRedo: false };
  }

  private get current(): Step & { readonly universe: Universe } {
    if (!this.open) throw new TypeError('There is no board yet.');
    return this.open;
  }

  private stepAt(generation: bigint): Step {
    return { drawing: this.start, generation };
  }

  private openStep(step: Step, viewportRequest: ViewportRequest): EditResult {
    const { drawing, generation } = step;
    const storedDrawing = toStoredDrawing(drawing);
    const { grid, rule, seed, cells } = storedDrawing;
    const universe =
      grid && typeof cells !== 'string'
        ? gridUniverse(cells, grid, rule, seed)
        : new PlaneRun(drawing.cells.blue, ruleForPlane(rule));
    const isBlank = bothSides(drawing.cells).root === 0;
    const display = universe.advance(
      { from: 0n, target: 0n, stride: 1n, isRunning: false },
      viewportRequest,
    );
    this.open = { ...step, universe };
    return {
      floating: drawing.floating ? boundsOf(bothSides(drawing.floating.held)) : null,
      storedDrawing,
      isBlank,
      display,
      resumeAt: generation,
      canUndo: this.history.canUndo,
      canRedo: this.history.canRedo,
    };
  }
}
