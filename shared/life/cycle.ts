import { type Board, cloneBoard, population, sameBoard } from './board.ts';
import { Engine } from './engine.ts';

/** How a board settled: it died out, stood still or began to repeat. */
export interface Cycle {
  readonly kind: 'dead' | 'still' | 'cycle';
  readonly period: number;
  /** The first generation of the repeating part. */
  readonly since: number;
}

/**
 * Every period up to this is found. The detector holds hashes of at most twice as many generations.
 */
const LONGEST_PERIOD = 50_000;

/**
 * A period up to this is verified at once, on a scratch engine. A longer one is verified as the
 * main engine runs on, so that no single call takes long.
 */
const MAX_PERIOD_VERIFIED_AT_ONCE = 32;

/** Watches an engine for a board that repeats with no coin flip in between. */
export class CycleDetector {
  /**
   * These map a board's hash to its generation. Dropping `older` when `recent` fills bounds the
   * memory.
   */
  private recent = new Map<number, number>();
  private older = new Map<number, number>();
  private scratch: Engine | undefined;
  private candidate: { readonly cycle: Cycle; readonly board: Board; readonly due: number } | null =
    null;

  constructor(
    private readonly engine: Engine,
    private readonly memory = LONGEST_PERIOD,
  ) {}

  get remembered(): number {
    return this.recent.size + this.older.size;
  }

  /** Must be called once for every generation, including the first. */
  observe(): Cycle | null {
    const { generation, census, flipped, board } = this.engine;
    const live = population(census);
    if (live === 0) return { kind: 'dead', period: 1, since: generation };
    if (flipped) {
      this.recent.clear();
      this.older.clear();
      this.candidate = null;
    }
    if (this.candidate?.due === generation) {
      if (sameBoard(this.candidate.board, board)) return this.candidate.cycle;
      this.candidate = null;
    }

    // 32 bits of hash and 20 of population fit a double exactly.
    const key = (live % 2 ** 20) * 2 ** 32 + (census.hash >>> 0);
    const since = this.recent.get(key) ?? this.older.get(key);
    if (since !== undefined) {
      const period = generation - since;
      const cycle: Cycle = { kind: period === 1 ? 'still' : 'cycle', period, since };
      if (period > MAX_PERIOD_VERIFIED_AT_ONCE)
        this.candidate ??= { cycle, board: cloneBoard(board), due: generation + period };
      else if (this.repeatsAfter(period)) return cycle;
    }

    if (this.recent.size >= this.memory) {
      this.older = this.recent;
      this.recent = new Map();
    }
    this.recent.set(key, generation);
    return null;
  }

  /** Hashes can collide, so this runs one period on a copy and compares every square. */
  private repeatsAfter(period: number): boolean {
    const { world, board } = this.engine;
    const scratch = (this.scratch ??= new Engine(world)).load(board);
    for (let step = 0; step < period; step++) {
      scratch.step();
      if (scratch.flipped) return false;
    }
    return sameBoard(scratch.board, board);
  }
}
