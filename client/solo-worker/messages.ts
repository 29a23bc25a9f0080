// What the page and its worker tell each other.
import type { Board, BySide, Cell, Side } from '../../shared/life/board.ts';
import type { Grid, Notes } from '../../shared/formats/pattern.ts';
import type { Cycle } from '../../shared/life/cycle.ts';
import type { Rule } from '../../shared/life/rule.ts';
import type { Place, Region } from '../../shared/plane/plane.ts';
import type { Sample } from '../board/Graph.tsx';
import type { Reshape } from '../board/selection.ts';
import type { Look, Picture } from './viewport.ts';

/** The page's longest side of a grid. */
export const LONGEST_GRID = 4096;

export interface Setup {
  /** Null for the unbounded plane. */
  readonly grid: Grid | null;
  readonly rule: Rule;
}

/** Generation 0 as it is stored: a grid's board, or the plane's cells as macrocell. */
export interface Packed extends Setup {
  readonly cells: Board | string;
  /** What the file that it came from said of it. */
  readonly notes?: Notes;
}

export type Edit =
  | {
      readonly kind: 'paint';
      readonly cells: readonly Cell[];
      readonly origin: Place;
      readonly ink: Side | null;
    }
  | { readonly kind: 'clear'; readonly region: Region | null }
  | { readonly kind: 'fill'; readonly region: Region }
  | { readonly kind: 'replace'; readonly board: Board; readonly at: Place }
  | {
      readonly kind: 'move';
      readonly from: Region;
      readonly to: Place;
      readonly reshape: Reshape | null;
    }
  | { readonly kind: 'setup'; readonly setup: Setup; readonly centres: boolean };

/** Where the page stands as it asks for something. */
export interface PageState {
  readonly generation: bigint;
  /** The same, unless it is on its way to another. */
  readonly heading: bigint;
  readonly look: Look;
}

/** A request to run for a moment. */
export interface RunRequest {
  /** The generation in view. */
  readonly from: bigint;
  /** Null for as far as there is time for, in steps of `stride`. */
  readonly target: bigint | null;
  readonly stride: bigint;
  /** A run stops where the board's fate shows. Going to a generation stops only at a death. */
  readonly isRunning: boolean;
}

export interface Fate extends Omit<Cycle, 'since'> {
  readonly since: bigint;
}

export interface RunState {
  readonly generation: bigint;
  readonly counts: BySide<bigint>;
  /** The population so far, thinned out as it grows. */
  readonly samples: readonly Sample[];
  /** Each is set from the generation at which it was found. */
  readonly fate: Fate | null;
  readonly edgeReachedAt: number | null;
}

export interface Shown extends RunState {
  readonly picture: Picture;
}

/** The answer to anything that gives a new generation 0. */
export interface Changed {
  /** Tells drawings apart, for as long as the page is open. */
  readonly key: string;
  readonly packed: Packed;
  readonly isBlank: boolean;
  readonly shown: Shown;
  /** The generation to go on to. */
  readonly resumeAt: bigint;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** A pattern that has been read, and can be opened or added. */
export interface Held {
  readonly name: string | undefined;
  readonly rule: Rule;
  readonly namesGrid: boolean;
  readonly isEmpty: boolean;
  readonly width: number;
  readonly height: number;
  /** None if there are too many to draw as it floats. */
  readonly cells: readonly Cell[];
  readonly warnings: readonly string[];
}
