import { cellsIn, colonyOf, Stepper } from '../../shared/identify/colony.ts';
import { type Box, type Cell, makeBoard } from '../../shared/life/board.ts';
import { LIFE } from '../../shared/life/rule.ts';
import { isLegal, type Turn } from '../../shared/match/placement.ts';
import {
  atOrigin,
  boxOf,
  distinct,
  isWithin,
  sameCells,
  without,
} from '../../shared/patterns/shape.ts';
import type { Selectable, Selected } from '../board/selection.ts';

/** The part of a `DraftEditor` that the selection tools work through. */
interface EditableDraft {
  readonly turn: Turn;
  readonly cells: readonly Cell[];
  add(cells: readonly Cell[]): void;
  replace(cells: readonly Cell[]): void;
  replaceIfLegal(cells: readonly Cell[]): void;
  paste(text: string): Promise<void>;
}

/** Adapts a draft to the selection tools. They touch only the draft's own cells. */
export function selectableDraft(editor: EditableDraft, notice: Selectable['notice']): Selectable {
  const { turn } = editor;
  /** It holds only for as long as the draft is `result`. */
  let floating: { id: number; held: Cell[]; under: Cell[]; result: Cell[] } | null = null;

  function lift(box: Selected): { held: Cell[]; under: Cell[] } {
    if (floating?.id === box.id && sameCells(floating.result, editor.cells)) return floating;
    const held = editor.cells.filter((cell) => isWithin(box, cell));
    return { held, under: without(editor.cells, held) };
  }

  function changeHeld(box: Selected, change: (held: Cell[]) => Cell[]): Cell[] {
    const { held: before, under } = lift(box);
    const held = change(before);
    const result = distinct([...under, ...held]);
    editor.replaceIfLegal(result);
    floating = { id: box.id, held, under, result };
    return held;
  }

  return {
    notice,
    size: () => turn.settings,
    boundsOfAll: () => (editor.cells.length > 0 ? boxOf(editor.cells) : null),
    move(from, to, reshape) {
      const destinationOf = (x: number, y: number): Cell => {
        if (reshape === 'rotate') return [to.x + from.height - 1 - y, to.y + x];
        return [to.x + (reshape === 'flip' ? from.width - 1 - x : x), to.y + y];
      };
      changeHeld(from, (held) => held.map(([x, y]) => destinationOf(x - from.x, y - from.y)));
    },
    step(box) {
      // With one side alone, P2life is Life.
      const next = changeHeld(
        box,
        (blue) => cellsIn(new Stepper(LIFE).step(colonyOf({ blue }))).blue,
      );
      return next.length > 0 ? boxOf(next) : null;
    },
    clear: (box) => editor.replace(lift(box).under),
    fill({ x, y, width, height }: Box) {
      const squares = Array.from({ length: width * height }, (_, at): Cell => [
        x + (at % width),
        y + Math.floor(at / width),
      ]);
      editor.add(squares.filter((cell) => isLegal(turn, cell)));
    },
    async rleOf(box) {
      const cells = atOrigin(lift(box).held);
      const { makeRle } = await import('../../shared/formats/rle.ts');
      return makeRle({
        comments: [],
        rule: LIFE,
        board: makeBoard(boxOf(cells), { blue: cells }),
        grid: null,
      });
    },
    paste: (text) => editor.paste(text),
  };
}
