import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Cell } from '../../shared/life/board.ts';
import { centredOn, centreOf, without } from '../../shared/patterns/shape.ts';
import { type Stamp, STAMPS } from '../../shared/patterns/stamps.ts';
import { stampsIn } from './stamps.ts';

/** A stamp that has been picked up. It stays in the draft until it is put down, in case time runs out. */
interface Lifted {
  readonly cells: readonly Cell[];
  /** The offset from the square that was pressed to the stamp's centre. */
  readonly offset: Cell;
  readonly toolBefore: Tool;
}

export type Tool =
  | { readonly kind: 'draw' | 'erase' | 'select' }
  | { readonly kind: 'stamp'; readonly stamp: Stamp; readonly lifted?: Lifted };

/** The current placing tool, and the square that it points at. */
export class ToolState {
  readonly tool = signal<Tool>({ kind: 'draw' });
  /** The square under the pointer, finger or cursor. */
  readonly pointed = signal<Cell | null>(null);
  private readonly pasted = signal<readonly Stamp[]>([]);
  /** The stamps in the draft, each with its cells on the board. */
  readonly placed = computed(() => stampsIn(this.draft.value, [...STAMPS, ...this.pasted.value]));

  constructor(
    private readonly draft: ReadonlySignal<readonly Cell[]>,
    private readonly budget: number,
  ) {}

  get stamp(): Stamp | null {
    const tool = this.tool.value;
    return tool.kind === 'stamp' ? tool.stamp : null;
  }

  /** Whether a press puts cells down. */
  get isPlacingTool(): boolean {
    return this.tool.value.kind === 'draw' || this.stamp !== null;
  }

  get lifted(): Lifted | null {
    const tool = this.tool.value;
    return (tool.kind === 'stamp' && tool.lifted) || null;
  }

  /**
   * The stamp that the one in hand would replace. If the draft is one stamp, and there is no budget
   * for a second, a press moves it.
   */
  get replaced(): Stamp | null {
    const { stamp, lifted, budget } = this;
    const only = this.placed.value.at(0);
    const { length } = this.draft.value;
    const isSecond = stamp && !lifted && only?.cells.length === length;
    return isSecond && length + stamp.cells.length > budget ? only : null;
  }

  /** The draft without the stamp that has been picked up, or that a press would replace. */
  get keptCells(): readonly Cell[] {
    const moving = this.lifted ?? this.replaced;
    return moving ? without(this.draft.value, moving.cells) : this.draft.value;
  }

  /** The draft with these cells added. They go last and in order, so that `stampsIn` can recognise them. */
  draftWith(cells: readonly Cell[]): Cell[] {
    return [...without(this.keptCells, cells), ...cells];
  }

  /** The placed stamp under the pointer, which a press would pick up. */
  get pointedStamp(): Stamp | null {
    return this.pointed.value && this.stampAt(this.pointed.value);
  }

  point(cell: Cell | null): void {
    if (String(cell) !== String(this.pointed.peek())) this.pointed.value = cell;
  }

  holdPasted(stamp: Stamp): void {
    if (stamp.cells.length > 1) this.pasted.value = [...this.pasted.value, stamp];
    this.tool.value = { kind: 'stamp', stamp };
  }

  /**
   * The placed stamp that a press on this square would pick up. Null if one is picked up already.
   */
  stampAt([x, y]: Cell): Stamp | null {
    if (!this.isPlacingTool || this.lifted) return null;
    const covers = ({ cells }: Stamp): boolean => cells.some((at) => at[0] === x && at[1] === y);
    return this.placed.value.find(covers) ?? null;
  }

  /** The cells that a press on a square would put down. */
  cellsAt([x, y]: Cell): Cell[] {
    const [dx, dy] = this.lifted?.offset ?? [0, 0];
    return this.stamp ? centredOn(this.stamp.cells, [x + dx, y + dy]) : [[x, y]];
  }

  /** `by` is the square that was pressed. */
  lift(stamp: Stamp, by: Cell): void {
    const [x, y] = centreOf(stamp.cells);
    const toolBefore = this.lifted?.toolBefore ?? this.tool.value;
    const lifted: Lifted = { cells: stamp.cells, offset: [x - by[0], y - by[1]], toolBefore };
    this.tool.value = { kind: 'stamp', stamp, lifted };
  }

  release(): void {
    if (this.lifted) this.tool.value = this.lifted.toolBefore;
  }

  reshape(change: (cells: readonly Cell[]) => Cell[]): void {
    const tool = this.tool.value;
    if (tool.kind === 'stamp')
      this.tool.value = { ...tool, stamp: { ...tool.stamp, cells: change(tool.stamp.cells) } };
  }
}
