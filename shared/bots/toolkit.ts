import { type BySide, type Cell, cellsOf, countCells } from '../life/board.ts';
import type { Turn } from '../match/placement.ts';
import { type Position, scoreOf } from '../match/position.ts';
import { positionAfter } from '../match/round.ts';

/** Every square on which the side may place, row by row. */
export function legalSquares({ legal, side }: Turn): Cell[] {
  return cellsOf(legal, side);
}

export interface SimulatedRound extends Position {
  readonly score: BySide<number>;
  readonly live: BySide<number>;
}

/** Plays the round out with your cells, and with a guess at the enemy's if you give one. */
export function simulate(
  turn: Turn,
  cells: readonly Cell[],
  enemy: readonly Cell[] = [],
  seed = 0,
): SimulatedRound {
  const { settings, position, side } = turn;
  const end = positionAfter(
    settings,
    position,
    { blue: enemy, orange: enemy, [side]: cells },
    seed,
  );
  return { ...end, score: scoreOf(settings, end), live: countCells(end.board) };
}
