import { Refusal } from '../../shared/text/refusal.ts';
import type { Context } from './context.ts';

export const SWEEP_MS = 10_000;

/** Work that falls due while nobody is watching. `run` must be harmless to repeat, on any server. */
export interface SweepJob {
  /** The index whose ranks are the times at which its records fall due. */
  readonly index: string;
  /** If it returns a promise, the sweep waits for it. */
  run(id: string): unknown;
}

/** Runs each job on all that is due. A record that fails stays due, and the next sweep tries it again. */
export async function sweep(
  { records, clock, log }: Context,
  jobs: readonly SweepJob[],
  stopped: AbortSignal,
): Promise<void> {
  const now = clock.now();
  for (const job of jobs) {
    for await (const id of records.ids(job.index, { upTo: now })) {
      if (stopped.aborted) return;
      try {
        await job.run(id);
      } catch (error) {
        if (!(error instanceof Refusal)) log.warn({ err: error, id }, 'A sweep’s job failed');
        else if (error.detail.key === 'store-away') throw error;
      }
    }
  }
}
