// Notices when a run on the plane has died, become still or begun to repeat, whatever the length of its steps.
import type { LifeRule } from '../../../shared/life/rule.ts';
import { advanced } from '../../../shared/plane/advance.ts';
import { type Plane, populationOf, samePlane } from '../../../shared/plane/plane.ts';
import type { Checkpoint } from './checkpoints.ts';
import type { Settling } from './protocol.ts';

/** A jump shows only its end, so a small pattern is then tried this much further. Most periods divide it. */
const PROBE = 55_440n;
const MOST_PROBED_CELLS = 2000;

/** A period is looked for among the divisors that these make. */
const LARGEST_FACTOR = 10_000n;

export class SettlingFinder {
  found: Settling | null = null;
  /** An earlier generation to compare with. As in Brent's algorithm, it moves on each time the run has doubled. */
  private landmark: Checkpoint<Plane>;
  /** The planes of a search that is under way. */
  private held: Plane[] = [];

  constructor(
    private readonly start: Plane,
    private readonly rule: LifeRule,
  ) {
    this.landmark = { generation: 0n, value: start };
  }

  planes(): Plane[] {
    return [this.landmark.value, ...this.held];
  }

  /** To be called at the end of each step, which began at `from`. */
  observe(from: Checkpoint<Plane>, present: Checkpoint<Plane>, isJump: boolean): void {
    if (this.found) return;
    const { generation, value: plane } = present;
    const earlier = [from, this.landmark].find(
      (each) => each.generation < generation && samePlane(each.value, plane),
    );
    if (plane.root === 0) this.settle(present, 1n);
    else if (earlier) this.settle(earlier, generation - earlier.generation);
    else if (isJump && this.repeatsAfterProbe(plane)) this.settle(present, PROBE);
    else if (generation > 2n * this.landmark.generation) this.landmark = present;
  }

  private repeatsAfterProbe(plane: Plane): boolean {
    return populationOf(plane) <= MOST_PROBED_CELLS && this.repeatsAfter(plane, PROBE);
  }

  private repeatsAfter(plane: Plane, generations: bigint): boolean {
    return samePlane(plane, advanced(plane, this.rule, generations));
  }

  /** `settled` comes back after `span`. This finds the shortest period, and by binary search the first generation that has it. */
  private settle(settled: Checkpoint<Plane>, span: bigint): void {
    let period = span;
    for (let factor = 2n; factor <= period && factor <= LARGEST_FACTOR; factor++)
      while (period % factor === 0n && this.repeatsAfter(settled.value, period / factor))
        period /= factor;
    let [before, since] = [{ generation: 0n, value: this.start }, settled.generation];
    if (this.repeatsAfter(this.start, period)) since = 0n;
    while (since - before.generation > 1n) {
      const half = (since - before.generation) / 2n;
      const value = advanced(before.value, this.rule, half);
      this.held = [before.value, value];
      if (this.repeatsAfter(value, period)) since = before.generation + half;
      else before = { generation: before.generation + half, value };
    }
    this.held = [];
    const kind = settled.value.root === 0 ? 'dead' : period === 1n ? 'still' : 'cycle';
    this.found = { kind, period: Number(period), since };
  }
}
