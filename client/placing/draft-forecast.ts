import { effect, type ReadonlySignal, signal, type Signal, untracked } from '@preact/signals';
import { compareEnds, type Forecast, unopposed } from '../../shared/analysis/forecast.ts';
import type { Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import type { Playback } from '../../shared/match/round.ts';
import { storedToggle } from '../browser/storage.ts';

/**
 * The forecast yields to input after stepping this many words of the board. A default round needs
 * fewer.
 */
const SLICE_WORDS = 16_000;

export const [showsForecast, toggleForecast] = storedToggle('forecast', true);

export interface DraftWithForecast extends Forecast {
  readonly cells: readonly Cell[];
}

function* finishInSlices(playback: Playback): Generator<void, Playback> {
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
 * Keeps two forecasts up to date: the draft's, and the draft's with the ghost (the cells under the
 * pointer) added.
 */
export class DraftForecast {
  /** The highest gain so far, whether it was put down or only tried as a ghost. */
  readonly best = signal<DraftWithForecast | null>(null);
  private readonly ofDraft = signal<DraftWithForecast | null>(null);
  private readonly ofGhost = signal<DraftWithForecast | null>(null);
  private readonly afterPassing: Playback;
  private readonly stops: (() => void)[];

  constructor(
    private readonly turn: Turn,
    private readonly draft: ReadonlySignal<readonly Cell[]>,
    private readonly withGhost: ReadonlySignal<readonly Cell[] | null>,
  ) {
    this.afterPassing = unopposed(turn, []);
    this.stops = [this.follow(draft, this.ofDraft), this.follow(withGhost, this.ofGhost)];
  }

  /** The forecast to display. Null while it is hidden, or still being computed on a large board. */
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
      const runSlice = (): void => {
        const step = work.next();
        if (!step.done) return void (timer = window.setTimeout(runSlice));
        target.value = step.value;
        if (step.value.gain > (this.best.peek()?.gain ?? 0)) this.best.value = step.value;
      };
      untracked(runSlice);
      return () => clearTimeout(timer);
    });
  }

  private *work(cells: readonly Cell[]): Generator<void, DraftWithForecast> {
    const passed = yield* finishInSlices(this.afterPassing);
    const played = cells.length === 0 ? passed : yield* finishInSlices(unopposed(this.turn, cells));
    return { cells, ...compareEnds(this.turn, passed, played) };
  }
}
