import { computed, signal } from '@preact/signals';
import { type Forecast, forecastOf } from '../../shared/analysis/forecast.ts';
import type { Cell } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { areTestRunsFree, TEST_RUNS } from '../../shared/match/test-runs.ts';
import type { DraftContext, TestRunLimit } from './draft-context.ts';
import type { Preview } from './preview.ts';

export interface TestRun {
  readonly cells: readonly Cell[];
  /** Null in a room that shows no gain. */
  readonly forecast: Forecast | null;
}

/** The same cells give the same key, in whatever order they were placed. */
function keyOf(cells: readonly Cell[]): string {
  return cells.map(String).sort().join(' ');
}

/** One turn's test runs: which drafts have had one, and how many are left. */
export class TestRuns {
  /** Set while the server has yet to count a run. */
  readonly isPending = signal(false);
  private readonly freeDrafts = signal<readonly (readonly Cell[])[]>([]);
  private readonly known = new Map<string, TestRun>();
  /** The counted runs, or the last few free ones, the oldest first. */
  readonly listed = computed(() =>
    canRunEngine()
      ? (this.limit?.tested ?? this.freeDrafts.value).map((cells) => this.runOf(cells))
      : [],
  );

  constructor(
    private readonly turn: Turn,
    private readonly context: DraftContext,
    private readonly preview: Preview,
    private readonly lifetime: AbortSignal,
  ) {}

  /** Null if test runs are free. */
  get left(): number | null {
    return this.limit?.left ?? null;
  }

  find(cells: readonly Cell[]): TestRun | undefined {
    const key = keyOf(cells);
    return this.listed.value.find((run) => keyOf(run.cells) === key);
  }

  /** Plays the round with these cells. A draft that is listed is played again for free. */
  async play(cells: readonly Cell[]): Promise<void> {
    const { limit, context } = this;
    if (!canRunEngine()) return context.notice.warn({ key: 'test-needs-engine' });
    if (this.isPending.value) return;
    context.notice.clear();
    if (!this.find(cells)) {
      if (limit?.left === 0) return context.notice.warn({ key: 'tests-used-up' });
      if (!limit) this.freeDrafts.value = [...this.freeDrafts.value, cells].slice(-TEST_RUNS);
      else if (!(await this.count(limit, cells))) return;
    }
    this.preview.playTest(cells);
  }

  private get limit(): TestRunLimit | null {
    return areTestRunsFree(this.turn.position) ? null : this.context.testRunLimit;
  }

  /** A run is counted before it is shown, or a reload would give it back. */
  private async count(limit: TestRunLimit, cells: readonly Cell[]): Promise<boolean> {
    this.isPending.value = true;
    const isCounted = await limit.take(cells);
    this.isPending.value = false;
    return isCounted && !this.lifetime.aborted;
  }

  private runOf(cells: readonly Cell[]): TestRun {
    const showsGain = this.context.lookAhead !== 'test-runs-without-gain';
    const run = this.known.get(keyOf(cells)) ?? {
      cells,
      forecast: showsGain ? forecastOf(this.turn, cells) : null,
    };
    this.known.set(keyOf(cells), run);
    return run;
  }
}
