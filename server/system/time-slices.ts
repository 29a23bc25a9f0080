// Frames are sent from the main thread, so no other work may hold the event loop for long.
import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 4;

/** Gives a function to await often in long work. Every few ms it yields to the event loop. */
export function makeTimeSlicer(): () => Promise<void> | undefined {
  let sliceStart = performance.now();
  const restart = (): void => void (sliceStart = performance.now());
  return () =>
    performance.now() - sliceStart < SLICE_MS ? undefined : setImmediate().then(restart);
}

/** Runs a generator to its end. The event loop gets its turns where the generator yields. */
export async function runInSlices<T>(work: Generator<void, T>): Promise<T> {
  for (const yieldIfDue = makeTimeSlicer(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    await yieldIfDue();
  }
}

/**
 * Gives a function whose callers go on one for each turn of the event loop. It spreads out a crowd
 * of requests that each take a few ms, and would otherwise all run before the next frame.
 */
export function makeTurnstile(): () => Promise<void> {
  let last = Promise.resolve();
  return () => (last = last.then(() => setImmediate()));
}
