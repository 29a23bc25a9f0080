import { type Remote, wrap } from 'comlink';
import { isPartMissing, reloadIfUpgraded } from '../browser/missing-parts.ts';
import { SoloError } from './sentences.ts';
import type { WorkerFailure } from './worker/errors.ts';
import type { SoloWorker } from './worker/main.ts';
import type { EditResult, PageState } from './worker/protocol.ts';

export type Call<T> = (worker: Remote<SoloWorker>, page: PageState) => Promise<T>;

/** A call that puts a drawing in view, with the undo history that has this key. */
export type Load = (
  worker: Remote<SoloWorker>,
  page: PageState,
  historyKey: string,
) => Promise<EditResult>;

/** Owns solo mode's worker, and makes the calls to it one at a time. */
export class WorkerQueue {
  /** Resolves once every call so far has ended, even if it failed. */
  drained: Promise<unknown> = Promise.resolve();
  private readonly thread = new Worker(new URL('./worker/main.ts', import.meta.url), {
    type: 'module',
  });
  private readonly worker = wrap<SoloWorker>(this.thread);

  constructor() {
    this.thread.addEventListener('error', () => {
      void reloadIfUpgraded().then(() => (isPartMissing.value = true));
    });
  }

  /** `pageState` is read when the call's turn comes. */
  add<T>(work: Call<T>, pageState: () => PageState): Promise<T> {
    const done = this.drained.then(() => work(this.worker, pageState()));
    this.drained = done.catch(() => undefined);
    return done.catch((error: Error | WorkerFailure) => {
      throw error instanceof Error ? error : new SoloError(...error);
    });
  }

  close(): void {
    void this.drained.then(() => this.thread.terminate());
  }
}
