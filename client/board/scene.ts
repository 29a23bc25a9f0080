import type { Spot } from '../../shared/analysis/judge.ts';
import type { Wake } from '../../shared/analysis/wake.ts';
import type { Board, Box, Cell, Side, Size } from '../../shared/life/board.ts';
import type { Camera } from './camera.ts';
import type { Shades } from './shades.ts';

export interface Marks {
  /** 'blue' and 'orange' mark cells of that side which are about to be born. */
  readonly kind: 'new' | 'wanted' | 'refused' | 'clash' | 'dying' | Side;
  readonly cells: readonly Cell[];
}

/** The camera of the unbounded plane, which has no edges to limit panning. */
export interface FreeCamera {
  cameraFor(canvas: Size): Camera;
  moveTo(camera: Camera, canvas: Size): void;
  resize(canvas: Size): void;
  fit(): void;
}

/** What to draw. Boards are compared by identity, so a changed board must be a new object. */
export interface Scene {
  readonly board: Board;
  /**
   * Set on the unbounded plane, where `board` or `shades` holds only a window whose top left corner
   * is `at`.
   */
  readonly plane?: {
    readonly camera: FreeCamera;
    readonly at: Cell;
    readonly shades: Shades | null;
  };
  readonly selection?: Box | null;
  readonly territory?: Board;
  /**
   * The squares that the player may place on. Only they get grid lines, and an outline in the
   * side's colour.
   */
  readonly legal?: Board;
  /** Areas with a caption, such as a zone whose cells are secret. */
  readonly captions?: readonly { readonly box: Box; readonly text: string }[];
  /** Cells that a click would place. */
  readonly ghost?: {
    readonly side: Side;
    readonly cells: readonly Cell[];
    /** Cells of the other side, in a pattern of two colours. */
    readonly rivals?: readonly Cell[];
    readonly fits: boolean;
  };
  readonly marks?: readonly Marks[];
  /** `better` squares get a plus in their side's colour, and `worse` squares a minus. */
  readonly forecast?: { readonly better: Board; readonly worse: Board } | null;
  /** The wakes of a side's placed stamps are faint, and that of the stamp being aimed is bold. */
  readonly wakes?: {
    readonly side: Side;
    readonly placed: readonly Wake[];
    readonly aimed: Wake | null;
  };
  /** The review's map of where stamps did well. */
  readonly spots?: readonly Spot[];
  /** Cells to draw a box around, such as a stamp that can be picked up. */
  readonly outlined?: readonly Cell[];
  /** A short label that floats over some cells. */
  readonly tag?: { readonly cells: readonly Cell[]; readonly text: string };
  /** How long births and deaths take to ease from the board shown before. */
  readonly easeMs: number;
  /** Whether the board is playing, as opposed to paused or being edited. */
  readonly running?: boolean;
  /** A square to highlight together with its neighbours. */
  readonly explained?: Cell | null;
}

/** What the player does on the board. A stroke's squares may lie off the board. */
export interface BoardInput {
  /** `erase` is set for the secondary button. */
  begin(cell: Cell, erase: boolean): void;
  extend(cell: Cell): void;
  end(): void;
  /** Undoes the stroke so far, because it turned out to be the start of a pinch. */
  cancel(): void;
}
