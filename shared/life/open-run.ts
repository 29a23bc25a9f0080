// Runs a pattern as on a plane with no edge, on a grid that grows ahead of it. While a pattern is
// small and chaotic, this is several times as fast as HashLife.
import { type Board, type Cell } from './board.ts';
import { Engine } from './engine.ts';
import type { LifeRule } from './rule.ts';
import { liveBox, movedOnto } from './runs.ts';

/** The empty squares on each side of a new grid. A cell cannot cross them in fewer generations. */
const MARGIN = 384;

/** The grid is replaced once it is safe for fewer generations than this. */
const FEWEST_STEPS = 32;

/** In squares times generations. Up to this it takes a second or two at worst; beyond it HashLife tends to win. */
const MOST_WORK = 2 ** 35;

export interface OpenRun {
  /** The box of the live cells, and how far its corner has moved. */
  readonly board: Board;
  readonly move: Cell;
  readonly generation: number;
}

/** It stops early if all cells die, or if the rest would be too much work for a grid. */
export function runOpen(start: Board, rule: LifeRule, generations: number): OpenRun {
  let run: OpenRun = { board: start, move: [0, 0], generation: 0 };
  while (run.generation < generations && run.board.width > 0) {
    const [width, height] = [run.board.width, run.board.height].map((side) => side + 2 * MARGIN);
    if (width * height * generations > MOST_WORK || Math.max(width, height) > 8192) break;
    const grid = movedOnto({ width, height }, run.board, [MARGIN, MARGIN]);
    const engine = new Engine({ width, height, rule, edges: 'dead' }).load(grid, run.generation);
    let box = liveBox(grid);
    for (
      let safe = MARGIN;
      safe >= FEWEST_STEPS && engine.generation < generations && box.width > 0;
    ) {
      const until = Math.min(generations, engine.generation + safe);
      while (engine.generation < until && !engine.extinct) engine.step();
      box = liveBox(engine.board);
      safe = Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height);
    }
    const move: Cell = [run.move[0] + box.x - MARGIN, run.move[1] + box.y - MARGIN];
    run = {
      board: movedOnto(box, engine.board, [-box.x, -box.y]),
      move,
      generation: engine.generation,
    };
  }
  return run;
}
