// The types that pass between the solo page and its worker.
import type { Grid, Notes } from '../../../shared/formats/pattern.ts';
import type { FileMessage } from '../../../shared/formats/sentences.ts';
import type { Board, BySide, Cell, Side } from '../../../shared/life/board.ts';
import type { Cycle } from '../../../shared/life/cycle.ts';
import type { Rule } from '../../../shared/life/rule.ts';
import type { PlanePoint, Region } from '../../../shared/plane/plane.ts';
import type { Sample } from '../../board/Graph.tsx';
import type { Reshape } from '../../board/selection.ts';
import type { Picture, ViewportRequest } from './viewport.ts';

/** The longest side of a grid that the page allows. */
export const MAX_GRID_SIDE = 4096;

export interface Setup {
  /** Null for the unbounded plane. */
  readonly grid: Grid | null;
  readonly rule: Rule;
  /** The seed of P2life's coin. */
  readonly seed?: number;
}

/** A selection's rectangle. Its id stays the same for as long as it floats. */
export interface SelectedRegion extends Region {
  readonly id: number;
}

/** Generation 0 as it is stored: a grid's board, or the plane's cells as macrocell. */
export interface StoredDrawing extends Setup {
  readonly cells: Board | string;
  /** The name, author and comments of the file that it was imported from. */
  readonly notes?: Notes;
  /** The generation at which that file was saved, until the cells are edited. */
  readonly savedAt?: bigint;
}

export type Edit =
  | {
      readonly kind: 'paint';
      readonly cells: readonly Cell[];
      readonly origin: PlanePoint;
      readonly ink: Side | null;
    }
  | { readonly kind: 'clear'; readonly region: SelectedRegion | null }
  | { readonly kind: 'fill'; readonly region: Region; readonly ink: Side }
  | { readonly kind: 'step'; readonly region: SelectedRegion }
  | { readonly kind: 'replace'; readonly board: Board; readonly at: PlanePoint }
  | {
      readonly kind: 'move';
      readonly from: SelectedRegion;
      readonly to: PlanePoint;
      readonly reshape: Reshape | null;
    }
  | { readonly kind: 'setup'; readonly setup: Setup; readonly centres: boolean };

/** What the page shows at the time of a call. */
export interface PageState {
  readonly generation: bigint;
  /** The target of a seek in progress, and otherwise the same as `generation`. */
  readonly targetGeneration: bigint;
  readonly viewportRequest: ViewportRequest;
}

/** A request to advance for one time slice. */
export interface RunRequest {
  /** The generation in view. */
  readonly from: bigint;
  /** Null means as far as time allows, in steps of `stride`. */
  readonly target: bigint | null;
  readonly stride: bigint;
  /**
   * True for Run, which stops wherever the board is found to have settled. A seek stops only if all
   * cells die.
   */
  readonly isRunning: boolean;
}

export interface Settling extends Omit<Cycle, 'since'> {
  readonly since: bigint;
}

export interface RunState {
  readonly generation: bigint;
  readonly counts: BySide<bigint>;
  /** The population so far, thinned out as it grows. */
  readonly samples: readonly Sample[];
  /** These two are null before the generation at which they were detected. */
  readonly settled: Settling | null;
  readonly edgeReachedAt: number | null;
}

export interface Display extends RunState {
  readonly picture: Picture;
}

/** The result of any call that makes a new generation 0. */
export interface EditResult {
  /** The box of the cells that float, if any do. */
  readonly floating: Region | null;
  readonly storedDrawing: StoredDrawing;
  readonly isBlank: boolean;
  readonly display: Display;
  /** The generation that the page should seek to. */
  readonly resumeAt: bigint;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** A pattern that has been read, and can be opened or added. */
export interface ImportedPattern {
  readonly name: string | undefined;
  readonly rule: Rule;
  readonly hasGrid: boolean;
  readonly isEmpty: boolean;
  readonly width: number;
  readonly height: number;
  /** The cells to preview while it floats. Empty if there are too many to draw. */
  readonly cells: BySide<readonly Cell[]>;
  readonly warnings: readonly FileMessage[];
}
