import { FORECAST_SEED, forecastOf, unopposed } from '../analysis/forecast.ts';
import { bySide, type BySide, type Cell, countCells } from '../life/board.ts';
import { makeTurn, type Turn } from '../match/placement.ts';
import { emptyPosition } from '../match/position.ts';
import { positionAfter } from '../match/round.ts';
import { parseSettings } from '../match/settings.ts';
import { cellsInPicture, shifted } from '../patterns/shape.ts';

/**
 * What is counted at the round's end: blue's squares, orange's squares, the forecast's gain, or the
 * cells that were spent on leaving no orange cell.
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

/** A picture, with the place of its top left corner. */
type Piece = readonly [picture: string, x: number, y: number];

export interface Layout extends Partial<BySide<readonly Piece[]>> {
  /** How many generations the pieces have run already. */
  readonly after?: number;
  readonly budget: number;
  readonly generations: number;
}

const SIZE = { width: 24, height: 16 };

/**
 * Builds a puzzle's turn. It is the second round of a match, so that blue may also place near its
 * own cells.
 */
export function turnFrom({ after = 0, budget, generations, ...pieces }: Layout): Turn {
  const settings = parseSettings({ ...SIZE, rounds: 2, reinforcements: budget, generations });
  const placements = bySide((side) =>
    (pieces[side] ?? []).flatMap(([picture, x, y]) => shifted(cellsInPicture(picture, 'O'), x, y)),
  );
  const first = { ...settings, generations: after };
  const position = positionAfter(first, emptyPosition(SIZE), placements, FORECAST_SEED);
  return makeTurn(settings, { ...position, generation: generations }, 'blue');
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
export function reaches(goal: Goal, count: number | null, other: number | null): boolean {
  if (count === null || other === null) return other === null;
  return goal === 'hold' || goal === 'clear' ? count <= other : count >= other;
}

export function attempt(puzzle: Puzzle, cells: readonly Cell[]): Attempt {
  const count = countOf(puzzle, cells);
  const earned = puzzle.stars.filter((needed) => reaches(puzzle.goal, count, needed));
  return { count, stars: earned.length };
}
