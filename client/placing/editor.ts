import { batch, computed } from '@preact/signals';
import { diesOut } from '../../shared/analysis/forecast.ts';
import type { Cell } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { fillAtRandom } from '../../shared/match/fill.ts';
import { isLegal, placementFault, type Turn } from '../../shared/match/placement.ts';
import {
  centreOf,
  distinct,
  flipped,
  lineBetween,
  rotated,
  sameCells,
  without,
} from '../../shared/patterns/shape.ts';
import type { BoardInput, Scene } from '../board/scene.ts';
import { Selection } from '../board/selection.ts';
import { MessageError } from '../ui/text.ts';
import { UndoHistory } from '../ui/undo-history.ts';
import { DraftForecast, showsForecast } from './draft-forecast.ts';
import type { DraftContext } from './draft-context.ts';
import { selectableDraft } from './draft-selection.ts';
import { Preview } from './preview.ts';
import { placingText } from './sentences.ts';
import { placesNear } from './stamps.ts';
import { placementRefusal, type PlacingState } from './status.ts';
import { type Tool, ToolState } from './tool-state.ts';

interface Stroke {
  readonly action: Tool['kind'] | 'lift';
  readonly before: readonly Cell[];
  readonly first: Cell;
  last: Cell;
}

const NO_CELLS: readonly Cell[] = [];

/** One turn's editing of a draft: strokes, stamps and undo. */
export class DraftEditor implements BoardInput {
  private readonly draft = computed(() => this.context.draft.value?.cells ?? NO_CELLS);
  readonly tools = new ToolState(this.draft);
  readonly history = new UndoHistory<readonly Cell[]>();
  readonly selection: Selection;
  readonly preview: Preview;
  readonly forecast: DraftForecast | null;
  readonly isDying = computed(() => this.diesOut(this.cells));
  /** The ghost: a preview of the cells that a press would place. */
  readonly ghost = computed((): Scene['ghost'] => {
    const { tools } = this;
    const cell = tools.pointed.value;
    if (!cell || !tools.isPlacingTool || this.locked || tools.stampAt(cell)) return;
    const cells = tools.cellsAt(cell);
    if (without(cells, tools.unliftedCells).length === 0) return;
    return { side: this.turn.side, cells, fits: this.fits(cells) };
  });
  isClosed = false;
  private stroke: Stroke | null = null;

  constructor(
    readonly context: DraftContext,
    readonly turn: Turn,
  ) {
    const withGhost = computed(() => {
      const ghost = this.ghost.value;
      return ghost?.fits && !this.preview.showing.value ? this.draftWith(ghost.cells) : null;
    });
    this.selection = new Selection(selectableDraft(this, context.notice), this.tools.pointed);
    this.preview = new Preview(turn, context);
    this.forecast =
      context.allowsForecast && canRunEngine()
        ? new DraftForecast(turn, this.draft, withGhost)
        : null;
  }

  get cells(): readonly Cell[] {
    return this.draft.value;
  }

  /**
   * Whether the player has asked to lock in. `context.lock` tells whether the server has confirmed
   * it.
   */
  get locked(): boolean {
    return this.context.draft.value?.locked ?? false;
  }

  get cellsLeft(): number {
    return this.turn.budget - this.cells.length;
  }

  get state(): PlacingState {
    const hasForecast = this.forecast !== null && showsForecast.value;
    return {
      turn: this.turn,
      cells: this.cells,
      lock: this.context.lock.value,
      stamp: this.tools.stamp,
      isStampLifted: this.tools.lifted !== null,
      preview: this.preview.showing.value,
      isDying: this.isDying.value,
      lookAhead: hasForecast ? 'forecast' : canRunEngine() ? 'test-run' : null,
    };
  }

  choose(tool: Tool): void {
    this.preview.stop();
    this.selection.deselect();
    this.tools.tool.value = tool;
  }

  /** Makes a pasted pattern the current stamp. The pattern parsers are loaded on first use. */
  async paste(text: string): Promise<void> {
    const { pastedStamp } = await import('./pasted-stamp.ts');
    this.tools.holdPasted(pastedStamp(text, this.turn));
    this.selection.deselect();
    this.preview.stop();
  }

  rotate(): void {
    this.reshapeStamp(rotated);
  }

  flip(): void {
    this.reshapeStamp(flipped);
  }

  /** Takes the stamp that has been picked up out of the draft. */
  removeLifted(): void {
    this.replace(this.tools.unliftedCells);
  }

  begin(cell: Cell, erase: boolean): void {
    if (this.locked) {
      const key = this.context.lock.value === 'locked' ? 'already-locked' : 'already-locking';
      return this.context.notice.warn({ key }, { key: 'unlock-first' });
    }
    const { tools } = this;
    if (erase && tools.lifted) return this.removeLifted();
    const { kind } = tools.tool.value;
    if (kind === 'select') return this.selection.begin(cell, erase);
    const pressed = erase ? null : tools.stampAt(cell);
    const onOwnCell = without([cell], this.cells).length === 0;
    const action = erase || (kind === 'draw' && onOwnCell) ? 'erase' : kind;
    if (pressed) tools.lift(pressed, cell);
    this.context.notice.clear();
    this.stroke = {
      action: pressed ? 'lift' : action,
      before: this.cells,
      first: cell,
      last: cell,
    };
    this.extend(cell);
  }

