// The shapes and the builder with which the chapters' puzzles are written.
import { FORECAST_SEED } from '../analysis/forecast.ts';
import { parseCoordinates } from '../formats/coordinates.ts';
import { bySide, type BySide } from '../life/board.ts';
import { makeTurn, type Turn } from '../match/placement.ts';
import { emptyPosition } from '../match/position.ts';
import { positionAfter } from '../match/round.ts';
import { parseSettings } from '../match/settings.ts';
import { cellsInPicture, shifted } from '../patterns/shape.ts';
import type { Puzzle } from './puzzle.ts';

export interface Chapter {
  readonly title: string;
  readonly puzzles: readonly Puzzle[];
}

// In a picture, `O` is a live cell and a space ends a row.
export const BLOCK = 'OO OO';
export const BEEHIVE = '.OO. O..O .OO.';
export const LOAF = '.OO. O..O .O.O ..O.';
export const BOAT = 'OO. O.O .O.';
export const POND = '.OO. O..O O..O .OO.';
export const BLINKER = 'OOO';
export const TOAD = '.OOO OOO.';
export const GLIDER_DOWN = '.O. O.. OOO';
export const GLIDER_UP = 'OOO O.. .O.';
export const SHIP = '.O..O O.... O...O OOOO.';
export const HEAVY_SHIP = '...OO.. .O....O O...... O.....O OOOOOO.';
export const R_RIGHT = 'OO. .OO .O.';
export const R_LEFT = '.OO OO. .O.';
export const PI_LEFT = 'OOO O.. OOO';
export const PI_RIGHT = 'OOO ..O OOO';
export const B_LEFT = '.OO OO. .OO ..O';
export const B_RIGHT = 'OO. .OO OO. O..';

/** A picture, with the place of its top left corner. */
type Piece = readonly [picture: string, x: number, y: number];

interface Layout extends Partial<BySide<readonly Piece[]>> {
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
function turnFrom({ after = 0, budget, generations, ...pieces }: Layout): Turn {
  const settings = parseSettings({ ...SIZE, rounds: 2, reinforcements: budget, generations });
  const placements = bySide((side) =>
    (pieces[side] ?? []).flatMap(([picture, x, y]) => shifted(cellsInPicture(picture, 'O'), x, y)),
  );
  const first = { ...settings, generations: after };
  const position = positionAfter(first, emptyPosition(SIZE), placements, FORECAST_SEED);
  return makeTurn(settings, { ...position, generation: generations }, 'blue');
}

interface Entry extends Layout, Omit<Puzzle, 'turn' | 'solution'> {
  readonly solution: string;
}

export function puzzle({ id, title, tip, goal, stars, solution, ...layout }: Entry): Puzzle {
  const cells = parseCoordinates(solution).map(({ cell }) => cell);
  return { id, title, tip, goal, stars, turn: turnFrom(layout), solution: cells };
}
