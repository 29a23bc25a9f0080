import { Evaluator } from '../bots/evaluator.ts';
import { chooseDraft } from '../bots/search.ts';
import { type Cell, otherSide } from '../life/board.ts';
import { randomSeed, seededRandom } from '../life/random.ts';
import { makeTurn, type Turn } from '../match/placement.ts';
import { sampleCount } from './sample-count.ts';

/** The size of each sample of enemy drafts: one picks the best candidate, and another scores it. */
const GUESSES = 32;
const CANDIDATES = 2;
const LONGEST_HORIZON = 200;

/**
 * A move earns a verdict by gaining at least this share of what the best move gains over a pass.
 */
const VERDICT_SHARES = [
  ['excellent', 0.85],
  ['good', 0.55],
  ['fair', 0.3],
  ['weak', 0],
] as const;

/** A loss of up to this many points is within the sampling error. */
const NEGLIGIBLE_LOSS = 5;

type Verdict = (typeof VERDICT_SHARES)[number][0] | 'harmful' | 'passed';

export interface Judgement {
  readonly verdict: Verdict;
  /** How many points worse the move is than `better`, by the bots' evaluator. */
  readonly loss: number;
  /** The best move found, which is the move that was played if none beat it. */
  readonly better: readonly Cell[];
}

function verdictOf(cells: readonly Cell[], gain: number, loss: number): Verdict {
  if (loss <= NEGLIGIBLE_LOSS) return 'excellent';
  if (cells.length === 0) return 'passed';
  return VERDICT_SHARES.find(([, share]) => gain >= share * (gain + loss))?.[0] ?? 'harmful';
}

/** Judges a move on what its player could know, without the enemy's real move or the real seed. */
export function judge(turn: Turn, cells: readonly Cell[]): Judgement {
  const { settings, position, side, round } = turn;
  const random = seededRandom(round);
  const horizon = Math.min(LONGEST_HORIZON, settings.generations);
  const evaluator = new Evaluator(turn);
  const enemy = makeTurn(settings, position, otherSide(side));
  const count = sampleCount(GUESSES, LONGEST_HORIZON, position, horizon);
  const makeScorer = (): ((draft: readonly Cell[]) => number) => {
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

  const scoreCandidate = makeScorer();
  const [{ draft: found }] = Array.from({ length: CANDIDATES }, () => {
    const draft = chooseDraft('level7', turn, random);
    return { draft, lead: scoreCandidate(draft) };
  }).sort((a, b) => b.lead - a.lead);
  // Score on a fresh sample, because the best candidate is overrated by the sample that picked it.
  const [passed, played, best] = [[], cells, found].map(makeScorer());
  const loss = Math.max(0, Math.round(best - played));
  return {
    verdict: verdictOf(cells, played - passed, loss),
    loss,
    better: loss > 0 ? found : cells,
  };
}
