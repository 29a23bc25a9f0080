import {
  type Board,
  type BySide,
  copyBoard,
  makeBoard,
  mergeSides,
  population,
  type Side,
  SIDES,
  type Size,
} from './board.ts';
import { releaseKernel, kernel, type KernelUser, kernelWords, acquireKernel } from './kernel.ts';
import type { Edges, Rule } from './rule.ts';

/** Everything about a board's surroundings that decides how it evolves. */
export interface World extends Size {
  readonly rule: Rule;
  readonly edges: Edges;
}

interface Census extends Readonly<BySide<number>> {
  /** Equal boards have equal hashes, but different boards can collide. */
  readonly hash: number;
}

/**
 * A JavaScript copy of one of the kernel's boards. It is stale if the kernel's has changed since.
 */
interface BoardCopy {
  readonly board: Board;
  stale: boolean;
  readonly totals: { blue: number; orange: number; hash: number };
}

/** These flags of a step's report must match those in kernel/grid.ts. */
const INHABITED = 2;
const COIN_FLIPPED = 4;
const NEAR_EDGE = 128;

/**
 * Runs a rule on a board. The board stays in the kernel for as long as no other engine steps, and
 * is copied out only when it is asked for. So an engine holds nothing that must be freed.
 */
export class Engine {
  generation = 0;
  /** The seed of P2life's coin, which decides a birth that both sides claim. */
  seed = 0;
  /** Whether the last step flipped a coin. */
  flipped = false;
  /** Whether the last step changed one of the tiles, of 128×32 squares, that lie along the edges. */
  nearsEdge = false;
  private front: BoardCopy;
  private back: BoardCopy;
  /** Whether the last step saw a live cell. If not, only a census can tell whether all are dead. */
  private sawLife = false;
  private readonly sides: readonly Side[];
  /** The offset, in words, of the buffer through which bit planes enter and leave the kernel. */
  private exchange = 0;
  private readonly user: KernelUser = {
    leaveKernel: () => {
      this.refresh(this.front);
      this.refresh(this.back);
    },
  };

  constructor(readonly world: World) {
    this.front = { board: makeBoard(world), stale: false, totals: { blue: 0, orange: 0, hash: 0 } };
    this.back = { board: makeBoard(world), stale: false, totals: { blue: 0, orange: 0, hash: 0 } };
    this.sides = world.rule.kind === 'life' ? ['blue'] : SIDES;
  }

  /** The present board. It is the engine's own memory: clone it to keep it, and never write to it. */
  get board(): Board {
    return this.refresh(this.front);
  }

  /** The board before the last step. Like `board`, it is the engine's own memory. */
  get previous(): Board {
    return this.refresh(this.back);
  }

  /**
   * The board's cell counts and hash. The object is reused, so it is valid for only one more step.
   */
  get census(): Census {
    this.enterKernel();
    const at = kernel().takeCensus() >> 2;
    const { totals } = this.front;
    const words = kernelWords();
    totals.blue = words[at];
    totals.orange = words[at + 1];
    totals.hash = words[at + 2];
    return totals;
  }

  get extinct(): boolean {
    return !this.sawLife && population(this.census) === 0;
  }

  /** Starts again from a copy of `board`. */
  load(board: Board, generation = 0, seed = 0): this {
    const { width, height, rule } = this.world;
    if (board.width !== width || board.height !== height) {
      throw new RangeError(
        `A ${board.width}×${board.height} board cannot run in a ${width}×${height} world.`,
      );
    }
    releaseKernel(this.user);
    copyBoard(board, this.front.board);
    if (rule.kind === 'life') mergeSides(this.front.board);
    this.front.stale = this.back.stale = false;
    this.generation = generation;
    this.seed = seed | 0;
    this.flipped = this.nearsEdge = false;
    this.sawLife = false;
    return this;
  }

  step(): void {
    const { front, back } = this;
    this.enterKernel();
    const report = kernel().step(this.seed, ++this.generation);
    back.stale = true;
    this.front = back;
    this.back = front;
    this.flipped = (report & COIN_FLIPPED) !== 0;
    this.nearsEdge = (report & NEAR_EDGE) !== 0;
    this.sawLife = (report & INHABITED) !== 0;
  }

  /** Acquires the kernel, and loads this engine's board into it unless it is there already. */
  private enterKernel(): void {
    if (!acquireKernel(this.user)) return;
    const { width, height, edges, rule } = this.world;
    const { birth, survival } = rule.kind === 'life' ? rule : { birth: 0, survival: 0 };
    const wraps = edges === 'wrap';
    this.exchange =
      kernel().startEngine(width, height, wraps, this.sides.length, birth, survival) >> 2;
    this.sides.forEach((side, index) => {
      kernelWords().set(this.front.board[side], this.exchange);
      kernel().importPlane(index);
    });
  }

  private refresh(copy: BoardCopy): Board {
    const { board } = copy;
    if (!copy.stale) return board;
    copy.stale = false;
    this.sides.forEach((side, index) => {
      kernel().exportPlane(index, copy === this.back);
      board[side].set(kernelWords().subarray(this.exchange, this.exchange + board[side].length));
    });
    return board;
  }
}
