export type Cancel = () => void;

/** The server's only source of time, so that tests can hand it another. */
export interface Clock {
  now(): number;
  after(ms: number, action: () => void): Cancel;
}

/** Waking the process costs more than sending a frame, so all that is due within a tick shares a timer. */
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
      // A wrapper of its own, as the same action may be waiting twice.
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

/** Runs `work` again and again, resting `ms` before each run. `work` must not fail. */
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

/** One timer for an action that is asked for often. If it is set for sooner already, it is left alone. */
export class SoonestTimer {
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

  /** It cannot be set again. */
  stop(): void {
    this.cancel?.();
    this.dueAt = -Infinity;
  }
}
