import type { Grid } from '../../../shared/formats/pattern.ts';
import type { Board } from '../../../shared/life/board.ts';
import type { Rule } from '../../../shared/life/rule.ts';
import { liveBox } from '../../../shared/life/runs.ts';
import type { Plane } from '../../../shared/plane/plane.ts';
import { type Planes, planesOf } from './drawing.ts';
import type { Display, RunRequest } from './protocol.ts';
import { Simulation } from './simulation.ts';
import type { Picture, ViewportRequest } from './viewport.ts';

/**
 * The worker replies after about one display frame, so that the page can pause or seek promptly.
 */
export const SLICE_MS = 14;

/** The simulation of a drawing, on a grid or on the plane. It can seek to any generation. */
export interface Universe {
  /** Works for one time slice, and may stop short of the target. */
  advance(request: RunRequest, viewportRequest: ViewportRequest): Display;
  /** These two take a generation that the page has already shown. */
  cellsAt(generation: bigint): Planes;
  pictureAt(generation: bigint, viewportRequest: ViewportRequest): Picture;
  /** The planes that it references, which the garbage collector must keep. */
  planes(): Plane[];
}

function pictureOf(board: Board): Picture {
  const { x, y, width, height } = liveBox(board);
  const bounds =
    width > 0 ? { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) } : null;
  return { at: [0n, 0n], board, shades: null, fitted: null, bounds };
}

export function gridUniverse(start: Board, { edges }: Grid, rule: Rule, seed = 0): Universe {
  const simulation = new Simulation({ board: start, rule, edges, seed }, () => performance.now());
  const boardAt = (generation: bigint): Board => {
    for (;;) {
      const { board, generation: reached } = simulation.advance(Number(generation), Infinity);
      if (reached === Number(generation)) return board;
    }
  };
  return {
    advance({ from, target, isRunning }) {
      const wanted = Math.min(
        Number(target ?? Infinity),
        simulation.stopAfter(Number(from), isRunning),
      );
      const { generation, blue, orange, board, cycle, samples, edgeReachedAt } = simulation.advance(
        wanted,
        SLICE_MS,
      );
      return {
        generation: BigInt(generation),
        counts: { blue: BigInt(blue), orange: BigInt(orange) },
        settled: cycle && { ...cycle, since: BigInt(cycle.since) },
        samples,
        edgeReachedAt,
        picture: pictureOf(board),
      };
    },
    cellsAt: (generation) => planesOf(boardAt(generation)),
    pictureAt: (generation) => pictureOf(boardAt(generation)),
    planes: () => [],
  };
}
