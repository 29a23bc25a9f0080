import type { Logger } from 'pino';
import { isRefusal } from '../../shared/text/refusal.ts';
import { type Cancel, type Clock, repeat } from './clock.ts';

/** Work that a server repeats for as long as it runs. A failure is logged, and the work comes round again. */
export class BackgroundJobs {
  private readonly stopping = new AbortController();
  private readonly loops: Cancel[] = [];
  private readonly running = new Set<Promise<void>>();

  constructor(
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  every(ms: number, name: string, work: (stopped: AbortSignal) => Promise<void>): void {
    const cancel = repeat(this.clock, ms, async () => {
      const run = work(this.stopping.signal).catch((error: unknown) => {
        // A store that is away has been logged already.
        if (!isRefusal(error, 'unavailable')) this.log.warn({ err: error }, `The ${name} failed`);
      });
      this.running.add(run);
      await run;
      this.running.delete(run);
    });
    this.loops.push(cancel);
  }

  async idle(): Promise<void> {
    await Promise.all(this.running);
  }

  stop(): void {
    this.stopping.abort();
    for (const cancel of this.loops) cancel();
  }
}
