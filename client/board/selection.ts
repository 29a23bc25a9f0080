import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Box, Cell, Size } from '../../shared/life/board.ts';
import { boxOf, isWithin } from '../../shared/patterns/shape.ts';
import { clamp } from '../ui/clamp.ts';
import { copyText } from '../ui/clipboard.ts';
import type { Notice } from './notice.ts';
import type { BoardInput } from './scene.ts';
import type { SelectionMessage } from './sentences.ts';

/** A quarter turn clockwise, or a mirroring from left to right. */
export type Reshape = 'rotate' | 'flip';

type MaybeAsync = void | Promise<void>;

/** A selection's rectangle. Its id stays the same until it is put down. */
export interface Selected extends Box {
  readonly id: number;
}

/**
 * What the selection tools edit: a draft or a drawing. A change that is not possible throws, and
 * changes nothing. Once a selection has been moved or stepped it floats: it holds the cells that it
 * picked up, and no others, and what lies under it stays.
 */
export interface Selectable {
  readonly notice: Pick<Notice<SelectionMessage>, 'inform' | 'showError' | 'clear'>;
  /** Null on the unbounded plane. */
  size(): Size | null;
  boundsOfAll(): Box | null;
  move(from: Selected, to: Box, reshape: Reshape | null): MaybeAsync;
  /** Runs the selection's cells for one generation, as if they were alone. Gives their box; null if they die. */
  step(box: Selected): Box | null | Promise<Box | null>;
  clear(box: Selected): MaybeAsync;
  fill(box: Box): MaybeAsync;
  rleOf(box: Selected): Promise<string>;
  paste(text: string): MaybeAsync;
}

/** A drag in progress. It moves the box `moving`, or makes a new selection if that is null. */
interface Drag {
  readonly from: Cell;
  readonly to: Cell;
  readonly moving: Selected | null;
}

/**
 * A rectangular selection. It is made or moved by a drag, or by two presses, which works from the
 * keyboard too.
 */
export class Selection implements BoardInput {
  readonly box = signal<Selected | null>(null);
  readonly copied = signal<string | null>(null);
  /** The box to draw. During a drag it follows the pointer. */
  readonly shown = computed(() => {
    const drag = this.drag.value;
    return drag ? this.boxFor({ ...drag, to: this.pointed.value ?? drag.to }) : this.box.value;
  });
  private readonly drag = signal<Drag | null>(null);
  private isSecondPress = false;
  private stepping: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly cells: Selectable,
    private readonly pointed: ReadonlySignal<Cell | null>,
  ) {}

  begin(cell: Cell, erase: boolean): void {
    const box = this.box.value;
    if (erase) return box && isWithin(box, cell) ? this.clear() : this.deselect();
    this.isSecondPress = this.drag.value !== null;
    this.drag.value ??= { from: cell, to: cell, moving: box && isWithin(box, cell) ? box : null };
    this.extend(cell);
  }

  extend(to: Cell): void {
    this.drag.value &&= { ...this.drag.value, to };
  }

  end(): void {
    const drag = this.drag.value;
    if (!drag) return;
    const hasMoved = String(drag.from) !== String(drag.to);
    if (!hasMoved && !this.isSecondPress)
      return this.cells.notice.inform({ key: drag.moving ? 'press-destination' : 'press-corner' });
    this.cells.notice.clear();
    this.drag.value = null;
    if (!drag.moving) this.select(this.boxFor(drag));
    else if (hasMoved) this.moveTo(drag.moving, this.boxFor(drag), null);
  }

  cancel(): void {
    this.drag.value = null;
  }

  deselect(): void {
    this.drag.value = this.box.value = null;
  }

  selectAll(): void {
    this.deselect();
    this.select(this.cells.boundsOfAll());
  }

  reshape(how: Reshape): void {
    void this.withBox((box) => {
      // Rotate about the centre. Rounding towards zero makes four turns end where they began.
      const by = Math.trunc((box.width - box.height) / 2);
      const turned = { x: box.x + by, y: box.y - by, width: box.height, height: box.width };
      this.moveTo(box, how === 'rotate' ? turned : box, how);
    });
  }

  /** Steps take turns, since each needs the box that the last one gave. */
  step(): void {
    this.stepping = this.stepping.then(() =>
      this.withBox(async (box) => {
        const next = await this.cells.step(box);
        if (this.box.value === box) this.box.value = next && { ...next, id: box.id };
      }),
    );
  }

  clear(): void {
    void this.withBox((box) => this.cells.clear(box));
  }

  fill(): void {
    void this.withBox((box) => this.cells.fill(box));
  }

  copy(cuts: boolean): void {
    void this.withBox(async (box) => {
      this.copied.value = await this.cells.rleOf(box);
      const isCopied = await copyText(this.copied.value);
      if (cuts) await this.cells.clear(box);
      this.cells.notice.inform({ key: isCopied ? 'copied' : 'copied-here-only' });
    });
  }

  paste(): void {
    const text = this.copied.value;
    if (text) void this.attempt(() => this.cells.paste(text));
  }

  private select(box: Box | null): void {
    this.box.value = box && { ...box, id: Math.random() };
  }

  private boxFor({ from, to, moving }: Drag): Box {
    if (moving) return { ...moving, x: moving.x + to[0] - from[0], y: moving.y + to[1] - from[1] };
    const size = this.cells.size();
    return boxOf(
      [from, to].map(([x, y]): Cell =>
        size ? [clamp(x, 0, size.width - 1), clamp(y, 0, size.height - 1)] : [x, y],
      ),
    );
  }

  private moveTo(from: Selected, box: Box, reshape: Reshape | null): void {
    const to = (this.box.value = { ...box, id: from.id });
    void this.attempt(() => this.cells.move(from, to, reshape)).then((isDone) => {
      if (!isDone && this.box.value === to) this.box.value = from;
    });
  }

  private async withBox(work: (box: Selected) => MaybeAsync): Promise<void> {
    const box = this.box.value;
    this.cancel();
    if (box) await this.attempt(() => work(box));
  }

  private async attempt(work: () => MaybeAsync): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.cells.notice.showError(error);
      return false;
    }
  }
}
