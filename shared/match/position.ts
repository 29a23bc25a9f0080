import {
  type Board,
  type BySide,
  cloneBoard,
  countCells,
  makeBoard,
  otherSide,
  population,
  type Side,
  type Size,
} from '../life/board.ts';
import type { Settings } from './settings.ts';

/** A match at one moment. */
export interface Position {
  /** The last round revealed; 0 before the first. */
  readonly round: number;
  readonly generation: number;
  readonly board: Board;
  /** Each square belongs to the side whose cell last stood on it. */
  readonly territory: Board;
}

export function emptyPosition(size: Size): Position {
  return { round: 0, generation: 0, board: makeBoard(size), territory: makeBoard(size) };
}

/** Whether no cell has ever stood on the board, as before the first round of a match with no start. */
export function isUntouched({ territory }: Position): boolean {
  return population(countCells(territory)) === 0;
}

export function clonePosition({ round, generation, board, territory }: Position): Position {
  return { round, generation, board: cloneBoard(board), territory: cloneBoard(territory) };
}

/** Gives each square under a live cell to that cell's side. */
export function claimTerritory(territory: Board, { blue, orange }: Board): void {
  for (let word = 0; word < blue.length; word++) {
    territory.blue[word] = (territory.blue[word] & ~orange[word]) | blue[word];
    territory.orange[word] = (territory.orange[word] & ~blue[word]) | orange[word];
  }
}

export function scoreOf({ scoring }: Settings, position: Position): BySide<number> {
  return countCells(scoring === 'territory' ? position.territory : position.board);
}

/** How far a side's score is above the other's. */
export function leadOf(settings: Settings, position: Position, side: Side): number {
  const score = scoreOf(settings, position);
  return score[side] - score[otherSide(side)];
}
