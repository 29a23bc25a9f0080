import { type BySide, type Cell, SIDES } from '../life/board.ts';
import { kernel, type KernelUser, kernelWords, acquireKernel } from '../life/kernel.ts';
import type { Position } from './position.ts';
import { RANGES, type Settings } from './settings.ts';

/**
 * A draft as separate pieces, such as stamps, so that a search need not flatten it for every
 * playout.
 */
export type Pieces = readonly (readonly Cell[])[];

/** Runs many pairs of drafts from one position. Each playout is one call of the kernel. */
export class Playouts implements KernelUser {
  /** The live cells and territory at the end of the last playout. */
  readonly live: BySide<number> = { blue: 0, orange: 0 };
  readonly territory: BySide<number> = { blue: 0, orange: 0 };
  /** How many cells the last playout placed, for both sides together. */
  placed = 0;
  private exchange = 0;

  constructor(
    private readonly settings: Settings,
    private readonly position: Position,
  ) {}

  get score(): BySide<number> {
    return this.settings.scoring === 'territory' ? this.territory : this.live;
  }

  /** Both drafts must be legal. */
  run(blue: Pieces, orange: Pieces, steps: number, seed: number): void {
    if (acquireKernel(this)) this.loadPosition();
    const words = kernelWords();
    const at = this.exchange;
    const blueEnd = writeCells(blue, words, at);
    const end = writeCells(orange, words, blueEnd);
    kernel().playOut(
      (blueEnd - at) / 2,
      (end - blueEnd) / 2,
      seed,
      this.position.generation,
      steps,
    );
    this.placed = (end - at) / 2;
    this.live.blue = words[at];
    this.live.orange = words[at + 1];
    this.territory.blue = words[at + 2];
    this.territory.orange = words[at + 3];
  }

  /** Playouts never change the position, so nothing needs copying out of the kernel. */
  leaveKernel(): void {}

  private loadPosition(): void {
    const { width, height, edges } = this.settings;
    const { board, territory } = this.position;
    this.exchange =
      kernel().startPlayouts(width, height, edges === 'wrap', 2 * RANGES.cells[1]) >> 2;
    for (const ofTerritory of [false, true]) {
      for (const [index, side] of SIDES.entries()) {
        kernelWords().set((ofTerritory ? territory : board)[side], this.exchange);
        kernel().importStartPlane(index, ofTerritory);
      }
    }
  }
}

function writeCells(pieces: Pieces, words: Int32Array, start: number): number {
  let at = start;
  for (const piece of pieces) {
    for (const cell of piece) {
      words[at++] = cell[0];
      words[at++] = cell[1];
    }
  }
  return at;
}
