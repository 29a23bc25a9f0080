import { type Signal, signal } from '@preact/signals';
import {
  type Cell,
  cellsOf,
  isInside,
  setSquare,
  type Side,
  SIDES,
  sideAt,
} from '../../shared/life/board.ts';
import { clonePosition, emptyPosition, type Position } from '../../shared/match/position.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { lineBetween } from '../../shared/patterns/shape.ts';
import type { BoardInput } from '../board/scene.ts';
import { UndoHistory } from '../ui/undo-history.ts';
import { afterSetUp, lineOf, positionOf, type Study } from './study.ts';

/** What a stroke leaves on a square. With no side it is the eraser. */
export interface Brush {
  readonly side: Side | null;
  readonly isCell: boolean;
}

export const ERASER: Brush = { side: null, isCell: false };

function painted(position: Position, squares: readonly Cell[], { side, isCell }: Brush): Position {
  const changed = clonePosition(position);
  for (const [x, y] of squares.filter((square) => isInside(position.board, ...square))) {
    setSquare(changed.territory, x, y, side);
    // A live cell always stands on its own land, so land for one side removes the other's cell.
    if (isCell || sideAt(changed.board, x, y) !== side)
      setSquare(changed.board, x, y, isCell ? side : null);
  }
  return changed;
}

/** The position on a board of another size, which keeps its top left corner. */
function resized({ round, board, territory }: Position, settings: Settings): Position {
  let position = { ...emptyPosition(settings), round };
  for (const side of SIDES) {
    position = painted(position, cellsOf(territory, side), { side, isCell: false });
    position = painted(position, cellsOf(board, side), { side, isCell: true });
  }
  return position;
}

/** Sets up a position by hand. Each stroke is one undo step. */
export class PositionEditor implements BoardInput {
  readonly brush = signal<Brush>({ side: 'blue', isCell: true });
  readonly history = new UndoHistory<Study>();
  /** The stroke under way, with the position so far. */
  readonly stroke = signal<{ position: Position; last: Cell; brush: Brush } | null>(null);

  constructor(private readonly study: Signal<Study>) {}

  get settings(): Settings {
    return lineOf(this.study.value).settings;
  }

  begin(cell: Cell, erase: boolean): void {
    const brush = erase ? ERASER : this.brush.value;
    this.stroke.value = { position: positionOf(this.study.value), last: cell, brush };
    this.extend(cell);
  }

  extend(cell: Cell): void {
    if (!this.stroke.value) return;
    const { position, last, brush } = this.stroke.value;
    const squares = lineBetween(last, cell);
    this.stroke.value = { position: painted(position, squares, brush), last: cell, brush };
  }

  end(): void {
    if (this.stroke.value) this.replace(this.stroke.value.position);
    this.cancel();
  }

  cancel(): void {
    this.stroke.value = null;
  }

  replace(position: Position, settings = this.settings): void {
    this.history.push(this.study.value);
    this.study.value = afterSetUp(this.study.value, settings, position);
  }

  changeSettings(settings: Settings): void {
    this.replace(resized(positionOf(this.study.value), settings), settings);
  }

  undo(): void {
    this.study.value = this.history.undo(this.study.value);
  }

  redo(): void {
    this.study.value = this.history.redo(this.study.value);
  }
}
