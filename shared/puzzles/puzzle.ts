import { forecastOf, unopposed } from '../analysis/forecast.ts';
import { type Cell, countCells } from '../life/board.ts';
import type { Turn } from '../match/placement.ts';
import { without } from '../patterns/shape.ts';

/**
 * What is counted at the round's end.
 * - `land`: blue's squares. More is better.
 * - `hold`: orange's squares. Fewer is better.
 * - `gain`: how much greater blue's lead is than after a pass.
 * - `clear`: the cells spent on leaving no orange cell alive. Fewer is better.
 */
export type Goal = 'land' | 'hold' | 'gain' | 'clear';

/** Blue is to move, by the usual rules, and orange passes. */
export interface Puzzle {
  /** Progress is stored under it, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** The idea that it teaches. */
  readonly tip: string;
  readonly turn: Turn;
  readonly goal: Goal;
  /** The counts that earn one, two and three stars. */
  readonly stars: readonly [number, number, number];
  readonly solution: readonly Cell[];
}

export interface Attempt {
  /** Null if orange cells had to be cleared, and were not. */
  readonly count: number | null;
  readonly stars: number;
}

function countOf({ goal, turn }: Puzzle, cells: readonly Cell[]): number | null {
  if (goal === 'gain') return forecastOf(turn, cells).gain;
  const end = unopposed(turn, cells).finishRound();
  if (goal === 'clear') return countCells(end.board).orange === 0 ? cells.length : null;
  return countCells(end.territory)[goal === 'land' ? 'blue' : 'orange'];
}

/** Whether a count is as good as another, or better. Null is the worst. */
function isAtLeastAsGood(goal: Goal, count: number | null, other: number | null): boolean {
  if (count === null || other === null) return other === null;
  return goal === 'hold' || goal === 'clear' ? count <= other : count >= other;
}

export function attempt(puzzle: Puzzle, cells: readonly Cell[]): Attempt {
  const count = countOf(puzzle, cells);
  const earned = puzzle.stars.filter((needed) => isAtLeastAsGood(puzzle.goal, count, needed));
  return { count, stars: earned.length };
}

/** Whether a try is better than another, by the puzzle's goal. */
export function isBetter(puzzle: Puzzle, cells: readonly Cell[], other: readonly Cell[]): boolean {
  return !isAtLeastAsGood(puzzle.goal, countOf(puzzle, other), countOf(puzzle, cells));
}

/**
 * What to store after an attempt. Stars and count are compared apart, because the stored ones may
 * have been earned under other thresholds.
 */
export function bestOf(goal: Goal, stored: Attempt | undefined, latest: Attempt): Attempt {
  if (!stored) return latest;
  const { count } = isAtLeastAsGood(goal, latest.count, stored.count) ? latest : stored;
  return { count, stars: Math.max(stored.stars, latest.stars) };
}

/** Whether a try has most of the solution's cells. Adding a cell, or moving one, does not hide that. */
export function copiesSolution({ solution }: Puzzle, cells: readonly Cell[]): boolean {
  return without(solution, cells).length < solution.length / 2;
}