  extend(cell: Cell): void {
    if (!this.stroke) return this.selection.extend(cell);
    const line = lineBetween(this.stroke.last, cell);
    this.stroke.last = cell;
    if (this.stroke.action === 'erase') this.save(without(this.cells, line));
    if (this.stroke.action === 'draw') this.draw(line);
  }

  end(): void {
    const { stroke } = this;
    this.stroke = null;
    if (!stroke) return this.selection.end();
    const dragged = stroke.action === 'lift' && !sameCells([stroke.first], [stroke.last]);
    if ((stroke.action === 'stamp' || dragged) && this.tools.stamp)
      this.placeStamp(this.tools.cellsAt(stroke.last));
    if (!sameCells(stroke.before, this.cells)) this.history.push(stroke.before);
  }

  cancel(): void {
    this.selection.cancel();
    if (this.stroke) this.save(this.stroke.before);
    this.stroke = null;
  }

  /** Adds all of the cells, or throws and adds none. */
  add(cells: readonly Cell[]): void {
    this.replaceIfLegal([...this.cells, ...cells]);
  }

  /** Replaces the draft, or throws if the new one is not legal. */
  replaceIfLegal(cells: readonly Cell[]): void {
    if (this.locked) throw new MessageError(placingText, { key: 'unlock-first' });
    const joined = distinct(cells);
    const refusal = placementRefusal(this.turn, joined);
    if (refusal) throw refusal;
    this.replace(joined);
  }

  /** Replaces the draft, as one undo step. */
  replace(cells: readonly Cell[]): void {
    if (this.locked || sameCells(cells, this.cells)) return;
    this.context.notice.clear();
    this.history.push(this.cells);
    this.save(cells);
  }

  /** Spends the rest of the budget at random, on cells that last. With none left, it starts afresh. */
  fill(): void {
    const kept = this.cellsLeft > 0 ? this.cells : [];
    const fills = Array.from({ length: 4 }, () => fillAtRandom(this.turn, kept, Math.random));
    this.replace(fills.find((cells) => !this.diesOut(cells)) ?? fills[0]);
  }

  clear(): void {
    this.replace([]);
  }

  undo(): void {
    this.context.notice.clear();
    if (!this.locked) this.save(this.history.undo(this.cells));
  }

  redo(): void {
    this.context.notice.clear();
    if (!this.locked) this.save(this.history.redo(this.cells));
  }

  setLocked(locked: boolean): void {
    this.preview.stop();
    this.tools.release();
    this.selection.deselect();
    this.context.notice.clear();
    this.context.saveDraft({ cells: this.cells, locked });
  }

  close(): void {
    this.isClosed = true;
    this.preview.stop();
    this.forecast?.close();
  }

  /**
   * Rotates or flips the current stamp. One that was picked up is changed in place, unless the
   * pointer is on the board.
   */
  private reshapeStamp(reshape: (cells: readonly Cell[]) => Cell[]): void {
    const { tools } = this;
    this.preview.stop();
    tools.reshape(reshape);
    const { stamp, lifted } = tools;
    if (!stamp || !lifted || tools.pointed.value) return;
    const cells = placesNear(stamp.cells, centreOf(lifted.cells)).find(
      (nudged) =>
        this.fits(nudged) && without(nudged, tools.unliftedCells).length === nudged.length,
    );
    if (!cells) return this.context.notice.warn({ key: 'turned-does-not-fit' });
    batch(() => {
      this.replace(this.draftWith(cells));
      tools.lift({ ...stamp, cells }, centreOf(cells));
    });
  }

  /**
   * The draft with these cells added. They go last and in order, so that `stampsIn` can recognise
   * them.
   */
  private draftWith(cells: readonly Cell[]): Cell[] {
    return [...without(this.tools.unliftedCells, cells), ...cells];
  }

  private diesOut(cells: readonly Cell[]): boolean {
    return canRunEngine() && diesOut(this.turn, cells);
  }

  private fits(cells: readonly Cell[]): boolean {
    return placementFault(this.turn, this.draftWith(cells)) === null;
  }

  private draw(line: readonly Cell[]): void {
    const fresh = without(line, this.cells);
    const placed = fresh.filter((cell) => isLegal(this.turn, cell)).slice(0, this.cellsLeft);
    const refused = without(fresh, placed).slice(-1);
    this.save([...this.cells, ...placed]);
    if (refused.length === 0) return;
    const spent = { key: 'budget-spent', budget: this.turn.budget } as const;
    this.context.notice.warnAbout(refused, placementRefusal(this.turn, refused) ?? spent);
  }

  private placeStamp(cells: readonly Cell[]): void {
    const refusal = placementRefusal(this.turn, this.draftWith(cells));
    if (!refusal) return this.save(this.draftWith(cells));
    const illegal = cells.filter((cell) => !isLegal(this.turn, cell));
    const mayMeanMove = illegal.length === 0 && this.cells.length > 0 && !this.tools.lifted;
    if (mayMeanMove) this.context.notice.warn(refusal, { key: 'press-to-move' });
    else this.context.notice.warnAbout(illegal, refusal);
  }

  /**
   * This is one batch, or the forecast would see the new tool with the old draft and could record
   * that as the best try.
   */
  private save(cells: readonly Cell[]): void {
    batch(() => {
      this.preview.stop();
      this.tools.release();
      if (!this.locked && !sameCells(cells, this.cells))
        this.context.saveDraft({ cells, locked: false });
    });
  }
}
