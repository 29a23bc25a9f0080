import type { LifeRule } from '../life/rule.ts';
import { collectGarbage, collectIfNearlyFull, futureOf, outOfMemory } from './nodes.ts';
import { type Plane, planeOf, rootAt } from './plane.ts';

/** How many nodes are run between two yields: some tens of ms. */
const SLICE = 150_000;

/** A step that fills the memory this often is halved, as smaller ones need less at once. */
const MAX_COLLECTIONS = 50;

export interface Progress {
  readonly plane: Plane;
  /** How many generations it has got through, and how many nodes it has run. */
  readonly done: bigint;
  readonly work: number;
}

/**
 * Runs a plane for any number of generations, or to the first with no cell. It yields often, with the latest that it has got to, so
 * that a caller can stop there. Short of memory it takes smaller steps, and throws if even one
 * generation does not fit.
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
    // The future is the middle half, and cells may spread by 2^step each way within it.
    const level = Math.max(plane.level + 2, step + 3);
    for (let collections = 0; ;) {
      const { future, spent } = futureOf(rootAt(plane, level), level, rule, step, SLICE);
      work += spent;
      if (future === 0 && step > 0) {
        longest = step - 1;
        break;
      }
      if (typeof future === 'number') {
        // Trimming it makes nodes too.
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

/** All in one go. */
export function advanced(plane: Plane, rule: LifeRule, generations: bigint): Plane {
  let latest = plane;
  for (const progress of advance(plane, rule, generations)) latest = progress.plane;
  return latest;
}
