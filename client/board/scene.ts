import type { Board, Box, Cell, Side, Size } from '../../shared/life/board.ts';
import type { Camera } from './camera.ts';
import type { Shades } from './shades.ts';

export interface Marks {
  /** A side stands for its cells that are about to be born. */
  readonly kind: 'new' | 'wanted' | 'refused' | 'clash' | 'dying' | Side;
  readonly cells: readonly Cell[];
}

/** A camera with no board to keep in view. */
export interface FreeCamera {
  on(canvas: Size): Camera;
  moveTo(camera: Camera, canvas: Size): void;
  resize(canvas: Size): void;
  fit(): void;
}

/** What to draw. Boards are compared by identity, so a changed board must be a new object. */
export interface Scene {
  readonly board: Board;
  /** On the unbounded plane, the board or the shades are only a window, whose corner is `at`. */
  readonly plane?: {
    readonly camera: FreeCamera;
    readonly at: Cell;
    readonly shades: Shades | null;
  };
  readonly selection?: Box | null;
  readonly territory?: Board;
  /** The squares that a side may place on. They alone have a grid, and an outline in its colour. */
  readonly open?: Board;
  /** Areas with a caption, such as a zone whose cells are secret. */
  readonly captions?: readonly { readonly box: Box; readonly text: string }[];
  /** Cells that a click would place. */
  readonly ghost?: { readonly side: Side; readonly cells: readonly Cell[]; readonly fits: boolean };
  readonly marks?: readonly Marks[];
  /** Squares to mark with a plus in their side's colour, and with a minus. */
  readonly forecast?: { readonly better: Board; readonly worse: Board } | null;
  /** Cells to draw a frame round, such as a stamp that can be picked up. */
  readonly framed?: readonly Cell[];
  /** A few letters that float over some cells. */
  readonly tag?: { readonly cells: readonly Cell[]; readonly text: string };
  /** How long births and deaths take to ease from the board shown before. */
  readonly easeMs: number;
  /** Whether generations are following one another by themselves. */
  readonly running?: boolean;
  /** A square to single out, with its neighbours. */
  readonly explained?: Cell | null;
}

/** What the player does on the board. A stroke's squares may lie off the board. */
export interface BoardInput {
  /** `erase` is set for the secondary button. */
  begin(cell: Cell, erase: boolean): void;
  extend(cell: Cell): void;
  end(): void;
  /** The stroke turned out to be the start of a pinch. */
  cancel(): void;
}
