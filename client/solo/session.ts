import { batch, computed, signal, untracked } from '@preact/signals';
import { makeRule } from '../../shared/formats/rules.ts';
import { makeBoard } from '../../shared/life/board.ts';
import { LIFE } from '../../shared/life/rule.ts';
import type { Region } from '../../shared/plane/plane.ts';
import { Notice } from '../board/notice.ts';
import { lastDrawingId, OpenDrawing, openingOf } from './drawings.ts';
import { RENEW_MS, type UnsavedEdit } from './markers.ts';
import { PlaneCamera } from './plane-camera.ts';
import { SoloPlayback } from './playback.ts';
import type { SoloMessage } from './sentences.ts';
import { type DrawingInfo, newInfo } from './stored-drawings.ts';
import { type Call, type Load, WorkerQueue } from './worker-queue.ts';
import type {
  Display,
  Edit,
  EditResult,
  PageState,
  Setup,
  StoredDrawing,
} from './worker/protocol.ts';

/** On a phone the grid first offered is small enough for a finger to hit one square. */
export const FIRST_GRID = matchMedia('(width < 600px), (height < 500px)').matches
  ? ({ width: 22, height: 22, edges: 'dead' } as const)
  : ({ width: 48, height: 32, edges: 'dead' } as const);

const EMPTY_DISPLAY: Display = {
  generation: 0n,
  counts: { blue: 0n, orange: 0n },
  samples: [],
  settled: null,
  edgeReachedAt: null,
  picture: { at: [0n, 0n], board: makeBoard(FIRST_GRID), shades: null, fitted: null, bounds: null },
};

/**
 * The page's side of solo mode. It calls the worker, holds what is displayed, and saves the
 * drawing.
 */
export class SoloSession {
  readonly setup = signal<Setup>({ grid: FIRST_GRID, rule: LIFE });
  readonly display = signal(EMPTY_DISPLAY);
  readonly notice = new Notice<SoloMessage>();
  readonly camera = new PlaneCamera();
  /** Null only until the first has been opened. */
  readonly drawing = signal<OpenDrawing | null>(null);
  readonly name = computed(() => this.drawing.value?.info.value.name ?? '');
  readonly playback = new SoloPlayback({
    display: this.display,
    idle: () => this.changing,
    failed: (error) => this.notice.showError(error),
    advance: (request, isWanted) =>
      this.call(async (worker, page) => {
        const next = await worker.advance(page, request);
        if (isWanted(next)) this.show(next, page);
        return next;
      }),
  });
  /** What the file said from which the drawing came. */
  readonly origin = signal<Pick<StoredDrawing, 'notes' | 'savedAt'>>({});
  /** Incremented whenever the cells are replaced wholesale, as by an undo or an import. */
  readonly replacements = signal(0);
  private readonly queue = new WorkerQueue();
  private readonly state = signal<Pick<EditResult, 'isBlank' | 'canUndo' | 'canRedo' | 'floating'>>(
    { isBlank: true, canUndo: false, canRedo: false, floating: null },
  );
  private changing = this.queue.drained;
  private isFetchingPicture = false;
  private readonly stops = [
    this.camera.moves.subscribe(() => this.fetchPicture()),
    this.playback.mode.subscribe(() => this.mark()),
  ];
  private readonly timer = setInterval(() => this.mark(), RENEW_MS);
  private readonly lifetime = new AbortController();
  /** The drawings that this tab has left. One that is opened again unchanged gets its undo history back. */
  private readonly left: OpenDrawing[] = [];

  constructor() {
    const { signal } = this.lifetime;
    addEventListener('pagehide', () => this.leave(), { signal });
    addEventListener('pageshow', () => this.drawing.peek()?.release(false), { signal });
  }

  get history(): { readonly canUndo: boolean; readonly canRedo: boolean } {
    return this.state.value;
  }

  get floating(): Region | null {
    return this.state.value.floating;
  }

  /** Whether generation 0 has no cell. */
  get isBlank(): boolean {
    return this.state.value.isBlank;
  }

  /** Whether the drawing has no cell, name, grid or rule of the user's own, so that a pasted pattern opens in its place. */
  get isUnused(): boolean {
    const { grid, rule } = this.setup.value;
    const isOffered = makeRule(rule, grid) === makeRule(LIFE, grid && FIRST_GRID);
    return this.drawing.value?.info.value.isPlaceholder === true && this.isBlank && isOffered;
  }

  /** Reopens the last visit's drawing. Returns whether there was one. */
  async restore(): Promise<boolean> {
    try {
      const id = await lastDrawingId();
      if (id) await this.openDrawing(id);
      if (id) return true;
    } catch {
      // Storage is blocked or damaged. Drawing still works without it.
    }
    await this.newDrawing();
    return false;
  }

  async openDrawing(id: string): Promise<void> {
    const { info, storedDrawing, generation, edits } = await openingOf(id);
    const resumeAt = edits.length > 0 ? 0n : generation;
    await this.open(info, false, (worker, page, key) =>
      worker.load(page, key, storedDrawing, resumeAt),
    );
    for (const unsaved of edits)
      await this.change(
        (worker, page) => worker.edit({ ...page, generation: unsaved.generation }, unsaved.edit),
        unsaved,
      );
  }

