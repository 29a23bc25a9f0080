// How far a player may look ahead in a match. docs/learning.md gives the measurements behind it.
import { countCells, population } from '../life/board.ts';
import type { Position } from './position.ts';

/** How many test runs a round has in a rated match, and in any that the page starts but for practice. */
export const TEST_RUNS = 3;
export const MOST_TEST_RUNS = 20;

export interface LookAheadRules {
  /** Whether the page shows a draft's gain at all. */
  readonly forecast: boolean;
  /** How many test runs each player has a round; null for no limit. */
  readonly testRuns: number | null;
}

/** In practice the forecast follows the pointer. Elsewhere only a test run gives it. */
export function isPractice({ forecast, testRuns }: LookAheadRules): boolean {
  return forecast && testRuns === null;
}

/** Test runs are free on an empty board, since an opening can be prepared anywhere. */
export function areTestRunsFree({ board }: Position): boolean {
  return population(countCells(board)) === 0;
}
