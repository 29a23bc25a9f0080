// Why a move did badly or well. docs/learning.md measures how each reason goes with a move's rank.
import { type Cell, otherSide } from '../life/board.ts';
import type { Turn } from '../match/placement.ts';
import { R_PENTOMINO } from '../patterns/stamps.ts';
import type { Effect } from './effect.ts';
import type { Reason } from './sentences.ts';

/** Fewer squares than this are not worth a mention. */
const NOTABLE = 20;

/** A move that meets its own side's cells within this many generations has not got going yet. */
const EARLY_GENERATIONS = 10;

export interface Facts extends Effect {
  readonly turn: Turn;
  readonly cells: readonly Cell[];
  /** What the good stamp does. */
  readonly good: Effect;
}

function holding(reasons: readonly (Reason | false)[]): Reason[] {
  return reasons.filter((reason) => reason !== false);
}

/** All that is wrong with a move, the most telling first. */
export function faultsOf(facts: Facts): Reason[] {
  const { turn, cells, forecast, diedAt, hitOwnAt, wake, ownLand, threatened, good } = facts;
  const { side, settings } = turn;
  const unused = turn.budget - cells.length;
  const isLand = settings.scoring === 'territory';
  const landOf = ({ newLand, enemyLand, held }: Effect): number => newLand + enemyLand + held;
  const [squares, goodSquares] = [facts, good].map(landOf);
  return holding([
    cells.length === 0 && { key: 'passed' },
    diedAt !== null && diedAt <= settings.generations / 2 && { key: 'died', generation: diedAt },
    unused >= R_PENTOMINO.cells.length && { key: 'unused', unused },
    isLand &&
      wake >= NOTABLE &&
      ownLand >= 0.75 * wake &&
      squares < NOTABLE && { key: 'own-land', side, ownLand, wake },
    // Meeting its own cells is a fault only if the move then falls well short of its wake.
    hitOwnAt !== null &&
      hitOwnAt <= EARLY_GENERATIONS &&
      forecast < (wake - ownLand) / 2 && { key: 'hit-own', side, generation: hitOwnAt },
    isLand &&
      facts.held === 0 &&
      good.held >= NOTABLE && { key: 'open-front', side, enemy: otherSide(side), threatened },
    isLand &&
      goodSquares >= NOTABLE &&
      squares <= goodSquares / 2 && { key: 'little-land', squares, goodSquares },
  ]);
}

/** All that is good about a move, the most valuable first. */
export function meritsOf({ turn, newLand, enemyLand, held, forecast }: Facts): Reason[] {
  const { side, settings } = turn;
  if (settings.scoring !== 'territory')
    return holding([forecast >= NOTABLE && { key: 'more-cells', forecast }]);
  // A square that changes hands moves the lead by two.
  const merits: [worth: number, Reason][] = [
    [newLand, { key: 'new-land', newLand }],
    [2 * enemyLand, { key: 'enemy-land', enemy: otherSide(side), enemyLand }],
    [2 * held, { key: 'held-front', side, held }],
  ];
  return merits
    .filter(([worth]) => worth >= NOTABLE)
    .sort(([a], [b]) => b - a)
    .map(([, reason]) => reason);
}
