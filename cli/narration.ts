import { countCells, rowsOf, SIDES } from '../shared/life/board.ts';
import { type Position, scoreOf } from '../shared/match/position.ts';
import type { Result } from '../shared/match/result.ts';
import { describeResult } from '../shared/match/result-messages.ts';
import { describeSettling } from '../shared/match/round.ts';
import type { Settings } from '../shared/match/settings.ts';
import { makeRoomUrl } from '../shared/protocol/address.ts';
import type { ArenaView } from '../shared/protocol/arenas.ts';
import { isHurried, namesOf, type View } from '../shared/protocol/views.ts';
import type { LiveEvent } from '../shared/referee/live-events.ts';
import { plainText, pluralise } from '../shared/text/words.ts';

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

function describeArena({ phase, you, count, endsAt, closing }: ArenaView): string {
  const standing =
    you && `${you.name} is number ${you.rank} of ${count}, with ${pluralise(you.points, 'point')}.`;
  if (phase === 'waiting') return 'Waiting for the host to start.';
  if (phase === 'finished') return `The arena is over. ${standing}`;
  if (closing) return `Time is up, and the last matches are being played out. ${standing}`;
  return `${endsAt === null ? 'The arena is paused' : 'Waiting for an opponent'}. ${standing}`;
}

/** Prints what happens to a program on a server: its progress as output, and trouble as errors. */
export function liveNarrator(): (event: LiveEvent) => void {
  const [printRoom, printArena] = [printerWithoutRepeats(), printerWithoutRepeats()];
  const warn = (text: string): void => console.error(plainText(text));
  return (event) => {
    switch (event.type) {
      case 'connection-lost':
        return warn('The connection is lost; trying again…');
      case 'connected-again':
        return warn('Connected again.');
      case 'not-saved':
        return warn(`Not saved yet. ${event.reason.message}`);
      case 'missed':
        return warn(
          `Your move for round ${event.round} was not saved in time. ${event.reason?.message ?? 'It passed while you were away.'}`,
        );
      case 'match-lost':
        return warn(`That match is lost: ${event.fault.message}`);
      case 'room':
        return printRoom(describeView(event.view));
      case 'locked':
        return console.log(`Your move for round ${event.round} is locked in.`);
      case 'joined':
        return printArena(plainText(`You are in ${event.view.name}, as ${event.view.you?.name}.`));
      case 'playing':
        return printArena(`Playing at ${makeRoomUrl(event.room)}`);
      case 'arena':
        if (event.view.you?.room === null) printArena(plainText(describeArena(event.view)));
    }
  };
}
