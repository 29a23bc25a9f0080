import { countCells, type Side } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { counted } from '../../shared/text/words.ts';
import type { DraftEditor } from './editor.ts';
import type { PreviewState } from './preview.ts';

export function whereOf({ round, side }: Turn): string {
  return round === 1 ? `in the ${side} zone` : `inside the ${side} outline`;
}

export function placingTask(turn: Turn): string {
  return `Place up to ${counted(turn.budget, 'cell')} ${whereOf(turn)}`;
}

/** What to say of a test run, or of the stamp in tools; null if there is neither. */
export function toolStatus({ preview, tools, turn, left }: DraftEditor): string | null {
  const showing = preview.showing.value;
  if (showing?.kind === 'recap')
    return `Round ${turn.round - 1}, as it went. Only you can see this.`;
  if (showing) return testRunStatus(showing, turn.side);
  const { stamp } = tools;
  if (stamp && tools.lifted)
    return `${stamp.name}, picked up. Put it down, or rotate, flip or remove it.`;
  if (!stamp || stamp.cells.length > left) return null;
  return `${stamp.name}. ${stamp.hint}. Put it ${whereOf(turn)}.`;
}

function testRunStatus({ position, done }: PreviewState, side: Side): string {
  if (!done)
    return 'A private test, without your opponent’s new cells. Press a square to pause and see its fate.';
  const live = countCells(position.board)[side];
  const squares = counted(countCells(position.territory)[side], 'square');
  const ending = live === 0 ? 'your cells all died' : `${counted(live, 'cell')} alive`;
  return `Test run over: ${ending}, and ${squares} claimed. Stop it to go on placing.`;
}
