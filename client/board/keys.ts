import { type Box, type Cell, isInside } from '../../shared/life/board.ts';
import { isWithin } from '../../shared/patterns/shape.ts';
import { clamp } from '../ui/clamp.ts';
import type { BoardInput } from './scene.ts';

export const SHIFT_STEP = 5;

const MOVES: Partial<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The keys that act on the cursor's square: true to erase, false to place. */
const ERASES: Partial<Record<string, boolean>> = {
  Enter: false,
  ' ': false,
  Delete: true,
  Backspace: true,
};

export interface KeySurface {
  input(): BoardInput | null;
  /** The squares that the cursor may be on. */
  area(): Box;
  /** The middle of what is in view. */
  middle(): Cell;
  /** Called when the cursor moves to a square, and with null when it is hidden. */
  cursorMoved(cell: Cell | null, by: 'key' | 'focus'): void;
}

/** The keyboard's cursor on the board. It is shown while the canvas has the keyboard's focus. */
export class KeyboardCursor {
  private last: Cell | null = null;
  private shown = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly surface: KeySurface,
    signal: AbortSignal,
  ) {
    canvas.addEventListener('keydown', (event) => this.press(event), { signal });
    canvas.addEventListener(
      'focus',
      () => canvas.matches(':focus-visible') && this.moveBy([0, 0], 'focus'),
      { signal },
    );
    canvas.addEventListener('blur', () => this.hide(), { signal });
    canvas.addEventListener('pointerdown', () => this.hide(), { signal });
  }

  get cursor(): Cell | null {
    return this.shown ? this.last : null;
  }

  /**
   * Puts the hidden cursor on a square that was clicked, so that the arrow keys continue from
   * there.
   */
  startAt(cell: Cell): void {
    if (isWithin(this.surface.area(), cell)) this.last = cell;
  }

  /**
   * Resets the cursor to the middle, unless it is inside the area and not in its first or last
   * column.
   */
  bringInto(area: Box): void {
    const inner = { width: area.width - 2, height: area.height };
    if (this.last && isInside(inner, this.last[0] - area.x - 1, this.last[1] - area.y)) return;
    this.last = null;
    if (this.shown) this.moveBy([0, 0], 'focus');
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [move, erases] = [MOVES[event.key], ERASES[event.key]];
    if (!move && erases === undefined) return;
    event.preventDefault();
    // While the cursor is hidden, Enter only shows it, but Delete acts at once.
    const cursor = erases ? this.last : this.cursor;
    const input = this.surface.input();
    if (cursor && input && erases !== undefined) {
      input.begin(cursor, erases);
      input.end();
    }
    const [dx, dy] = move ?? [0, 0];
    const times = event.shiftKey ? SHIFT_STEP : 1;
    this.moveBy([dx * times, dy * times], 'key');
  }

  private moveBy([dx, dy]: Cell, by: 'key' | 'focus'): void {
    const area = this.surface.area();
    const [x, y] = this.last && isWithin(area, this.last) ? this.last : this.surface.middle();
    const within = (index: number, first: number, count: number): number =>
      clamp(index, first, first + count - 1);
    this.last = [within(x + dx, area.x, area.width), within(y + dy, area.y, area.height)];
    this.shown = true;
    this.surface.cursorMoved(this.last, by);
  }

  private hide(): void {
    if (!this.shown) return;
    this.shown = false;
    this.surface.cursorMoved(null, 'focus');
  }
}
