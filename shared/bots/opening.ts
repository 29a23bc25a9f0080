import { pick, type Random, randomSeed } from '../life/random.ts';
import type { Turn } from '../match/placement.ts';
import { mirrored } from '../patterns/shape.ts';
import { Evaluator } from './evaluator.ts';
import { type Plan, Planner } from './plans.ts';
import { climb, race } from './optimisers.ts';

/** How many plans start, at most and for how much work each; and how many are then improved. */
const MOST_STARTERS = 512;
const WORK_A_STARTER = 150_000;
const FINALISTS = 16;

/** Each stage's share of the work, and how many generations it looks ahead. */
const HEATS = { share: 0.15, horizon: 60 };
const CLIMBS = { share: 0.45, horizon: 25, guesses: 20 };
const FINAL = { share: 0.4, horizon: 200 };

/**
 * An opening that must last a long round unaided, as in a Duel. Against one guess a climb only fits
 * that guess. So plans are judged against many, which are our own best plans as the enemy would play them.
 */
export function chooseLongOpening(turn: Turn, work: number, random: Random): Plan {
  const { width, height, generations } = turn.settings;
  const evaluator = new Evaluator(turn, 0);
  const planner = new Planner(turn, random);
  const guessFrom = (plans: readonly Plan[]): Plan => {
    const upsideDown = random() < 0.5;
    return planner
      .varied(pick(random, plans))
      .map((piece) => mirrored(piece, width).map(([x, y]) => [x, upsideDown ? height - 1 - y : y]));
  };
  const stage = ({ share, horizon }: typeof HEATS): { work: number; horizon: number } => ({
    work: work * share,
    horizon: Math.min(horizon, generations),
  });

  // A larger board pays for fewer plans. The default one has 64 words.
  const affordable = (work / WORK_A_STARTER) * (64 / turn.position.board.blue.length);
  const count = Math.min(MOST_STARTERS, 2 ** Math.max(2, Math.floor(Math.log2(affordable))));
  const starters = Array.from({ length: count }, (_, at) =>
    at % 2 === 0 ? planner.wall() : planner.fresh(),
  );
  const keep = Math.min(FINALISTS, count / 2);
  const finalists = race(evaluator, starters, { ...stage(HEATS), keep, random, guess: guessFrom });
  const summits = finalists.map((start) =>
    climb(evaluator, planner, start, {
      guesses: Array.from({ length: CLIMBS.guesses }, () => guessFrom(finalists)),
      seed: randomSeed(random),
      horizon: stage(CLIMBS).horizon,
      until: evaluator.work + stage(CLIMBS).work / keep,
      temperature: 0,
      random,
    }),
  );
  const guess = (): Plan => guessFrom(summits);
  return race(evaluator, summits, { ...stage(FINAL), keep: 1, random, guess })[0];
}
