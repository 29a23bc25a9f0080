import { Refusal } from '../../shared/text/refusal.ts';
import type { Cancel } from '../system/clock.ts';
import type { LiveContext } from './context.ts';

const RETRY_MS = 1000;

/** Keeps something up with the store: it reads when asked, never twice at once, and until that works. */
export class Refresher {
  isClosed = false;
  private reading = false;
  private outdated = false;
  private timer: { readonly at: number; readonly cancel: Cancel } | null = null;

  /** `onRefusal` hears of what no retry would mend. */
  constructor(
    private readonly context: LiveContext,
    private readonly read: () => Promise<void>,
    private readonly onRefusal: (refusal: Refusal) => void,
  ) {}

  refresh(): void {
    this.outdated = true;
    if (!this.reading) void this.run();
  }

  /** A timer that is set for sooner is left alone. */
  refreshWithin(ms: number): void {
    const { clock } = this.context;
    const at = clock.now() + ms;
    if (this.isClosed || (this.timer && this.timer.at <= at)) return;
    this.timer?.cancel();
    const cancel = clock.after(ms, () => {
      this.timer = null;
      this.refresh();
    });
    this.timer = { at, cancel };
  }

  close(): void {
    this.isClosed = true;
    this.timer?.cancel();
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
