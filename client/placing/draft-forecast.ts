import { effect, type ReadonlySignal, signal, type Signal, untracked } from '@preact/signals';
import { compareEnds, type Forecast, unopposed } from '../../shared/analysis/forecast.ts';
import type { Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import type { Playback } from '../../shared/match/round.ts';
import { storedToggle } from '../browser/storage.ts';

/** How many words of the board are stepped before input is let through. A default round has fewer. */
const SLICE_WORDS = 16_000;

export const [showsForecast, toggleForecast] = storedToggle('forecast', true);

export interface DraftWithForecast extends Forecast {
  readonly cells: readonly Cell[];
}

function* finish(playback: Playback): Generator<void, Playback> {
  for (let words = 0; !playback.isRoundOver; words += playback.territory.blue.length) {
    if (words > SLICE_WORDS) {
      yield;
      words = 0;
    }
    playback.step();
  }
  return playback;
}

/** Keeps up the forecast of a draft, and of that draft with the ghost put down. */
export class DraftForecast {
  /** The highest gain so far, whether it was put down or only tried as a ghost. */
  readonly best = signal<DraftWithForecast | null>(null);
  private readonly ofDraft = signal<DraftWithForecast | null>(null);
  private readonly ofGhost = signal<DraftWithForecast | null>(null);
  private readonly passed: Playback;
  private readonly stops: (() => void)[];

  constructor(
    private readonly turn: Turn,
    private readonly draft: ReadonlySignal<readonly Cell[]>,
    private readonly withGhost: ReadonlySignal<readonly Cell[] | null>,
  ) {
    this.passed = unopposed(turn, []);
    this.stops = [this.follow(draft, this.ofDraft), this.follow(withGhost, this.ofGhost)];
  }

  /** Null while it is hidden, or on a large board still being worked out. */
  get shown(): DraftWithForecast | null {
    const ghost = this.withGhost.value;
    const latest = (ghost ? this.ofGhost : this.ofDraft).value;
    return showsForecast.value && latest?.cells === (ghost ?? this.draft.value) ? latest : null;
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private follow(
    source: ReadonlySignal<readonly Cell[] | null>,
    target: Signal<DraftWithForecast | null>,
  ): () => void {
    return effect(() => {
      const cells = source.value;
      if (!cells || !showsForecast.value) return;
      const work = this.work(cells);
      let timer: number | undefined;
      const goOn = (): void => {
        const step = work.next();
        if (!step.done) return void (timer = window.setTimeout(goOn));
        target.value = step.value;
        if (step.value.gain > (this.best.peek()?.gain ?? 0)) this.best.value = step.value;
      };
      untracked(goOn);
      return () => clearTimeout(timer);
    });
  }

  private *work(cells: readonly Cell[]): Generator<void, DraftWithForecast> {
    const passed = yield* finish(this.passed);
    const played = cells.length === 0 ? passed : yield* finish(unopposed(this.turn, cells));
    return { cells, ...compareEnds(this.turn, passed, played) };
  }
}
