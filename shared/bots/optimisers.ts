// The two ways in which a search finds good plans: improving one, and choosing among many.
import { type Random, randomSeed } from '../life/random.ts';
import type { Evaluator } from './evaluator.ts';
import type { Plan, Planner } from './plans.ts';

/** A variation is abandoned once it trails by more than SLACK × √(guesses tried) points. */
const SLACK = 30;

interface Climb {
  /** Guesses at the enemy's draft. An empty guess is a pass. */
  readonly guesses: readonly Plan[];
  readonly seed: number;
  readonly horizon: number;
  /** The climb stops when `evaluator.work` reaches this. */
  readonly until: number;
  /**
   * The temperature for simulated annealing: about how many points a variation may lose at first
   * and still be kept, to escape a local maximum. It falls linearly to 0.
   */
  readonly temperature: number;
  readonly random: Random;
}

/**
 * Hill climbing: tries variations of the current plan, and keeps each whose total lead over the
 * guesses is no worse, or worse by an amount that the temperature allows.
 */
export function climb(
  evaluator: Evaluator,
  planner: Planner,
  start: Plan,
  { guesses, seed, horizon, until, temperature, random }: Climb,
): Plan {
  const span = until - evaluator.work;
  let best = start;
  let bestLeads = guesses.map(() => -Infinity);
  for (let plan = best; evaluator.work < until; plan = planner.varied(best)) {
    const leads: number[] = [];
    let gain = 0;
    for (let at = 0; at < guesses.length && gain >= -SLACK * Math.sqrt(at); at++) {
      leads[at] = evaluator.lead(plan, guesses[at], horizon, seed);
      gain += leads[at] - bestLeads[at];
    }
    const cooled = (temperature * Math.max(0, until - evaluator.work)) / span;
    if (gain >= (cooled && cooled * Math.log(1 - random()))) [best, bestLeads] = [plan, leads];
  }
  return best;
}

interface Race {
  /** How many plans are left at the end. It is a power of two, as is the number that start. */
  readonly keep: number;
  readonly work: number;
  readonly horizon: number;
  /** Guesses the enemy's draft, given the plans that are still in the race. */
  readonly guess: (entries: readonly Plan[]) => Plan;
  readonly random: Random;
}

/**
 * Successive halving: scores every plan against the same guesses, and drops the worse half after
 * each stage.
 */
export function race(
  evaluator: Evaluator,
  plans: readonly Plan[],
  { keep, work, horizon, guess, random }: Race,
): Plan[] {
  const stageWork = work / Math.log2(plans.length / keep);
  let entries = plans.map((plan) => ({ plan, total: 0 }));
  while (entries.length > keep) {
    const running = entries.map(({ plan }) => plan);
    for (const until = evaluator.work + stageWork; evaluator.work < until;) {
      const enemy = guess(running);
      const seed = randomSeed(random);
      for (const entry of entries) entry.total += evaluator.lead(entry.plan, enemy, horizon, seed);
    }
    entries = entries.sort((a, b) => b.total - a.total).slice(0, entries.length / 2);
  }
  return entries.map(({ plan }) => plan);
}
