import { batch, computed, type ReadonlySignal } from '@preact/signals';
import { diesOut, PASS } from '../../shared/analysis/forecast.ts';
import type { Cell } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { fillAtRandom } from '../../shared/match/fill.ts';
import { placementFault, type Turn } from '../../shared/match/placement.ts';
import { isUntouched } from '../../shared/match/position.ts';
import {
  centreOf,
  distinct,
  flipped,
  rotated,
  sameCells,
  without,
} from '../../shared/patterns/shape.ts';
import type { Scene } from '../board/scene.ts';
import { Selection } from '../board/selection.ts';
import { MessageError } from '../ui/text.ts';
import { UndoHistory } from '../ui/undo-history.ts';
import type { DraftContext } from './draft-context.ts';
import { selectableDraft } from './draft-selection.ts';
import { LiveForecast, showsForecast } from './live-forecast.ts';
import { Preview } from './preview.ts';
import { placingText } from './sentences.ts';
import { placesNear } from './stamps.ts';
import { placementRefusal, type PlacingState } from './status.ts';
import { Strokes } from './strokes.ts';
import { TestRuns } from './test-runs.ts';
import { type Tool, ToolState } from './tool-state.ts';
import { followWakes } from './wakes.ts';

/** A draft that leaves no trace after this many generations gets a warning. */
const SOON_GENERATIONS = 10;

const NO_CELLS: readonly Cell[] = [];

/** One turn's editing of a draft, with all that shows what it would do. */
export class DraftEditor {
  private readonly lifetime = new AbortController();
  private readonly draft = computed(() => this.context.draft.value?.cells ?? NO_CELLS);
  readonly history = new UndoHistory<readonly Cell[]>();
  readonly strokes: Strokes = new Strokes(this);
  readonly tools: ToolState;
  readonly selection: Selection;
  readonly preview: Preview;
  readonly testRuns: TestRuns;
  readonly forecast: LiveForecast | null = null;
  readonly wakes: ReadonlySignal<Scene['wakes']> | null = null;
  /** The draft's own test run, if it has had one. */
  readonly testedDraft = computed(() => this.testRuns.find(this.cells));
  readonly isDying = computed(() => this.diesOut(this.cells));
  /** The ghost: a preview of the cells that a press would place. */
  readonly ghost = computed((): Scene['ghost'] => {
    const { tools } = this;
    const cell = tools.pointed.value;
    if (!cell || !tools.isPlacingTool || this.locked || tools.stampAt(cell)) return;
    const cells = tools.cellsAt(cell);
    if (without(cells, tools.keptCells).length === 0) return;
    return { side: this.turn.side, cells, fits: this.fits(cells) };
  });

  constructor(
    readonly context: DraftContext,
    readonly turn: Turn,
  ) {
    const { signal: lifetime } = this.lifetime;
    const tools = (this.tools = new ToolState(this.draft, turn.budget));
    this.selection = new Selection(selectableDraft(this, context.notice), tools.pointed);
    this.preview = new Preview(turn, context);
    this.testRuns = new TestRuns(turn, context, this.preview, lifetime);
    if (!canRunEngine()) return;

    // A finger cannot hover, so a stamp that was just put down stays aimed until it has had a test run.
    const aimed = computed(() => {
      const justPlaced = this.testedDraft.value || this.locked ? null : tools.replaced;
      const carried = tools.stamp && this.ghost.value;
      return (carried ?? tools.lifted ?? tools.pointedStamp ?? justPlaced)?.cells ?? null;
    });
    this.wakes = followWakes(turn, tools.placed, aimed, lifetime);
    if (context.lookAhead !== 'live-forecast') return;
    const withGhost = computed(() => {
      const ghost = this.ghost.value;
      return ghost?.fits && !this.preview.showing.value ? tools.draftWith(ghost.cells) : this.cells;
    });
    this.forecast = new LiveForecast(turn, context.reply ?? PASS, withGhost, lifetime);
  }

  get isClosed(): boolean {
    return this.lifetime.signal.aborted;
  }

  /** Whether this is an opening with no cell yet, which can be neither tested nor played. */
  get isBlank(): boolean {
    const placed = this.cells.length + (this.context.reply?.cells.length ?? 0);
    return isUntouched(this.turn.position) && placed === 0;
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
    const canTest =
      canRunEngine() && this.context.lookAhead !== 'nothing' && this.testRuns.left !== 0;
    return {
      turn: this.turn,
      cells: this.cells,
      lock: this.context.lock.value,
      stamp: this.tools.stamp,
      isStampLifted: this.tools.lifted !== null,
      preview: this.preview.showing.value,
      isDying: this.isDying.value,
      lookAhead: hasForecast ? 'forecast' : canTest ? 'test-run' : null,
      gain: hasForecast ? null : (this.testedDraft.value?.forecast?.gain ?? null),
      testRunsLeft: this.testRuns.left,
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
    this.replace(this.tools.keptCells);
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
    this.lifetime.abort();
    this.preview.stop();
  }

  /**
   * Rotates or flips the current stamp. One that was picked up is changed in place, unless the
   * pointer is on the board.
   */
  private reshapeStamp(reshape: (cells: readonly Cell[]) => Cell[]): void {
    const { tools } = this;
    this.preview.stop();
    // With no pointer on the board, as on a phone, the stamp to turn is the one just put down.
    const { replaced } = tools;
    if (replaced && replaced.name === tools.stamp?.name && !tools.pointed.value)
      tools.lift(replaced, centreOf(replaced.cells));
    tools.reshape(reshape);
    const { stamp, lifted } = tools;
    if (!stamp || !lifted || tools.pointed.value) return;
    const cells = placesNear(stamp.cells, centreOf(lifted.cells)).find(
      (nudged) => this.fits(nudged) && without(nudged, tools.keptCells).length === nudged.length,
    );
    if (!cells) return this.context.notice.warn({ key: 'turned-does-not-fit' });
    batch(() => {
      this.replace(this.tools.draftWith(cells));
      tools.lift({ ...stamp, cells }, centreOf(cells));
    });
  }

  private diesOut(cells: readonly Cell[]): boolean {
    // Where test runs are counted, looking further than the next generation would be a free one.
    const generations = this.testRuns.left === null ? SOON_GENERATIONS : 1;
    return canRunEngine() && diesOut(this.turn, cells, generations);
  }

  private fits(cells: readonly Cell[]): boolean {
    return placementFault(this.turn, this.tools.draftWith(cells)) === null;
  }

  /**
   * Changes the draft with no undo step. This is one batch, or the forecast would see the new tool
   * with the old draft and could record that as the best try.
   */
  save(cells: readonly Cell[]): void {
    batch(() => {
      this.preview.stop();
      this.tools.release();
      if (!this.locked && !sameCells(cells, this.cells))
        this.context.saveDraft({ cells, locked: false });
    });
  }
}
