import { countCells, rowsOf, SIDES } from '../shared/life/board.ts';
import { type Position, scoreOf } from '../shared/match/position.ts';
import { describeResult, type Result } from '../shared/match/result.ts';
import { describeSettling } from '../shared/match/round.ts';
import type { Settings } from '../shared/match/settings.ts';
import { isHurried, namesOf, type View } from '../shared/protocol/views.ts';
import { plainText } from '../shared/text/words.ts';

export function boardJson({ generation, board }: Position): string {
  return JSON.stringify({ generation, rows: rowsOf(board) });
}

export function resultJson({ winner, reason, score }: Result): string {
  return JSON.stringify({ result: { winner, reason, score } });
}

export function describePosition(settings: Settings, position: Position): string {
  const live = countCells(position.board);
  const score = scoreOf(settings, position);
  return `Generation ${position.generation}: score ${score.blue} to ${score.orange}, live cells ${live.blue} to ${live.orange}`;
}

/** A line of scores and then the board, ending in a newline. */
export function boardText(settings: Settings, position: Position): string {
  return [describePosition(settings, position), ...rowsOf(position.board), ''].join('\n');
}

/** What is happening in a room, in a line that is safe to print. */
export function describeView(view: View): string {
  return plainText(sentenceFor(view));
}

function sentenceFor(view: View): string {
  const names = namesOf(view);
  const round = view.settings.rounds > 1 ? `Round ${view.round} of ${view.settings.rounds}: ` : '';
  switch (view.phase) {
    case 'waiting':
      return 'Waiting for both players.';
    case 'placing': {
      const placing = SIDES.filter((side) => !view.seats[side]?.locked).map((side) => names[side]);
      const clock = isHurried(view) ? ' A clock has been started.' : '';
      return `${round}${placing.join(' and ')} ${placing.length > 1 ? 'are' : 'is'} placing.${clock}`;
    }
    case 'running':
      return view.settled
        ? `${round}${describeSettling(view.settled)}; jumping to the end.`
        : `${round}${names.blue} against ${names.orange}.`;
    case 'finished':
      return describeResult(view.result, view.settings, names);
  }
}

/** Prints lines, leaving out any that repeats the one before. */
export function printerWithoutRepeats(): (line: string) => void {
  let last = '';
  return (line) => {
    if (line !== last) console.log(line);
    last = line;
  };
}
