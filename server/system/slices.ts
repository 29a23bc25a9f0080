import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 4;

/** Gives a function to await often in long work. Every few ms it lets frames and commands through. */
export function makePause(): () => Promise<void> | undefined {
  let sliceStart = performance.now();
  const restart = (): void => void (sliceStart = performance.now());
  return () =>
    performance.now() - sliceStart < SLICE_MS ? undefined : setImmediate().then(restart);
}

/** Runs long work to its end, pausing where it yields. */
export async function inSlices<T>(work: Generator<void, T>): Promise<T> {
  for (const pause = makePause(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    await pause();
  }
}

/** Gives a function that lets those who await it go on one at a time, with other work in between. */
export function makeQueue(): () => Promise<void> {
  let last = Promise.resolve();
  return () => (last = last.then(() => setImmediate()));
}
