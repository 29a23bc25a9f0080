import { sizeName } from '../shared/formats/limits.ts';
import { population, type Size } from '../shared/life/board.ts';
import { Engine } from '../shared/life/engine.ts';
import { randomSeed, seededRandom } from '../shared/life/random.ts';
import { P2LIFE } from '../shared/life/rule.ts';
import { makeSoup } from '../shared/patterns/soup.ts';
import { pluralise } from '../shared/text/words.ts';
import { startProgress } from './progress.ts';

export interface DensityOptions {
  readonly size: Size;
  readonly start: number;
  readonly generations: number;
  readonly trials: number;
  readonly seed: number;
  readonly wrap?: boolean;
  readonly json?: boolean;
}

/**
 * Repeats Levene and Roussos's experiment, which measures how much of a random board stays alive.
 */
export async function density({
  size,
  start,
  generations,
  trials,
  seed,
  wrap,
  json,
}: DensityOptions): Promise<void> {
  const engine = new Engine({ ...size, rule: P2LIFE, edges: wrap ? 'wrap' : 'dead' });
  const random = seededRandom(seed);
  const progress = await startProgress('generations', trials * generations);
  const densities = Array.from({ length: trials }, (_, trial) => {
    engine.load(makeSoup(size, start, P2LIFE, random), 0, randomSeed(random));
    for (; engine.generation < generations; engine.step())
      progress.update(trial * generations + engine.generation);
    return population(engine.census) / (size.width * size.height);
  });
  progress.clear();

  const mean = densities.reduce((sum, value) => sum + value, 0) / trials;
  const sumOfSquares = densities.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const standardError = trials > 1 ? Math.sqrt(sumOfSquares / (trials - 1) / trials) : null;
  const spread = standardError === null ? '' : ` ± ${standardError.toFixed(4)}`;
  console.log(
    json
      ? JSON.stringify({ density: mean, standardError })
      : `Density ${mean.toFixed(4)}${spread} after ${pluralise(generations, 'generation')} (${pluralise(trials, 'trial')} on ${sizeName(size)}, from ${start})`,
  );
}
