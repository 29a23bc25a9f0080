// Ranks a move among those that a person could find, on what its player could know.
import { quickDraft } from '../bots/search.ts';
import { type Cell, cloneBoard, setSquare } from '../life/board.ts';
import type { Random } from '../life/random.ts';
import type { Turn } from '../match/placement.ts';
import { lastGeneration } from '../match/settings.ts';
import { centreOf } from '../patterns/shape.ts';
import { type Stamp, STAMPS } from '../patterns/stamps.ts';
import { effectOf } from './effect.ts';
import type { Reply } from './forecast.ts';
import { type Facts, faultsOf, meritsOf } from './reasons.ts';
import { gainsAgainst, mean } from './replies.ts';
import { sampleCount } from './sample-count.ts';
import type { Reason, Verdict } from './sentences.ts';
import { sampleStampMoves } from './stamp-moves.ts';

/** A default Campaign, of so many generations, gets so many stamps for each move. */
const SAMPLES = { most: 600, usualGenerations: 180, fewest: 40 };
/** Each stamp meets this many of the replies. The best few then meet all, to pick the good stamp. */
const REPLIES_PER_SAMPLE = 4;
const FINALISTS = 12;
/** With this many cells to place, one stamp alone is no measure of a move. */
const SEVERAL_STAMPS = 12;
/** The map shows this share of the stamps. */
const MAPPED_SHARE = 0.15;

/** The least rank that earns each verdict. */
const VERDICT_RANKS = [
  ['excellent', 0.95],
  ['good', 0.8],
  ['fair', 0.5],
] as const;

/** A square of the map. `strength` is 1 for the best stamp, and falls towards 0 for the rest. */
export interface Spot {
  readonly cell: Cell;
  readonly strength: number;
}

export interface Judgement {
  /** The share of the sampled moves that it beats, a tie counting half. */
  readonly rank: number;
  /** What it was ranked among: single stamps, or whole drafts where the budget holds several. */
  readonly rivals: 'stamps' | 'drafts';
  readonly verdict: Verdict;
  readonly reason: Reason;
  /** The squares of lead that it gains over a pass, against likely replies. */
  readonly gain: number;
  /** The best of the sampled stamps, with its gain and the squares in its wake. It is null if no stamp fits. */
  readonly stamp: (Stamp & { readonly gain: number; readonly wake: number }) | null;
  /** The middles of the stamps that did best. */
  readonly map: readonly Spot[];
}

/** Puts down random stamps until the budget is spent. */
function randomStamps(turn: Turn, random: Random): Cell[] {
  const legal = cloneBoard(turn.legal);
  const draft: Cell[] = [];
  for (;;) {
    const rest = { ...turn, legal, budget: turn.budget - draft.length };
    const stamp = sampleStampMoves(rest, STAMPS, 1, random).at(0);
    if (!stamp) return draft;
    draft.push(...stamp.cells);
    for (const [x, y] of stamp.cells) setSquare(legal, x, y, null);
  }
}

function verdictOf(cells: readonly Cell[], rank: number, gain: number): Verdict {
  if (cells.length === 0) return 'passed';
  return VERDICT_RANKS.find(([, least]) => rank >= least)?.[0] ?? (gain < 0 ? 'harmful' : 'weak');
}

/** A good move is told its chief merit, and any other its chief fault. */
function reasonFor(verdict: Verdict, facts: Facts): Reason {
  const isGood = verdict === 'excellent' || verdict === 'good';
  return (isGood ? meritsOf(facts) : faultsOf(facts)).at(0) ?? { key: 'no-reason' };
}

export function judge(
  turn: Turn,
  cells: readonly Cell[],
  replies: readonly Reply[],
  random: Random,
): Judgement {
  const { most, usualGenerations, fewest } = SAMPLES;
  const generations = lastGeneration(turn.settings);
  const count = Math.max(fewest, sampleCount(most, usualGenerations, turn.position, generations));
  const gainsOf = gainsAgainst(turn, replies);
  const roughGain = (draft: readonly Cell[], index: number): number =>
    mean(gainsOf(draft, index * REPLIES_PER_SAMPLE, REPLIES_PER_SAMPLE));

  const stamps = sampleStampMoves(turn, STAMPS, count, random)
    .map((stamp, index) => ({ ...stamp, gain: roughGain(stamp.cells, index) }))
    .sort((a, b) => b.gain - a.gain);
  const [stamp = null] = stamps
    .slice(0, FINALISTS)
    .map((finalist) => ({ ...finalist, gain: mean(gainsOf(finalist.cells)) }))
    .sort((a, b) => b.gain - a.gain);
  const map = stamps
    .slice(0, Math.ceil(stamps.length * MAPPED_SHARE))
    .map(({ cells }, index, all) => ({ cell: centreOf(cells), strength: 1 - index / all.length }));

  const makeRival = stamp ? randomStamps : quickDraft;
  const rivals = stamp && turn.budget < SEVERAL_STAMPS ? 'stamps' : 'drafts';
  const rivalGains =
    rivals === 'stamps'
      ? stamps.map((each) => each.gain)
      : Array.from({ length: count >> 1 }, (_, index) => roughGain(makeRival(turn, random), index));
  const gain = mean(gainsOf(cells));
  const beaten = mean(rivalGains.map((rival) => (Math.sign(gain - rival) + 1) / 2));
  const rank = Math.round(beaten * 100) / 100;
  const verdict = verdictOf(cells, rank, gain);
  const good = effectOf(turn, stamp?.cells ?? []);
  const reason = reasonFor(verdict, { ...effectOf(turn, cells), turn, cells, good });
  return {
    rank,
    rivals,
    verdict,
    reason,
    gain,
    stamp: stamp && { ...stamp, wake: good.wake },
    map,
  };
}
