import type { Cell } from '../../shared/life/board.ts';
import { isLegal, type Turn } from '../../shared/match/placement.ts';
import { lineBetween, sameCells, without } from '../../shared/patterns/shape.ts';
import type { BoardInput } from '../board/scene.ts';
import type { Selection } from '../board/selection.ts';
import type { UndoHistory } from '../ui/undo-history.ts';
import type { DraftContext } from './draft-context.ts';
import { placementRefusal } from './status.ts';
import type { ToolState } from './tool-state.ts';

/** The part of a `DraftEditor` that strokes work through. */
interface EditableDraft {
  readonly turn: Turn;
  readonly context: DraftContext;
  readonly tools: ToolState;
  readonly selection: Selection;
  readonly history: UndoHistory<readonly Cell[]>;
  readonly cells: readonly Cell[];
  readonly locked: boolean;
  save(cells: readonly Cell[]): void;
  removeLifted(): void;
}

interface Stroke {
  /** `carry` moves the last cell of the budget, and `lift` a stamp that was placed. */
  readonly action: 'draw' | 'erase' | 'stamp' | 'carry' | 'lift';
  readonly before: readonly Cell[];
  readonly first: Cell;
  last: Cell;
}

/** Turns presses and drags on the board into edits of a draft. Each stroke is one undo step. */
export class Strokes implements BoardInput {
  private stroke: Stroke | null = null;

  constructor(private readonly editor: EditableDraft) {}

  begin(cell: Cell, erase: boolean): void {
    const { tools, context, cells, selection, locked, turn } = this.editor;
    if (locked) {
      const key = context.lock.value === 'locked' ? 'already-locked' : 'already-locking';
      return context.notice.warn({ key }, { key: 'unlock-first' });
    }
    if (erase && tools.lifted) return this.editor.removeLifted();
    const { kind } = tools.tool.value;
    if (kind === 'select') return selection.begin(cell, erase);
    context.notice.clear();

    const pressed = erase ? null : tools.stampAt(cell);
    const others = without(cells, [cell]);
    const isPencil = kind === 'draw' && !erase;
    const action = erase || (isPencil && others.length < cells.length) ? 'erase' : kind;
    if (pressed) tools.lift(pressed, cell);
    this.stroke = { action: pressed ? 'lift' : action, before: cells, first: cell, last: cell };
    this.extend(cell);
    if (isPencil && !pressed && others.length === turn.budget - 1)
      this.stroke = { ...this.stroke, action: 'carry' };
  }

  extend(cell: Cell): void {
    const { stroke, editor } = this;
    if (!stroke) return editor.selection.extend(cell);
    const line = lineBetween(stroke.last, cell);
    stroke.last = cell;
    if (stroke.action === 'erase') editor.save(without(editor.cells, line));
    if (stroke.action === 'draw') this.draw(line);
    if (stroke.action === 'carry' && line.length > 1) {
      const moved = [...without(stroke.before, [stroke.first]), cell];
      if (!placementRefusal(editor.turn, moved)) editor.save(moved);
    }
  }

  end(): void {
    const { stroke, editor } = this;
    this.stroke = null;
    if (!stroke) return editor.selection.end();
    const dragged = stroke.action === 'lift' && !sameCells([stroke.first], [stroke.last]);
    if ((stroke.action === 'stamp' || dragged) && editor.tools.stamp)
      this.placeStamp(editor.tools.cellsAt(stroke.last));
    if (!sameCells(stroke.before, editor.cells)) editor.history.push(stroke.before);
  }

  cancel(): void {
    this.editor.selection.cancel();
    if (this.stroke) this.editor.save(this.stroke.before);
    this.stroke = null;
  }

  private draw(line: readonly Cell[]): void {
    const { turn, cells, context } = this.editor;
    const fresh = without(line, cells);
    const placed = fresh.filter((cell) => isLegal(turn, cell)).slice(0, turn.budget - cells.length);
    const refused = without(fresh, placed).slice(-1);
    this.editor.save([...cells, ...placed]);
    if (refused.length === 0) return;
    const spent = { key: 'budget-spent', budget: turn.budget } as const;
    context.notice.warnAbout(refused, placementRefusal(turn, refused) ?? spent);
  }

  private placeStamp(stamped: readonly Cell[]): void {
    const { turn, cells, tools, context } = this.editor;
    const refusal = placementRefusal(turn, tools.draftWith(stamped));
    if (!refusal) return this.editor.save(tools.draftWith(stamped));
    const illegal = stamped.filter((cell) => !isLegal(turn, cell));
    const mayMeanMove = illegal.length === 0 && cells.length > 0 && !tools.lifted;
    if (mayMeanMove) context.notice.warn(refusal, { key: 'press-to-move' });
    else context.notice.warnAbout(illegal, refusal);
  }
}
