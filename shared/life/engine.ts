import { type Board, copyBoard, mergeSides, type Size } from './board.ts';
import { stepLifeTile } from './life-tile.ts';
import { stepP2lifeTile } from './p2life-tile.ts';
import type { Edges, Rule } from './rule.ts';
import { type Census, Sheet } from './sheet.ts';
import { CHANGED, COIN_FLIPPED, INHABITED, makeTiling, TILE_ROWS, type Tiling } from './tiles.ts';

/** Everything about a board's surroundings that decides how it evolves. */
export interface World extends Size {
  readonly rule: Rule;
  readonly edges: Edges;
}

/** A tile's entry in `due` has one bit for each of the coming three steps. */
const THIS_STEP = 1;
const NEXT_STEP = 2;
const STEP_AFTER = 4;

/**
 * Runs a rule on a board, allocating nothing per generation.
 *
 * It writes each generation over the one before last. If a tile and its neighbours are as they were
 * two generations ago, and no coin was flipped there, what it would write is there already. So
 * empty space, still lifes and period-2 oscillators cost nothing.
 */
export class Engine {
  generation = 0;
  /** Seeds the coin of P2life. */
  seed = 0;
  /** Whether the last step flipped a coin. */
  flipped = false;
  private readonly tiling: Tiling;
  private readonly due: Uint8Array;
  private readonly changedTiles: Int32Array;
  private front: Sheet;
  private back: Sheet;
  private sawLife = false;

  constructor(readonly world: World) {
    this.tiling = makeTiling(world, world.edges);
    this.front = new Sheet(world);
    this.back = new Sheet(world);
    this.due = new Uint8Array(this.front.stale.length);
    this.changedTiles = new Int32Array(this.due.length);
  }

  /** The present board. It is the engine's own memory: clone it to keep it, and never write to it. */
  get board(): Board {
    return this.front.board;
  }

  /** The board before the last step, on the same terms. */
  get previous(): Board {
    return this.back.board;
  }

  get census(): Census {
    return this.front.census();
  }

  get extinct(): boolean {
    if (this.sawLife) return false;
    const { blue, orange } = this.census;
    return blue + orange === 0;
  }

  /** Starts again from a copy of `board`. */
  load(board: Board, generation = 0, seed = 0): this {
    const { width, height, rule } = this.world;
    if (board.width !== width || board.height !== height) {
      throw new RangeError(
        `A ${board.width}×${board.height} board cannot run in a ${width}×${height} world.`,
      );
    }
    copyBoard(board, this.front.board);
    if (rule.kind === 'life') mergeSides(this.front.board);
    this.front.stale.fill(1);
    // Nothing is known of two generations ago until two have run.
    this.due.fill(THIS_STEP | NEXT_STEP);
    this.generation = generation;
    this.seed = seed | 0;
    this.flipped = false;
    this.sawLife = false;
    return this;
  }

  step(): void {
    const { front, back, due, changedTiles, seed } = this;
    const { columns, bands, rowStarts } = this.tiling;
    const { rule, height } = this.world;
    const generation = ++this.generation;
    let changes = 0;
    let reports = 0;

    for (let band = 0, tile = 0; band < bands; band++) {
      const top = band * TILE_ROWS;
      const bottom = Math.min(top + TILE_ROWS, height);
      for (let index = 0; index < columns.length; index++, tile++) {
        const steps = due[tile];
        if (steps === 0) continue;
        due[tile] = steps >> 1;
        if ((steps & THIS_STEP) === 0) continue;
        const column = columns[index];
        const report =
          rule.kind === 'life'
            ? stepLifeTile(
                front.planes.blue,
                back.planes.blue,
                rowStarts,
                column,
                top,
                bottom,
                rule,
              )
            : stepP2lifeTile(
                front.planes,
                back.planes,
                rowStarts,
                column,
                top,
                bottom,
                seed,
                generation,
              );
        reports |= report;
        if (report & CHANGED) changedTiles[changes++] = tile;
        if (report & COIN_FLIPPED) due[tile] |= STEP_AFTER >> 1;
      }
    }
    for (let change = 0; change < changes; change++) {
      back.stale[changedTiles[change]] = 1;
      this.wakeAround(changedTiles[change]);
    }

    this.front = back;
    this.back = front;
    this.flipped = (reports & COIN_FLIPPED) !== 0;
    this.sawLife = (reports & INHABITED) !== 0;
  }

  /** Always wraps: at a dead edge that wakes a tile needlessly, which is harmless. */
  private wakeAround(tile: number): void {
    const { due } = this;
    const stride = this.tiling.columns.length;
    const column = tile % stride;
    const west = column === 0 ? stride - 1 : -1;
    const east = column === stride - 1 ? 1 - stride : 1;
    for (let offset = -stride; offset <= stride; offset += stride) {
      const middle = (tile + offset + due.length) % due.length;
      due[middle + west] |= THIS_STEP;
      due[middle] |= THIS_STEP;
      due[middle + east] |= THIS_STEP;
    }
  }
}
