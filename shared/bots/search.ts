import { type Cell, otherSide } from '../life/board.ts';
import { type Random, randomSeed } from '../life/random.ts';
import { makeTurn, type Turn } from '../match/placement.ts';
import type { Level } from './bot.ts';
import { type Effort, effortFor, longOpeningWork } from './efforts.ts';
import { Evaluator } from './evaluator.ts';
import { chooseLongOpening } from './opening.ts';
import { type Plan, Planner } from './plans.ts';
import { climb, race } from './optimisers.ts';

/**
 * The most generations that a climb and a race look ahead. A climb's horizon is short because,
 * beyond it, the enemy's unknown draft affects the outcome more than a small change to ours.
 */
const CLIMB_HORIZON = 40;
const RACE_HORIZON = 200;

/** A random legal draft, made without any search. */
export function quickDraft(turn: Turn, random: Random): Cell[] {
  return new Planner(turn, random).fresh().flat();
}

export function chooseDraft(level: Level, turn: Turn, random: Random): Cell[] {
  const work = longOpeningWork(level, turn);
  const plan = work
    ? chooseLongOpening(turn, work, random)
    : search(turn, effortFor(level, turn), random);
  return plan.flat();
}

/** Improves several random plans by hill climbing, then races them against random enemy drafts. */
function search(turn: Turn, effort: Effort, random: Random): Plan {
  const { work, climbs, raceShare, maxHorizon, temperature } = effort;
  const evaluator = new Evaluator(turn);
  const own = new Planner(turn, random);
  const enemy = new Planner(makeTurn(turn.settings, turn.position, otherSide(turn.side)), random);
  const improved = Array.from({ length: climbs }, (_, index) => {
    const guesses = [effort.climbsAgainstPass ? [] : enemy.fresh()];
    const seed = randomSeed(random);
    const until = (work * (1 - raceShare) * (index + 1)) / climbs;
    const horizon = Math.min(CLIMB_HORIZON, maxHorizon);
    return climb(evaluator, own, own.fresh(), {
      guesses,
      seed,
      horizon,
      until,
      temperature,
      random,
    });
  });
  return race(evaluator, improved, {
    keep: 1,
    work: work * raceShare,
    horizon: Math.min(RACE_HORIZON, maxHorizon),
    guess: () => enemy.fresh(),
    random,
  })[0];
}
