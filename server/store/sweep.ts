import { Refusal } from '../../shared/text/refusal.ts';
import type { Context } from './context.ts';

export const SWEEP_MS = 10_000;

/** Work that falls due while nobody is watching. `run` must be harmless to repeat, on any server. */
export interface SweepJob {
  /** The index whose ranks are the times at which its records fall due. */
  readonly index: string;
  /** How long after its rank a record falls due, if not at once. */
  readonly delayMs?: number;
  /** How often the index is read, if more often than usual. */
  readonly everyMs?: number;
  run(id: string): Promise<unknown>;
}

/**
 * Runs a job on all that is due and falls to this server. A record that fails stays due, and the next
 * sweep tries it again.
 */
export async function sweep(
  { records, clock, log }: Context,
  job: SweepJob,
  isOwnShare: (id: string) => boolean,
  stopped: AbortSignal,
): Promise<void> {
  const upTo = Math.max(0, clock.now() - (job.delayMs ?? 0));
  for await (const id of records.ids(job.index, { upTo })) {
    if (stopped.aborted) return;
    try {
      if (isOwnShare(id)) await job.run(id);
    } catch (error) {
      if (!(error instanceof Refusal)) log.warn({ err: error, id }, 'A sweep’s job failed');
      else if (error.detail.key === 'store-away') throw error;
    }
  }
}
