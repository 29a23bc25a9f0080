import type { LifeRule } from '../life/rule.ts';
import { collectGarbage, collectIfNearlyFull, futureOf, outOfMemory } from './nodes.ts';
import { type Plane, planeOf, rootAt } from './plane.ts';

/** How many nodes are computed between two yields, which takes some tens of ms. */
const SLICE = 150_000;

/**
 * A step that fills the memory this many times is halved, since a smaller step needs less memory.
 */
const MAX_COLLECTIONS = 50;

export interface Progress {
  readonly plane: Plane;
  /** `done` counts the generations completed, and `work` the nodes computed. */
  readonly done: bigint;
  readonly work: number;
}

/**
 * Runs a plane for a number of generations, or until it is empty. It often yields its latest
 * complete generation, so that a caller can stop there. If memory runs short it takes smaller
 * steps, and it throws if even one generation does not fit.
 */
export function* advance(
  start: Plane,
  rule: LifeRule,
  generations: bigint,
): Generator<Progress, void> {
  let [plane, done, work, longest] = [start, 0n, 0, Infinity];
  while (done < generations && plane.root !== 0) {
    const step = Math.min(longest, (generations - done).toString(2).length - 1);
    collectIfNearlyFull([plane.root]);
    // HashLife's result is the middle half of a node, which must have space for cells to spread
    // 2^step each way.
    const level = Math.max(plane.level + 2, step + 3);
    for (let collections = 0; ;) {
      const { future, spent } = futureOf(rootAt(plane, level), level, rule, step, SLICE);
      work += spent;
      if (future === 0 && step > 0) {
        longest = step - 1;
        break;
      }
      if (typeof future === 'number') {
        // `planeOf` allocates nodes too, as it trims the root.
        collectIfNearlyFull([future]);
        [plane, done] = [planeOf(future, level - 1), done + (1n << BigInt(step))];
        break;
      }
      if (
        future === 'out-of-memory' &&
        (!collectGarbage([plane.root], true) || ++collections > MAX_COLLECTIONS)
      ) {
        if (step === 0) throw outOfMemory();
        collectGarbage([plane.root]);
        longest = step - 1;
        break;
      }
      yield { plane, done, work };
    }
    yield { plane, done, work };
  }
}

/** Runs `advance` to its end, without yielding. */
export function advanced(plane: Plane, rule: LifeRule, generations: bigint): Plane {
  let latest = plane;
  for (const progress of advance(plane, rule, generations)) latest = progress.plane;
  return latest;
}
