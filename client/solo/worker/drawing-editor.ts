import { ruleForPlane } from '../../../shared/formats/planes.ts';
import { SIDES } from '../../../shared/life/board.ts';
import { collectGarbage, collectIfNearlyFull } from '../../../shared/plane/nodes.ts';
import { type Plane, samePlane } from '../../../shared/plane/plane.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import { UndoHistory } from '../../ui/undo-history.ts';
import { bothSides, type Drawing, toStoredDrawing } from './drawing.ts';
import { PlaneRun } from './plane-run.ts';
import type { EditResult, PageState } from './protocol.ts';
import { gridUniverse, type Universe } from './universe.ts';
import type { ViewportRequest } from './viewport.ts';

interface Step {
  readonly key: string;
  readonly drawing: Drawing;
  readonly generation: bigint;
}

function sameDrawing(a: Drawing, b: Drawing): boolean {
  const setupOf = ({ grid, rule }: Drawing): string =>
    JSON.stringify([grid?.width, grid?.height, grid?.edges, rule]);
  return (
    setupOf(a) === setupOf(b) && SIDES.every((side) => samePlane(a.cells[side], b.cells[side]))
  );
}

/** The open drawing, its simulation, and the undo history. */
export class DrawingEditor {
  private readonly history = new UndoHistory<Step>();
  private open: (Step & { readonly universe: Universe }) | null = null;

  get universe(): Universe {
    return this.current.universe;
  }

  get start(): Drawing {
    return this.current.drawing;
  }

  planes(): Plane[] {
    const steps = [...this.history.values, ...(this.open ? [this.open] : [])];
    return [
      ...steps.flatMap(({ drawing }) => Object.values(drawing.cells)),
      ...(this.open?.universe.planes() ?? []),
    ];
  }

  drawingAt(generation: bigint): Drawing {
    return generation === 0n
      ? this.start
      : { ...this.start, cells: this.universe.cellsAt(generation) };
  }

  /**
   * If the plane runs out of memory, this collects garbage and retries. The last try also drops
   * half the undo history.
   */
  retryIfOutOfMemory<T>(work: () => T): T {
    collectIfNearlyFull();
    for (let tries = 1; ; tries++) {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof Refusal && error.code === 'busy') || tries === 3) throw error;
        if (tries > 1) this.history.forgetOlderHalf();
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
      return sameDrawing(before, after) ? null : after;
    });
    return drawing && this.begin(page, { key: this.current.key, drawing, generation: 0n });
  }

  /** Moves the drawing from its grid to the unbounded plane. */
  removeEdges(page: PageState): EditResult {
    return this.begin(page, {
      key: this.current.key,
      drawing: { ...this.start, grid: null },
      generation: page.targetGeneration,
    });
  }

  begin({ targetGeneration, viewportRequest }: PageState, step: Step): EditResult {
    const before = this.open && this.stepAt(targetGeneration);
    const changed = this.openStep(step, viewportRequest);
    if (before) this.history.push(before);
    return { ...changed, canUndo: this.history.canUndo, canRedo: false };
  }

  undoOrRedo(
    way: 'undo' | 'redo',
    { targetGeneration, viewportRequest }: PageState,
  ): EditResult | null {
    const now = this.stepAt(targetGeneration);
    const step = this.history[way](now);
    return step === now ? null : this.openStep(step, viewportRequest);
  }

  private get current(): Step & { readonly universe: Universe } {
    if (!this.open) throw new Error('There is no board yet.');
    return this.open;
  }

  private stepAt(generation: bigint): Step {
    return { key: this.current.key, drawing: this.start, generation };
  }

  private openStep(step: Step, viewportRequest: ViewportRequest): EditResult {
    const { key, drawing, generation } = step;
    const storedDrawing = toStoredDrawing(drawing);
    const { grid, rule, cells } = storedDrawing;
    const universe =
      grid && typeof cells !== 'string'
        ? gridUniverse(cells, grid, rule)
        : new PlaneRun(drawing.cells.blue, ruleForPlane(rule));
    const isBlank = bothSides(drawing.cells).root === 0;
    const display = universe.advance(
      { from: 0n, target: 0n, stride: 1n, isRunning: false },
      viewportRequest,
    );
    this.open = { ...step, universe };
    return {
      key,
      storedDrawing,
      isBlank,
      display,
      resumeAt: generation,
      canUndo: this.history.canUndo,
      canRedo: this.history.canRedo,
    };
  }
}
