import { Evaluator } from '../bots/evaluator.ts';
import { chooseDraft } from '../bots/search.ts';
import { type Cell, otherSide } from '../life/board.ts';
import { randomSeed, seededRandom } from '../life/random.ts';
import { makeTurn, type Turn } from '../match/placement.ts';
import { sampleCount } from './sample-count.ts';

/** How many enemy drafts choose among the candidates, and how many others then measure. */
const GUESSES = 32;
const CANDIDATES = 2;
const LONGEST_HORIZON = 200;

/** Each verdict needs this share of what the better move gains over passing. */
const SHARES = [
  ['excellent', 0.85],
  ['good', 0.55],
  ['fair', 0.3],
  ['weak', 0],
] as const;

/** A loss of so few points is within the error of the guesses. */
const SLIGHT = 5;

type Verdict = (typeof SHARES)[number][0] | 'harmful' | 'passed';

export interface Judgement {
  readonly verdict: Verdict;
  /** The points that the move gave away beside `better`, as a bot counts them. */
  readonly loss: number;
  /** The move itself, if none better was found. */
  readonly better: readonly Cell[];
}

function verdictOf(cells: readonly Cell[], gain: number, loss: number): Verdict {
  if (loss <= SLIGHT) return 'excellent';
  if (cells.length === 0) return 'passed';
  return SHARES.find(([, share]) => gain >= share * (gain + loss))?.[0] ?? 'harmful';
}

/** Judges a move by the turn alone, so neither the enemy's real move nor the real seed plays a part. */
export function judge(turn: Turn, cells: readonly Cell[]): Judgement {
  const { settings, position, side, round } = turn;
  const random = seededRandom(round);
  const horizon = Math.min(LONGEST_HORIZON, settings.generations);
  const evaluator = new Evaluator(turn);
  const enemy = makeTurn(settings, position, otherSide(side));
  const count = sampleCount(GUESSES, LONGEST_HORIZON, position, horizon);
  const newMeasure = (): ((draft: readonly Cell[]) => number) => {
    const guesses = Array.from({ length: count }, () => ({
      plan: [chooseDraft('medium', enemy, random)],
      seed: randomSeed(random),
    }));
    return (draft) =>
      guesses.reduce(
        (sum, { plan, seed }) => sum + evaluator.lead([draft], plan, horizon, seed),
        0,
      ) / count;
  };

  const choosing = newMeasure();
  const [{ draft: found }] = Array.from({ length: CANDIDATES }, () => {
    const draft = chooseDraft('level7', turn, random);
    return { draft, lead: choosing(draft) };
  }).sort((a, b) => b.lead - a.lead);
  // New guesses, since the best of several always looks too good on those that chose it.
  const [passed, played, best] = [[], cells, found].map(newMeasure());
  const loss = Math.max(0, Math.round(best - played));
  return {
    verdict: verdictOf(cells, played - passed, loss),
    loss,
    better: loss > 0 ? found : cells,
  };
}
