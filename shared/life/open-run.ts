// Runs a pattern as on a plane with no edge, on a grid that grows ahead of it. While a pattern is
// small and chaotic, this is several times as fast as HashLife.
import { type Board, type Cell, population } from './board.ts';
import { Engine } from './engine.ts';
import type { LifeRule } from './rule.ts';
import { liveBox, movedOnto } from './runs.ts';

/** A grid's sides are multiples of this, so that no tile along its edge is a thin one. */
const TILE = 128;

/** The empty squares on each side of a new grid. */
const MARGIN = 3 * TILE;

/** In squares times generations. Up to this it takes a second or two at worst; beyond it HashLife tends to win. */
const MOST_WORK = 2 ** 35;
const LONGEST_SIDE = 8192;

export interface OpenRun {
  readonly generation: number;
  /** Null if no step was taken. */
  readonly population: number | null;
  /** The box of the live cells, and how far its corner has moved. */
  readonly cells: () => { readonly board: Board; readonly move: Cell };
}

/** It stops early if all cells die, or if the rest would be too much work for a grid. */
export function runOpen(start: Board, rule: LifeRule, generations: number): OpenRun {
  let run: OpenRun = {
    generation: 0,
    population: null,
    cells: () => ({ board: start, move: [0, 0] }),
  };
  while (run.generation < generations) {
    const { board, move } = run.cells();
    const [width, height] = [board.width, board.height].map(
      (side) => Math.ceil(side / TILE) * TILE + 2 * MARGIN,
    );
    const isTooLarge =
      width * height * generations > MOST_WORK || Math.max(width, height) > LONGEST_SIDE;
    if (board.width === 0 || isTooLarge) break;
    const engine = new Engine({ width, height, rule, edges: 'dead' });
    engine.load(movedOnto(engine.world, board, [MARGIN, MARGIN]), run.generation);
    do engine.step();
    while (engine.generation < generations && !engine.nearsEdge && !engine.extinct);
    run = {
      generation: engine.generation,
      population: population(engine.census),
      cells() {
        const box = liveBox(engine.board);
        return {
          board: movedOnto(box, engine.board, [-box.x, -box.y]),
          move: [move[0] + box.x - MARGIN, move[1] + box.y - MARGIN],
        };
      },
    };
  }
  return run;
}
