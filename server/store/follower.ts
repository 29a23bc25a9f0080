import { Refusal } from '../../shared/text/refusal.ts';
import { type Cancel, EarliestTimer } from '../system/clock.ts';
import type { Context } from './context.ts';

const RETRY_MS = 1000;

/**
 * Keeps something in memory up to date with the store. It calls `read` when a followed record
 * changes or a timer is due, never twice at once, and again after a failure that may pass.
 */
export class Follower {
  isClosed = false;
  private running: Promise<void> | null = null;
  private isOutdated = false;
  private readonly timer: EarliestTimer;
  /** By kind, and then by id. */
  private readonly followed = new Map<string, Map<string, Cancel>>();

  /** `onRefusal` hears of a failure that no retry would mend, such as a room that does not exist. */
  constructor(
    private readonly context: Context,
    private readonly read: () => Promise<void>,
    private readonly onRefusal: (refusal: Refusal) => void,
  ) {
    this.timer = new EarliestTimer(context.clock, () => this.refresh());
  }

  /**
   * Follows exactly these records of a kind from now on. `onChange` is also called at once if any
   * of them is new, since it may have changed between being read and being followed.
   */
  follow(kind: { name: string }, ids: readonly string[], onChange = () => this.refresh()): void {
    if (this.isClosed) return;
    const before = this.followed.get(kind.name) ?? new Map<string, Cancel>();
    const after = new Map<string, Cancel>();
    for (const id of new Set(ids))
      after.set(id, before.get(id) ?? this.context.records.follow(kind, id, onChange));
    this.followed.set(kind.name, after);
    for (const [id, stop] of before) if (!after.has(id)) stop();
    if (ids.some((id) => !before.has(id))) onChange();
  }

  refresh(): void {
    this.isOutdated = true;
    this.running ??= this.run();
  }

  /** Reads again in `ms` at the latest. Changes that come thick and fast are debounced with this. */
  refreshWithin(ms: number): void {
    this.timer.fireWithin(ms);
  }

  close(): void {
    this.isClosed = true;
    this.timer.stop();
    for (const stops of this.followed.values()) for (const stop of stops.values()) stop();
    this.followed.clear();
  }

  private async run(): Promise<void> {
    // This lets the caller finish first: it may be a constructor, or a commit that is announcing itself.
    await Promise.resolve();
    while (this.isOutdated && !this.isClosed) {
      this.isOutdated = false;
      try {
        await this.read();
      } catch (error) {
        if (!(error instanceof Refusal)) this.context.log.warn({ err: error }, 'A read failed');
        if (error instanceof Refusal && error.code !== 'unavailable') this.onRefusal(error);
        else this.refreshWithin(RETRY_MS);
      }
    }
    this.running = null;
  }
}
