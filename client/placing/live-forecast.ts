import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { compareEnds, type Forecast, opposed, type Reply } from '../../shared/analysis/forecast.ts';
import type { Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import type { Playback } from '../../shared/match/round.ts';
import { storedToggle } from '../browser/storage.ts';
import { computedInSlices, finishInSlices } from './in-slices.ts';

export const [showsForecast, toggleForecast] = storedToggle('forecast', true);

export interface DraftWithForecast extends Forecast {
  readonly cells: readonly Cell[];
}

/** The forecast that follows the pointer, in practice, in a retry and on the analysis board. */
export class LiveForecast {
  /** The highest gain so far, whether it was put down or only pointed at. */
  readonly best = signal<DraftWithForecast | null>(null);
  /** Null while the forecast is hidden, or still being computed on a large board. */
  readonly shown: ReadonlySignal<DraftWithForecast | null>;
  private readonly afterPassing: Playback;

  /** `cells` is the draft, with whatever a press would add to it. */
  constructor(
    private readonly turn: Turn,
    private readonly reply: Reply,
    cells: ReadonlySignal<readonly Cell[]>,
    lifetime: AbortSignal,
  ) {
    this.afterPassing = opposed(turn, [], reply);
    const wanted = computed(() => (showsForecast.value ? cells.value : null));
    this.shown = computedInSlices(wanted, (draft) => this.work(draft), lifetime);
  }

  private *work(cells: readonly Cell[]): Generator<void, DraftWithForecast> {
    const passed = yield* finishInSlices(this.afterPassing);
    const played =
      cells.length === 0 ? passed : yield* finishInSlices(opposed(this.turn, cells, this.reply));
    const forecast = { cells, ...compareEnds(this.turn, passed, played) };
    if (forecast.gain > (this.best.value?.gain ?? 0)) this.best.value = forecast;
    return forecast;
  }
}
