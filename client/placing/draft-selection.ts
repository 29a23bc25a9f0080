import { type Box, type Cell, makeBoard } from '../../shared/life/board.ts';
import { LIFE } from '../../shared/life/rule.ts';
import { isLegal } from '../../shared/match/placement.ts';
import { atOrigin, boxOf, isWithin } from '../../shared/patterns/shape.ts';
import type { Selectable } from '../board/selection.ts';
import type { DraftEditor } from './editor.ts';

/** A draft, as the selection tools see it. They touch only the draft's own cells. */
export function selectableDraft(editor: DraftEditor): Selectable {
  const { turn, owner } = editor;
  return {
    notice: owner.notice,
    size: () => turn.settings,
    everything: () => (editor.cells.length > 0 ? boxOf(editor.cells) : null),
    move(from, to, reshape) {
      const placeOf = (x: number, y: number): Cell => {
        if (reshape === 'rotate') return [to.x + from.height - 1 - y, to.y + x];
        return [to.x + (reshape === 'flip' ? from.width - 1 - x : x), to.y + y];
      };
      editor.adopt(
        editor.cells.map((cell) =>
          isWithin(from, cell) ? placeOf(cell[0] - from.x, cell[1] - from.y) : cell,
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
