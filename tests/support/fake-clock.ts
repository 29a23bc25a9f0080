import { setImmediate } from 'node:timers/promises';

/** Time that moves only when a test says so. */
export class FakeClock {
  time = Date.UTC(2030, 0, 1);
  /** What to wait for after each timer, so that its work ends before time moves on. */
  waits = new Set<() => Promise<void>>();
  #timers = new Set<{ at: number; action: () => void }>();

  now() {
    return this.time;
  }

  after(ms, action) {
    const timer = { at: this.time + Math.max(0, ms), action };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  async advance(ms) {
    const end = this.time + ms;
    for (;;) {
      await this.quiet();
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.time = Math.max(this.time, next.at);
      next.action();
    }
    this.time = end;
  }

  async quiet() {
    for (let pass = 0; pass < 2; pass++) {
      for (const wait of this.waits) await wait();
      await setImmediate();
    }
  }
}
