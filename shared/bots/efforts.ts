// The search parameters of each level. Effort is measured in work units and never in time, so a
// seed always gives the same moves. The moves of levels 1, 3 and 6 are released and must not
// change.
import type { Turn } from '../match/placement.ts';
import { type Level, levelNumber } from './bot.ts';

export interface Effort {
  /** The budget for one move, in the units of `Evaluator.work`. */
  readonly work: number;
  /** How many plans are improved by hill climbing. It is a power of two, as `race` requires. */
  readonly climbs: number;
  /** The share of the work that is spent on choosing among the improved plans. */
  readonly raceShare: number;
  /** The most generations to look ahead. Later ones say little, since reinforcements will land. */
  readonly maxHorizon: number;
  /** Whether a climb is judged against a pass, or against a guess at the enemy's draft. */
  readonly climbsAgainstPass: boolean;
  /** The starting temperature of each climb; see `climb`. */
  readonly temperature: number;
}

/** For each of levels 1 to 6: the work for an opening, and the number of climbs. */
const LOWER_LEVELS = [
  [0, 1],
  [30_000, 1],
  [150_000, 2],
  [600_000, 2],
  [2_500_000, 4],
  [12_000_000, 16],
];

/** At levels 1 to 6, a round of reinforcements gets this share of an opening's work. */
const REINFORCING_SHARE = 0.4;

/** For each of levels 7 and 8: the work for any move, and the number of climbs. */
const UPPER_LEVELS = [
  [4_000_000, 2],
  [64_000_000, 8],
];

/**
 * An opening is long if its round has at least this many generations, as in a Duel. No
 * reinforcements come soon, so levels 7 and 8 give it more work.
 */
const LONG_ROUND = 60;
const LONG_OPENING_WORK = [48_000_000, 192_000_000];

/** The work for a long opening at level 7 or 8; null for any other move. */
export function longOpeningWork(level: Level, { settings, round }: Turn): number | null {
  const n = levelNumber(level);
  if (n <= LOWER_LEVELS.length || round > 1 || settings.generations < LONG_ROUND) return null;
  return LONG_OPENING_WORK[n - LOWER_LEVELS.length - 1];
}

export function effortFor(level: Level, { settings, round }: Turn): Effort {
  const n = levelNumber(level);
  const isLast = round === settings.rounds;
  if (n <= LOWER_LEVELS.length) {
    const [work, climbs] = LOWER_LEVELS[n - 1];
    const share = round === 1 ? 1 : REINFORCING_SHARE;
    const maxHorizon = isLast ? Infinity : Math.ceil(settings.generations * 1.2);
    return {
      work: work * share,
      climbs,
      raceShare: 0.5,
      maxHorizon,
      climbsAgainstPass: false,
      temperature: 0,
    };
  }
  const [work, climbs] = UPPER_LEVELS[n - LOWER_LEVELS.length - 1];
  // These levels play best if they look only to the round's end, and guess at the enemy's draft
  // only in the race.
  const maxHorizon = isLast ? Infinity : settings.generations;
  return { work, climbs, raceShare: 0.1, maxHorizon, climbsAgainstPass: true, temperature: 10 };
}
