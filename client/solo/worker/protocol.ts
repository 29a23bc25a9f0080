// What the page and its worker tell each other.
import type { Grid, Notes } from '../../../shared/formats/pattern.ts';
import type { FileMessage } from '../../../shared/formats/sentences.ts';
import type { Board, BySide, Cell, Side } from '../../../shared/life/board.ts';
import type { Cycle } from '../../../shared/life/cycle.ts';
import type { Rule } from '../../../shared/life/rule.ts';
import type { PlanePoint, Region } from '../../../shared/plane/plane.ts';
import type { Sample } from '../../board/Graph.tsx';
import type { Reshape } from '../../board/selection.ts';
import type { Picture, ViewRequest } from './viewport.ts';

/** The page's longest side of a grid. */
export const MAX_GRID_SIDE = 4096;

export interface Setup {
  /** Null for the unbounded plane. */
  readonly grid: Grid | null;
  readonly rule: Rule;
}

/** Generation 0 as it is stored: a grid's board, or the plane's cells as macrocell. */
export interface StoredDrawing extends Setup {
  readonly cells: Board | string;
  /** What the file that it came from said of it. */
  readonly notes?: Notes;
}

export type Edit =
  | {
      readonly kind: 'paint';
      readonly cells: readonly Cell[];
      readonly origin: PlanePoint;
      readonly ink: Side | null;
    }
  | { readonly kind: 'clear'; readonly region: Region | null }
  | { readonly kind: 'fill'; readonly region: Region }
  | { readonly kind: 'replace'; readonly board: Board; readonly at: PlanePoint }
  | {
      readonly kind: 'move';
      readonly from: Region;
      readonly to: PlanePoint;
      readonly reshape: Reshape | null;
    }
  | { readonly kind: 'setup'; readonly setup: Setup; readonly centres: boolean };

/** Where the page stands as it asks for something. */
export interface PageState {
  readonly generation: bigint;
  /** The same, unless it is on its way to another. */
  readonly targetGeneration: bigint;
  readonly view: ViewRequest;
}

/** A request to run for a moment. */
export interface RunRequest {
  /** The generation in view. */
  readonly from: bigint;
  /** Null for as far as there is time for, in steps of `stride`. */
  readonly target: bigint | null;
  readonly stride: bigint;
  /** A run stops where the board's settled shows. Going to a generation stops only at a death. */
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
  /** Each is set from the generation at which it was found. */
  readonly settled: Settling | null;
  readonly edgeReachedAt: number | null;
}

export interface Display extends RunState {
  readonly picture: Picture;
}

/** The answer to anything that gives a new generation 0. */
export interface EditResult {
  /** Tells drawings apart, for as long as the page is open. */
  readonly key: string;
  readonly storedDrawing: StoredDrawing;
  readonly isBlank: boolean;
  readonly display: Display;
  /** The generation to go on to. */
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
  /** None if there are too many to draw as it floats. */
  readonly cells: readonly Cell[];
  readonly warnings: readonly FileMessage[];
}
