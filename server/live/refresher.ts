import { Refusal } from '../../shared/text/refusal.ts';
import { SoonestTimer } from '../system/clock.ts';
import type { LiveContext } from './context.ts';

const RETRY_MS = 1000;

/** Keeps something up with the store: it reads when asked, never twice at once, and until that works. */
export class Refresher {
  isClosed = false;
  private reading = false;
  private outdated = false;
  private readonly timer: SoonestTimer;

  /** `onRefusal` hears of what no retry would mend. */
  constructor(
    private readonly context: LiveContext,
    private readonly read: () => Promise<void>,
    private readonly onRefusal: (refusal: Refusal) => void,
  ) {
    this.timer = new SoonestTimer(context.clock, () => this.refresh());
  }

  refresh(): void {
    this.outdated = true;
    if (!this.reading) void this.run();
  }

  refreshWithin(ms: number): void {
    this.timer.fireWithin(ms);
  }

  close(): void {
    this.isClosed = true;
    this.timer.stop();
  }

  private async run(): Promise<void> {
    this.reading = true;
    while (this.outdated && !this.isClosed) {
      this.outdated = false;
      try {
        await this.read();
      } catch (error) {
        if (!(error instanceof Refusal)) this.context.log.warn({ err: error }, 'A read failed');
        if (error instanceof Refusal && error.code !== 'unavailable') this.onRefusal(error);
        else this.refreshWithin(RETRY_MS);
      }
    }
    this.reading = false;
  }
}
