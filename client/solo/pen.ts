import { computed, signal } from '@preact/signals';
import {
  type Board,
  type Cell,
  cloneBoard,
  isInside,
  setSquare,
  type Side,
  sideAt,
} from '../../shared/life/board.ts';
import { lineBetween, shifted } from '../../shared/patterns/shape.ts';
import type { BoardInput } from '../board/scene.ts';
import type { SoloSession } from './session.ts';

export type Tool = Side | 'erase' | 'select' | 'pan';

const DOUBLE_CLICK_MS = 500;

interface Stroke {
  readonly ink: Side | null;
  readonly cells: Cell[];
  last: Cell;
}

/** Draws on the board in view. A stroke is one undo step. */
export class Pen implements BoardInput {
  readonly tool = signal<Tool>('blue');
  /** The worker's latest board, plus the strokes that the worker has not applied yet. */
  readonly board = computed((): Board => {
    const { picture } = this.session.display.value;
    if (this.pending.value.length === 0) return picture.board;
    const [board, [left, top]] = [
      cloneBoard(picture.board),
      this.session.camera.cellOf(picture.at),
    ];
    for (const { ink, cells } of this.pending.value) {
      for (const [x, y] of shifted(cells, -left, -top))
        if (isInside(board, x, y)) setSquare(board, x, y, ink);
    }
    return board;
  });
  private readonly pending = signal<readonly Stroke[]>([]);
  private stroke: Stroke | null = null;
  private ink: Side = 'blue';
  private stamped: { cell: Cell; at: number } | null = null;

  constructor(private readonly session: SoloSession) {}

  /** The side that was last chosen to draw with. Orange exists only under the P2life rule. */
  get side(): Side {
    return this.session.setup.value.rule.kind === 'p2life' ? this.ink : 'blue';
  }

  choose(tool: Tool): void {
    this.tool.value = tool;
    if (tool === 'blue' || tool === 'orange') this.ink = tool;
  }

  /** A stamp has just been put down here, and the second half of a double click must not draw. */
  ignoreDoubleClickAt(cell: Cell): void {
    this.stamped = { cell, at: performance.now() };
  }

  begin(cell: Cell, erase: boolean): void {
    const { session } = this;
    const { at, shades } = session.display.value.picture;
    if (shades) return session.notice.warn({ key: 'zoom-to-draw' });
    const { stamped } = this;
    const isDouble =
      String(stamped?.cell) === String(cell) &&
      performance.now() - (stamped?.at ?? 0) < DOUBLE_CLICK_MS;
    if (!this.isOnBoard(cell) || isDouble) return;
    const [left, top] = session.camera.cellOf(at);
    const erases =
      erase ||
      this.tool.value === 'erase' ||
      sideAt(this.board.value, cell[0] - left, cell[1] - top) === this.side;
    this.stroke = { ink: erases ? null : this.side, cells: [], last: cell };
    this.pending.value = [...this.pending.value, this.stroke];
    session.playback.pause();
    this.extend(cell);
  }

  extend(cell: Cell): void {
    const { stroke } = this;
    // A zoom in mid-stroke can put the next square any distance away.
    if (!stroke || this.session.display.value.picture.shades) return;
    stroke.cells.push(...lineBetween(stroke.last, cell).filter((each) => this.isOnBoard(each)));
    stroke.last = cell;
    this.pending.value = [...this.pending.value];
  }

  end(): void {
    const { stroke, session } = this;
    this.stroke = null;
    if (!stroke) return;
    const { cells, ink } = stroke;
    session.report(
      session
        .edit({ kind: 'paint', cells, ink, origin: session.camera.pointOf([0, 0]) })
        .finally(() => this.forget(stroke)),
    );
  }

  cancel(): void {
    this.forget(this.stroke);
    this.stroke = null;
  }

  /** Adds cells by their coordinates on the plane, and not relative to the camera's anchor. */
  async add(cells: readonly Cell[]): Promise<void> {
    const { session } = this;
    await session.edit({ kind: 'paint', cells, ink: this.side, origin: [0n, 0n] });
    session.camera.fit();
  }

  private forget(stroke: Stroke | null): void {
    this.pending.value = this.pending.value.filter((each) => each !== stroke);
  }

  private isOnBoard(cell: Cell): boolean {
    const { grid } = this.session.setup.value;
    return !grid || isInside(grid, ...cell);
  }
}
