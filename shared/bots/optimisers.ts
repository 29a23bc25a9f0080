// The two ways in which a search finds good plans: improving one, and choosing among many.
import { type Random, randomSeed } from '../life/random.ts';
import type { Evaluator } from './evaluator.ts';
import type { Plan, Planner } from './plans.ts';

/** A variation is dropped once it is this many points behind, times the root of the guesses tried. */
const SLACK = 30;

interface Climb {
  /** At the enemy's draft. An empty one is a pass. */
  readonly guesses: readonly Plan[];
  readonly seed: number;
  readonly horizon: number;
  /** It stops when the evaluator has done this much work in all. */
  readonly until: number;
  /** About how many points it will give up at first, to get off a low summit. That falls to 0. */
  readonly temperature: number;
  readonly random: Random;
}

/** Keeps each variation that does no worse over all the guesses, or little worse. */
export function climb(
  evaluator: Evaluator,
  planner: Planner,
  start: Plan,
  { guesses, seed, horizon, until, temperature, random }: Climb,
): Plan {
  const span = until - evaluator.work;
  let best = start;
  let tops = guesses.map(() => -Infinity);
  for (let plan = best; evaluator.work < until; plan = planner.varied(best)) {
    const leads: number[] = [];
    let gain = 0;
    for (let at = 0; at < guesses.length && gain >= -SLACK * Math.sqrt(at); at++) {
      leads[at] = evaluator.lead(plan, guesses[at], horizon, seed);
      gain += leads[at] - tops[at];
    }
    const warmth = (temperature * Math.max(0, until - evaluator.work)) / span;
    if (gain >= (warmth && warmth * Math.log(1 - random()))) [best, tops] = [plan, leads];
  }
  return best;
}

interface Race {
  /** How many plans are left at the end. It is a power of two, as is the number that start. */
  readonly keep: number;
  readonly work: number;
  readonly horizon: number;
  /** A draft for the enemy, given the plans that are still in the race. */
  readonly guess: (field: readonly Plan[]) => Plan;
  readonly random: Random;
}

/** Plays all the plans against guess after guess. The worse half drops out after each stage. */
export function race(
  evaluator: Evaluator,
  plans: readonly Plan[],
  { keep, work, horizon, guess, random }: Race,
): Plan[] {
  const stageWork = work / Math.log2(plans.length / keep);
  let field = plans.map((plan) => ({ plan, total: 0 }));
  while (field.length > keep) {
    const running = field.map(({ plan }) => plan);
    for (const until = evaluator.work + stageWork; evaluator.work < until;) {
      const enemy = guess(running);
      const seed = randomSeed(random);
      for (const entry of field) entry.total += evaluator.lead(entry.plan, enemy, horizon, seed);
    }
    field = field.sort((a, b) => b.total - a.total).slice(0, field.length / 2);
  }
  return field.map(({ plan }) => plan);
}
