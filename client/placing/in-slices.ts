// On the largest boards a round takes too long to run between two moves of the pointer.
import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Playback } from '../../shared/match/round.ts';

/** Work yields to input after stepping this many words of the board. A default round needs fewer. */
const SLICE_WORDS = 16_000;

export function* finishInSlices(playback: Playback): Generator<void, Playback> {
  for (let words = 0; !playback.isRoundOver; words += playback.territory.blue.length) {
    if (words > SLICE_WORDS) {
      yield;
      words = 0;
    }
    playback.step();
  }
  return playback;
}

/**
 * Like a computed signal, but its work is a generator, and input is handled wherever that yields.
 * The value is null while the work is under way, and while `input` is null. `lifetime` stops it.
 */
export function computedInSlices<Input, Output>(
  input: ReadonlySignal<Input | null>,
  work: (input: Input) => Generator<void, Output>,
  lifetime: AbortSignal,
): ReadonlySignal<Output | null> {
  const output = signal<Output | null>(null);
  const stop = effect(() => {
    const steps = input.value && work(input.value);
    let timer: number | undefined;
    const runSlice = (): void => {
      const step = steps?.next();
      output.value = step?.done ? step.value : null;
      if (step && !step.done) timer = window.setTimeout(runSlice);
    };
    untracked(runSlice);
    return () => clearTimeout(timer);
  });
  lifetime.addEventListener('abort', stop);
  return output;
}
