export type Cancel = () => void;

/** The server's only source of time, so that tests can hand it another. */
export interface Clock {
  now(): number;
  after(ms: number, action: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.max(0, ms));
    return () => clearTimeout(timer);
  },
};

/** Runs `work` again and again, resting `ms` before each run. `work` must not reject. */
export function repeat(clock: Clock, ms: number, work: () => Promise<void>): Cancel {
  let stopped = false;
  const run = (): void =>
    void work().then(() => {
      if (!stopped) cancel = clock.after(ms, run);
    });
  let cancel = clock.after(ms, run);
  return () => {
    stopped = true;
    cancel();
  };
}
