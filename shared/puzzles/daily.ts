import { FORECAST_SEED, forecastOf } from '../analysis/forecast.ts';
import { Evaluator } from '../bots/evaluator.ts';
import { Planner } from '../bots/plans.ts';
import { chooseDraft } from '../bots/search.ts';
import { climb } from '../bots/optimisers.ts';
import { bySide } from '../life/board.ts';
import { randomBelow, seededRandom } from '../life/random.ts';
import { makeTurn } from '../match/placement.ts';
import { emptyPosition } from '../match/position.ts';
import { positionAfter } from '../match/round.ts';
import { parseSettings } from '../match/settings.ts';
import type { Puzzle } from './puzzle.ts';

/** The search's budget for par. It is about 300 tries, which a patient player can match. */
const PAR_WORK = 700_000;

/** The date in UTC, as `2030-01-31`, so that it is the same everywhere. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dailyId(day: string): string {
  return `daily-${day}`;
}

/**
 * A position from a seeded Campaign between two bots whose play never changes. Par is the gain of a
 * short search's move.
 */
export function dailyPuzzle(day: string): Puzzle {
  const random = seededRandom(Number(day.replaceAll('-', '')));
  const settings = parseSettings({ mode: 'campaign' });
  let position = emptyPosition(settings);
  for (const rounds = 1 + randomBelow(random, 3); position.round < rounds;) {
    const placements = bySide((side) =>
      chooseDraft('medium', makeTurn(settings, position, side), random),
    );
    position = positionAfter(settings, position, placements, FORECAST_SEED);
  }

  const turn = makeTurn(settings, position, 'blue');
  const planner = new Planner(turn, random);
  const solution = climb(new Evaluator(turn, 0), planner, planner.fresh(), {
    guesses: [[]],
    seed: FORECAST_SEED,
    horizon: settings.generations,
    until: PAR_WORK,
    temperature: 0,
    random,
  }).flat();
  const par = forecastOf(turn, solution).gain;
  return {
    id: dailyId(day),
    title: `Daily position, ${day}`,
    tip: 'Everyone gets this position today. Three stars is par: what the computer found.',
    turn,
    goal: 'gain',
    stars: [Math.ceil(par * 0.5), Math.ceil(par * 0.75), par],
    solution,
  };
}
