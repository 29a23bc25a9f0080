// How hard, and in what manner, each level searches. Effort is counted, never timed, so a seed always
// gives the same play. For levels 1, 3 and 6 that play was released, and may not change.
import type { Turn } from '../match/placement.ts';
import { type Level, levelNumber } from './bot.ts';

export interface Effort {
  /** In the evaluator's units. */
  readonly work: number;
  /** How many plans are improved, a power of two, and the share of the work spent on racing them. */
  readonly climbs: number;
  readonly raceShare: number;
  /** Nothing looks further, as reinforcements will have changed the board. */
  readonly reach: number;
  /** Whether a climb is judged against a pass, or against a guess at the enemy's draft. */
  readonly climbsAgainstPass: boolean;
  /** As for `climb`. */
  readonly temperature: number;
}

/** Levels 1 to 6: the work for an opening, and the climbs. */
const PLAIN = [
  [0, 1],
  [30_000, 1],
  [150_000, 2],
  [600_000, 2],
  [2_500_000, 4],
  [12_000_000, 16],
];

/** In those, a few reinforcements get less search than an opening. */
const REINFORCING_SHARE = 0.4;

/** Levels 7 and 8: the work for each move, and the climbs. */
const DEEP = [
  [4_000_000, 2],
  [64_000_000, 8],
];

/** An opening that must last this long unaided is a Duel's. It is the only move, so it gets more work. */
const LONG_ROUND = 60;
const LONG_OPENING_WORK = [48_000_000, 192_000_000];

/** The work for a move that is a long opening; null for any other. */
export function longOpeningWork(level: Level, { settings, round }: Turn): number | null {
  const rung = levelNumber(level);
  if (rung <= PLAIN.length || round > 1 || settings.generations < LONG_ROUND) return null;
  return LONG_OPENING_WORK[rung - PLAIN.length - 1];
}

export function effortFor(level: Level, { settings, round }: Turn): Effort {
  const rung = levelNumber(level);
  const isLast = round === settings.rounds;
  if (rung <= PLAIN.length) {
    const [work, climbs] = PLAIN[rung - 1];
    const share = round === 1 ? 1 : REINFORCING_SHARE;
    const reach = isLast ? Infinity : Math.ceil(settings.generations * 1.2);
    return { work: work * share, climbs, raceShare: 0.5, reach, climbsAgainstPass: false, temperature: 0 };
  }
  const [work, climbs] = DEEP[rung - PLAIN.length - 1];
  // A climb does best to look just to the round's end, and to leave the enemy to the race.
  const reach = isLast ? Infinity : settings.generations;
  return { work, climbs, raceShare: 0.1, reach, climbsAgainstPass: true, temperature: 10 };
}
