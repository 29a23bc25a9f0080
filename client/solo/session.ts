import { batch, effect, signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import { makeRule } from '../../shared/formats/rules.ts';
import { makeBoard } from '../../shared/life/board.ts';
import { LIFE } from '../../shared/life/rule.ts';
import { Notice } from '../board/notice.ts';
import { isPartMissing, reloadIfUpgraded } from '../browser/missing-parts.ts';
import { type DrawingInfo, DrawingStore, lastDrawing } from './drawings.ts';
import { PlaneCamera } from './plane-camera.ts';
import { SoloPlayback } from './playback.ts';
import { SoloError, type SoloMessage } from './sentences.ts';
import type { WorkerFailure } from './worker/errors.ts';
import type { SoloWorker } from './worker/main.ts';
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

type Call<T> = (worker: Remote<SoloWorker>, page: PageState) => Promise<T>;

/**
 * The page's side of solo mode. It calls the worker, holds what is displayed, and saves the
 * drawing.
 */
export class SoloSession {
  readonly setup = signal<Setup>({ grid: FIRST_GRID, rule: LIFE });
  readonly display = signal(EMPTY_DISPLAY);
  readonly notice = new Notice<SoloMessage>();
  readonly camera = new PlaneCamera();
  readonly drawings = new DrawingStore(() => this.notice.warn({ key: 'storage-refused' }));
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
  notes: StoredDrawing['notes'];
  /** Incremented whenever the cells are replaced wholesale, as by an undo or an import. */
  readonly replacements = signal(0);
  private readonly thread = new Worker(new URL('./worker/main.ts', import.meta.url), {
    type: 'module',
  });
  private readonly worker = wrap<SoloWorker>(this.thread);
  private readonly state = signal({ key: '', isBlank: true, canUndo: false, canRedo: false });
  private queue: Promise<unknown> = Promise.resolve();
  private changing: Promise<unknown> = this.queue;
  private isFetchingPicture = false;
  private readonly stops = [
    this.camera.moves.subscribe(() => this.fetchPicture()),
    effect(() => this.drawings.rememberInTab(this.playback.targetGeneration)),
    this.playback.mode.subscribe(({ kind }) => kind === 'paused' && this.saveGeneration()),
  ];

  constructor() {
    this.thread.addEventListener('error', () => {
      void reloadIfUpgraded().then(() => (isPartMissing.value = true));
    });
  }

  get history(): { readonly canUndo: boolean; readonly canRedo: boolean } {
    return this.state.value;
  }

  /** Whether generation 0 has no cell. */
  get isBlank(): boolean {
    return this.state.value.isBlank;
  }

  /**
   * Whether a pasted pattern should open in place of this drawing: it is blank, with the default
   * rule and edges.
   */
  get isUnused(): boolean {
    const { grid, rule } = this.setup.value;
    return this.isBlank && grid?.edges !== 'wrap' && makeRule(rule) === makeRule(LIFE);
  }

  /** Reopens the last visit's drawing. Returns whether there was one. */
  async restore(): Promise<boolean> {
    try {
      const info = await lastDrawing();
      if (info) await this.openDrawing(info);
      if (info) return true;
    } catch {
      // Storage is blocked or damaged. Drawing still works without it.
    }
    await this.newDrawing();
    return false;
  }

  async openDrawing(info: DrawingInfo): Promise<void> {
    const { key, storedDrawing } = await this.drawings.read(info);
    await this.replaceCells(
      (worker, page) => worker.load(page, key, storedDrawing, info.generation),
      false,
    );
  }

  /** Opens a blank drawing with the current grid and rule. */
  newDrawing(): Promise<void> {
    const [key, setup] = [this.drawings.add('My drawing'), this.setup.value];
    const storedDrawing = { ...setup, cells: setup.grid ? makeBoard(setup.grid) : '' };
    return this.replaceCells(
      (worker, page) => worker.load(page, key, storedDrawing, 0n),
      this.state.value.key !== '',
    );
  }

  rename(name: string): void {
    this.drawings.updateInfo(this.state.value.key, { name });
  }

  /** Queues a call to the worker. Each gets the page's state as it is when its turn comes. */
  call<T>(work: Call<T>, targetGeneration?: bigint): Promise<T> {
    const done = this.queue.then(() => {
      const { generation } = this.display.peek();
      return work(this.worker, {
        generation,
        targetGeneration: targetGeneration ?? this.playback.targetGeneration,
        viewportRequest: this.camera.viewportRequest,
      });
    });
    this.queue = done.catch(() => undefined);
    return done.catch((error: Error | WorkerFailure) => {
      throw error instanceof Error ? error : new SoloError(...error);
    });
  }

  /** Applies an edit to the generation that is shown, and makes the result generation 0. */
  edit(edit: Edit): Promise<void> {
    return this.change((worker, page) => worker.edit(page, edit));
  }

  /**
   * Queues a call that returns a new generation 0, or null if nothing changed, and shows the
   * result.
   */
  change(call: Call<EditResult | null>, saves = true): Promise<void> {
    const mode = this.playback.mode.value;
    this.playback.pause();
    const done = this.call(
      async (worker, page) => {
        const changed = await call(worker, page);
        if (changed) batch(() => this.applyEdit(changed, page, saves));
      },
      mode.kind === 'seeking' ? mode.target : undefined,
    );
    this.changing = this.queue;
    return done;
  }

  /** Like `change`, for a call that replaces all the cells. */
  async replaceCells(call: Call<EditResult | null>, saves = true): Promise<void> {
    await this.change(call, saves);
    this.replacements.value++;
  }

  /**
   * Shows a promise's failure as a notice. It is for work that has no dialog to show an error in.
   */
  report(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.notice.showError(error));
  }

  undo(): void {
    this.report(this.replaceCells((worker, page) => worker.undoOrRedo(page, 'undo')));
  }

  redo(): void {
    this.report(this.replaceCells((worker, page) => worker.undoOrRedo(page, 'redo')));
  }

  close(): void {
    this.saveGeneration();
    for (const stop of this.stops) stop();
    this.playback.pause();
    void this.queue.then(() => this.thread.terminate());
  }

  private applyEdit(
    { storedDrawing, display, resumeAt, ...state }: EditResult,
    page: PageState,
    saves: boolean,
  ): void {
    const [before, { grid, rule, notes }] = [this.state.value, storedDrawing];
    const needsCameraReset =
      state.key !== before.key || (grid === null) !== (this.setup.value.grid === null);
    if (state.key !== before.key && before.key) {
      if (before.isBlank) this.drawings.discard(before.key);
      else this.drawings.updateInfo(before.key, { generation: page.targetGeneration });
    }
    if (saves) this.drawings.save(state.key, storedDrawing);
    [this.state.value, this.setup.value] = [state, { grid, rule }];
    this.notes = notes;
    if (grid) this.playback.stepExponent.value = 0;
    this.notice.clear();
    this.show(display, page);
    this.playback.restart(resumeAt);
    this.saveGeneration();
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

  private saveGeneration(): void {
    const { key } = this.state.peek();
    if (key) this.drawings.updateInfo(key, { generation: this.playback.targetGeneration });
  }
}

export interface DialogProps {
  readonly session: SoloSession;
  readonly onClose: () => void;
}
