import { fitsIn, sizeName } from '../../shared/formats/limits.ts';
import { parsePattern } from '../../shared/formats/read.ts';
import { cellsOf, countCells, population } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import type { Stamp } from '../../shared/patterns/stamps.ts';
import { MessageError } from '../ui/text.ts';
import { placingText } from './sentences.ts';

/** Makes a stamp of a pattern in any format, or throws with the reason. */
export function pastedStamp(text: string, { budget, settings }: Turn): Stamp {
  const { board, name } = parsePattern(text);
  const live = population(countCells(board));
  if (live === 0) throw new MessageError(placingText, { key: 'paste-empty' });
  if (live > budget)
    throw new MessageError(placingText, { key: 'paste-over-budget', live, budget });
  if (!fitsIn(board, settings) && !fitsIn({ width: board.height, height: board.width }, settings))
    throw new MessageError(placingText, { key: 'paste-too-large', size: sizeName(board) });
  return {
    name: name ?? '',
    hint: '',
    cells: [...cellsOf(board, 'blue'), ...cellsOf(board, 'orange')],
  };
}