  /** Opens a blank drawing with the current grid and rule. */
  newDrawing(): Promise<void> {
    const setup = this.setup.value;
    const storedDrawing = { ...setup, cells: setup.grid ? makeBoard(setup.grid) : '' };
    return this.open({ ...newInfo(), isPlaceholder: true }, true, (worker, page, key) =>
      worker.load(page, key, storedDrawing, 0n),
    );
  }

  /** Puts another drawing in view. The last one stays as it was, at the generation that it was going to. */
  open(info: DrawingInfo, isNew: boolean, load: Load): Promise<void> {
    const next = new OpenDrawing(info, {
      failed: () => this.notice.warn({ key: 'storage-refused' }),
      copied: () => this.notice.inform({ key: 'copied-drawing', name: info.name }),
    });
    const earlier = this.left.findLast((each) => each.info.peek().id === info.id);
    if (earlier?.info.peek().revision === info.revision) next.historyKey = earlier.historyKey;
    const done = this.call(async (worker, page) => {
      const opened = await load(worker, page, next.historyKey);
      const last = this.leave();
      if (last) this.left.push(last);
      batch(() => {
        this.drawing.value = next;
        this.applyEdit(opened, page);
        this.camera.reset();
        this.replacements.value++;
      });
      if (isNew) next.save(next.expect(null), opened);
      this.mark();
    });
    this.changing = this.queue.drained;
    return done;
  }

  /** Queues a call to the worker. Each gets the page's state as it is when its turn comes. */
  call<T>(work: Call<T>, targetGeneration?: bigint): Promise<T> {
    return this.queue.add(work, () => ({
      generation: this.display.peek().generation,
      targetGeneration: targetGeneration ?? this.playback.targetGeneration,
      viewportRequest: this.camera.viewportRequest,
    }));
  }

  /** Applies an edit to the generation that is shown, and makes the result generation 0. */
  edit(edit: Edit): Promise<void> {
    const drawing = this.drawing.peek();
    // An earlier change that is still under way will have made generation 0 by the time of this one.
    const generation = drawing?.unsaved.peek().length ? 0n : this.display.peek().generation;
    // A soup's board is too large to note down.
    return this.change(
      (worker, page) => worker.edit(page, edit),
      edit.kind === 'replace' ? null : { edit, generation },
    );
  }

  /**
   * Queues a call that returns a new generation 0, or null if nothing changed, and shows and stores
   * the result. It is dropped if another drawing has come into view meanwhile.
   */
  change(call: Call<EditResult | null>, unsaved: UnsavedEdit | null = null): Promise<void> {
    const [mode, drawing] = [this.playback.mode.value, this.drawing.peek()];
    if (!drawing) return Promise.resolve();
    const pending = drawing.expect(unsaved);
    this.playback.pause();
    const done = this.call(
      async (worker, page) => {
        let changed = null;
        try {
          changed = drawing === this.drawing.peek() ? await call(worker, page) : null;
        } finally {
          drawing.save(pending, changed);
        }
        if (changed) batch(() => this.applyEdit(changed, page));
      },
      mode.kind === 'seeking' ? mode.target : undefined,
    );
    this.changing = this.queue.drained;
    return done;
  }

  /**
   * Shows a promise's failure as a notice. It is for work that has no dialog to show an error in.
   */
  report(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.notice.showError(error));
  }

  undo(): void {
    this.undoOrRedo('undo');
  }

  redo(): void {
    this.undoOrRedo('redo');
  }

  close(): void {
    this.leave();
    for (const stop of this.stops) stop();
    clearInterval(this.timer);
    this.lifetime.abort();
    this.playback.pause();
    this.queue.close();
  }

  private undoOrRedo(way: 'undo' | 'redo'): void {
    this.report(
      this.change((worker, page) => worker.undoOrRedo(page, way)).then(
        () => this.replacements.value++,
      ),
    );
  }

  private mark(): void {
    const drawing = this.drawing.peek();
    untracked(() => drawing?.mark(this.playback.targetGeneration));
  }

  private leave(): OpenDrawing | null {
    this.mark();
    this.drawing.peek()?.release();
    return this.drawing.peek();
  }

  private applyEdit(
    { storedDrawing, display, resumeAt, ...state }: EditResult,
    page: PageState,
  ): void {
    const { grid, rule, seed, notes, savedAt } = storedDrawing;
    const needsCameraReset = (grid === null) !== (this.setup.value.grid === null);
    [this.state.value, this.setup.value] = [state, { grid, rule, seed }];
    this.origin.value = { notes, savedAt };
    if (grid) this.playback.stepExponent.value = 0;
    this.notice.clear();
    this.show(display, page);
    this.playback.restart(resumeAt);
    if (needsCameraReset) this.camera.reset();
  }

  private show(display: Display, { viewportRequest }: PageState): void {
    batch(() => {
      this.camera.applyFit(display.picture.fitted, viewportRequest);
      this.display.value = display;
    });
  }

  /** Fetches the part of the plane that has come into view. */
  private fetchPicture(): void {
    if (this.isFetchingPicture || this.setup.peek().grid) return;
    this.isFetchingPicture = true;
    this.report(
      this.call(async (worker, page) => {
        this.isFetchingPicture = false;
        this.show({ ...this.display.peek(), picture: await worker.picture(page) }, page);
      }),
    );
  }
}

export interface DialogProps {
  readonly session: SoloSession;
  readonly onClose: () => void;
}
