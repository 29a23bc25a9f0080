import { type Box, type Cell, makeBoard } from '../../shared/life/board.ts';
import { LIFE } from '../../shared/life/rule.ts';
import { isLegal, type Turn } from '../../shared/match/placement.ts';
import { atOrigin, boxOf, isWithin } from '../../shared/patterns/shape.ts';
import type { Selectable } from '../board/selection.ts';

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
  return {
    notice,
    size: () => turn.settings,
    boundsOfAll: () => (editor.cells.length > 0 ? boxOf(editor.cells) : null),
    move(from, to, reshape) {
      const destinationOf = (x: number, y: number): Cell => {
        if (reshape === 'rotate') return [to.x + from.height - 1 - y, to.y + x];
        return [to.x + (reshape === 'flip' ? from.width - 1 - x : x), to.y + y];
      };
      editor.replaceIfLegal(
        editor.cells.map((cell) =>
          isWithin(from, cell) ? destinationOf(cell[0] - from.x, cell[1] - from.y) : cell,
        ),
      );
    },
    clear: (box) => editor.replace(editor.cells.filter((cell) => !isWithin(box, cell))),
    fill({ x, y, width, height }: Box) {
      const squares = Array.from({ length: width * height }, (_, at): Cell => [
        x + (at % width),
        y + Math.floor(at / width),
      ]);
      editor.add(squares.filter((cell) => isLegal(turn, cell)));
    },
    async rleOf(box) {
      const cells = atOrigin(editor.cells.filter((cell) => isWithin(box, cell)));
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
