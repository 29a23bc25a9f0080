export type Cancel = () => void;

/** The server's only source of time, so that tests can hand it another. */
export interface Clock {
  now(): number;
  after(ms: number, action: () => void): Cancel;
}

/** Waking the process costs more than sending a frame, so timers due within one tick share a wake-up. */
const TICK_MS = 10;

export function makeSystemClock(): Clock {
  const ticks = new Map<number, { timer: NodeJS.Timeout; actions: Set<() => void> }>();
  const fire = (tick: number): void => {
    const actions = ticks.get(tick)?.actions ?? [];
    ticks.delete(tick);
    for (const action of actions) action();
  };
  return {
    now: () => Date.now(),
    after(ms, action) {
      const now = performance.now();
      const tick = Math.ceil((now + Math.max(0, ms)) / TICK_MS) * TICK_MS;
      const due = ticks.get(tick) ?? {
        timer: setTimeout(fire, Math.ceil(tick - now), tick),
        actions: new Set(),
      };
      // The wrapper lets the same action wait twice, and be cancelled once.
      const entry = (): void => action();
      ticks.set(tick, due);
      due.actions.add(entry);
      return () => {
        due.actions.delete(entry);
        if (due.actions.size > 0 || ticks.get(tick) !== due) return;
        clearTimeout(due.timer);
        ticks.delete(tick);
      };
    },
  };
}

/** Runs `work` again and again, waiting `ms` before each run. `work` must not throw. */
export function repeat(clock: Clock, ms: number, work: () => Promise<void> | void): Cancel {
  let stopped = false;
  const run = (): void =>
    void Promise.resolve(work()).then(() => {
      if (!stopped) cancel = clock.after(ms, run);
    });
  let cancel = clock.after(ms, run);
  return () => {
    stopped = true;
    cancel();
  };
}

/** A timer that many may set. It fires once, at the earliest of the times that were asked for. */
export class EarliestTimer {
  private dueAt = Infinity;
  private cancel: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly action: () => void,
  ) {}

  fireWithin(ms: number): void {
    const at = this.clock.now() + ms;
    if (this.dueAt <= at) return;
    this.cancel?.();
    this.dueAt = at;
    this.cancel = this.clock.after(ms, () => {
      this.dueAt = Infinity;
      this.action();
    });
  }

  /** Cancels the timer for good. */
  stop(): void {
    this.cancel?.();
    this.dueAt = -Infinity;
  }
}
