import { type Board, cloneBoard } from '../../../shared/life/board.ts';
import { type Cycle, CycleDetector } from '../../../shared/life/cycle.ts';
import { Engine } from '../../../shared/life/engine.ts';
import type { Edges, Rule } from '../../../shared/life/rule.ts';
import { touchesEdge } from '../../../shared/life/runs.ts';
import type { Sample } from '../../board/Graph.tsx';
import { Checkpoints } from './checkpoints.ts';

/** A checkpoint is saved after this much computing, which bounds the cost of a step back. */
const CHECKPOINT_MS = 60;
export const MAX_SAMPLES = 400;

/** How many boards of this size may be kept for stepping back, within 64 MB. */
function boardsToKeep({ blue, orange }: Board): number {
  return Math.min(200, Math.floor(2 ** 26 / (blue.byteLength + orange.byteLength)));
}

interface GridState extends Sample {
  readonly board: Board;
  /** The population so far, thinned out as it grows. */
  readonly samples: readonly Sample[];
  /** Null before the generation at which the cycle was detected. */
  readonly cycle: Cycle | null;
  readonly edgeReachedAt: number | null;
}

/** Simulates a grid, and can seek to any generation. */
export class Simulation {
  private readonly engine: Engine;
  private readonly detector: CycleDetector;
  private readonly checkpoints: Checkpoints<Board>;
  private samples: Sample[] = [];
  private sampleEvery = 1;
  /** The furthest generation that `observe` has seen. */
  private frontier = -1;
  private found: { readonly cycle: Cycle; readonly generation: number } | null = null;
  private edgeReachedAt = Infinity;
  private workedMs = 0;

  constructor(
    {
      board,
      rule,
      edges,
      seed,
    }: {
      readonly board: Board;
      readonly rule: Rule;
      readonly edges: Edges;
      readonly seed?: number;
    },
    private readonly now: () => number,
  ) {
    this.engine = new Engine({ width: board.width, height: board.height, rule, edges }).load(
      board,
      0,
      seed,
    );
    this.detector = new CycleDetector(this.engine);
    this.checkpoints = new Checkpoints(board, boardsToKeep(board));
    this.observe();
  }

  /**
   * The generation at which an advance from `from` must stop because the board is known to settle
   * there, or Infinity.
   */
  stopAfter(from: number, isRunning: boolean): number {
    const { found } = this;
    return found && (found.cycle.kind === 'dead' || (isRunning && from < found.generation))
      ? found.generation
      : Infinity;
  }

  /**
   * Moves towards a generation for about `ms`. It also stops where the board is first
   * found to be dead, still or cycling.
   */
  advance(target: number, ms: number): GridState {
    const { engine } = this;
    const started = this.now();
    const checkpoint = this.checkpoints.atOrBefore(
      BigInt(Math.min(target, Number.MAX_SAFE_INTEGER)),
    );
    if (target < engine.generation || checkpoint.generation > engine.generation) {
      engine.load(checkpoint.value, Number(checkpoint.generation), engine.seed);
    }
    this.skipWholeCycles(target);

    while (engine.generation < target) {
      engine.step();
      if (this.observe() || this.now() - started >= ms) break;
    }

    this.workedMs += this.now() - started;
    const board = cloneBoard(engine.board);
    if (this.workedMs >= CHECKPOINT_MS) {
      this.workedMs = 0;
      this.checkpoints.add({ generation: BigInt(engine.generation), value: board });
    }
    return this.describe(board);
  }

  /** Once a cycle is known, skips whole periods without stepping. */
  private skipWholeCycles(target: number): void {
    const { engine, found } = this;
    if (!found || !Number.isFinite(target) || engine.generation < found.cycle.since) return;
    engine.generation = target - ((target - engine.generation) % found.cycle.period);
  }

  /**
   * Records the current generation if it is new. Returns true if the board has just been found to
   * have settled.
   */
  private observe(): boolean {
    const { generation, world, board } = this.engine;
    if (generation <= this.frontier) return false;
    if (generation < this.edgeReachedAt && world.edges === 'dead' && touchesEdge(board))
      this.edgeReachedAt = generation;
    this.frontier = generation;
    if (generation - (this.samples.at(-1)?.generation ?? -Infinity) >= this.sampleEvery)
      this.samples.push(this.sample());
    if (this.samples.length > MAX_SAMPLES) {
      this.samples = this.samples.filter((_, index) => index % 2 === 0);
      this.sampleEvery *= 2;
    }
    const cycle = this.found ? null : this.detector.observe();
    if (cycle) this.found = { cycle, generation };
    return cycle !== null;
  }

  private sample(): Sample {
    const { generation, census } = this.engine;
    return { generation, blue: census.blue, orange: census.orange };
  }

  private describe(board: Board): GridState {
    const present = this.sample();
    const { found } = this;
    return {
      ...present,
      board,
      samples: [
        ...this.samples.filter(({ generation }) => generation < present.generation),
        present,
      ],
      cycle: found && present.generation >= found.generation ? found.cycle : null,
      edgeReachedAt: present.generation > this.edgeReachedAt ? this.edgeReachedAt : null,
    };
  }
}
