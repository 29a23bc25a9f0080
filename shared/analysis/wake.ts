// A stamp's wake is the land that it would cover by the round's end on an empty board.
import { type Board, type Cell, cellsOf, isInside } from '../life/board.ts';
import type { Turn } from '../match/placement.ts';
import { emptyPosition, type Position } from '../match/position.ts';
import type { Playback } from '../match/round.ts';
import type { Settings } from '../match/settings.ts';
import { unopposed } from './forecast.ts';

type Point = readonly [x: number, y: number];

export interface Wake {
  /** The squares, in the side's own bit plane. */
  readonly land: Board;
  /** The stamp's centre of mass, and how far from that the land's lies. */
  readonly from: Point;
  readonly drift: Point;
}

/** Reveals the cells alone on an empty board, ready to be stepped. The board's edges still count. */
export function alone(turn: Turn, cells: readonly Cell[]): Playback {
  const onBoard = cells.filter((cell) => isInside(turn.settings, ...cell));
  return unopposed({ ...turn, position: emptyPosition(turn.settings) }, onBoard);
}

/** The mean offset of some squares from a point. Where edges wrap, each is reached the short way. */
function meanOffset(squares: readonly Cell[], from: Point, settings: Settings): Point {
  const [x, y] = [settings.width, settings.height].map((length, axis) => {
    let sum = 0;
    for (const square of squares) {
      const offset = square[axis] - from[axis];
      sum += settings.edges === 'wrap' ? offset - length * Math.round(offset / length) : offset;
    }
    return sum / Math.max(1, squares.length);
  });
  return [x, y];
}

/** `end` is where `alone` has got to at the round's end. */
export function wakeAt({ settings, side }: Turn, cells: readonly Cell[], end: Position): Wake {
  const from = meanOffset(cells, [0, 0], { ...settings, edges: 'dead' });
  const land = end.territory;
  return { land, from, drift: meanOffset(cellsOf(land, side), from, settings) };
}

export function wakeOf(turn: Turn, cells: readonly Cell[]): Wake {
  return wakeAt(turn, cells, alone(turn, cells).finishRound());
}

/** The wake as bots get it: a list of squares, row by row. */
export function wakeSquares(turn: Turn, cells: readonly Cell[]): Cell[] {
  return cellsOf(alone(turn, cells).finishRound().territory, turn.side);
}
