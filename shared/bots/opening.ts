import { type Cell, otherSide } from '../life/board.ts';
import { pick, type Random, randomSeed } from '../life/random.ts';
import { isLegal, makeTurn, type Turn } from '../match/placement.ts';
import { mirrored } from '../patterns/shape.ts';
import { Evaluator } from './evaluator.ts';
import { type Plan, Planner } from './plans.ts';
import { climb, race } from './optimisers.ts';

/** The search starts from at most this many random plans, and from fewer if work is short. */
const MAX_STARTERS = 512;
const WORK_PER_STARTER = 150_000;
/** At most this many plans survive the first race and are improved by hill climbing. */
const FINALISTS = 16;

/** Each stage's share of the work, and how many generations it looks ahead. */
const QUALIFYING = { share: 0.15, horizon: 60 };
const CLIMBS = { share: 0.45, horizon: 25, guesses: 20 };
const FINAL = { share: 0.4, horizon: 200 };

/**
 * Chooses an opening that must last a long round without reinforcements, as in a Duel. A climb
 * against one guess at the enemy's draft overfits that guess, so plans are scored against many. The
 * guesses are variations of our own best plans, mirrored to the enemy's side, less any piece that a
 * start leaves no room for there.
 */
export function chooseLongOpening(turn: Turn, work: number, random: Random): Plan {
  const { width, height, generations } = turn.settings;
  const evaluator = new Evaluator(turn, 0);
  const planner = new Planner(turn, random);
  const enemy = makeTurn(turn.settings, turn.position, otherSide(turn.side));
  const guessFrom = (plans: readonly Plan[]): Plan => {
    const upsideDown = random() < 0.5;
    return planner
      .varied(pick(random, plans))
      .map((piece) =>
        mirrored(piece, width).map(([x, y]): Cell => [x, upsideDown ? height - 1 - y : y]),
      )
      .filter((piece) => piece.every((cell) => isLegal(enemy, cell)));
  };
  const stage = ({ share, horizon }: typeof QUALIFYING): { work: number; horizon: number } => ({
    work: work * share,
    horizon: Math.min(horizon, generations),
  });

  // A larger board costs more to step, so fewer plans start. The default board has 64 words.
  const affordable = (work / WORK_PER_STARTER) * (64 / turn.position.board.blue.length);
  const count = Math.min(MAX_STARTERS, 2 ** Math.max(2, Math.floor(Math.log2(affordable))));
  const starters = Array.from({ length: count }, (_, at) =>
    at % 2 === 0 ? planner.wall() : planner.fresh(),
  );
  const keep = Math.min(FINALISTS, count / 2);
  const finalists = race(evaluator, starters, {
    ...stage(QUALIFYING),
    keep,
    random,
    guess: guessFrom,
  });
  const improved = finalists.map((start) =>
    climb(evaluator, planner, start, {
      guesses: Array.from({ length: CLIMBS.guesses }, () => guessFrom(finalists)),
      seed: randomSeed(random),
      horizon: stage(CLIMBS).horizon,
      until: evaluator.work + stage(CLIMBS).work / keep,
      temperature: 0,
      random,
    }),
  );
  const guess = (): Plan => guessFrom(improved);
  return race(evaluator, improved, { ...stage(FINAL), keep: 1, random, guess })[0];
}
