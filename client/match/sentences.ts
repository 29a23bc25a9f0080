import type { Settings } from '../../shared/match/settings.ts';
import { DAY_MS } from '../../shared/protocol/views.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { pluralise } from '../../shared/text/words.ts';
import { textFrom } from '../ui/text.ts';
import { TERM_LABELS } from './terms.ts';

interface Named {
  name: string;
}

interface Score {
  score: number;
  against: number;
}

/** A screen that tells a result includes these in its own table. */
export const RESULT_SENTENCES = {
  'headline-win': ({ name }: Named) => `${name} wins`,
  'headline-draw': 'A draw',
  'headline-aborted': 'Match aborted',
  'result-win': ({ name }: Named) => `${name} wins.`,
  'result-draw': 'A draw.',
  'result-aborted': 'Match aborted.',
  'nobody-placed': 'Neither side placed a cell.',
  'equal-territory': ({ score }: { score: number }) =>
    `Both sides ended with ${pluralise(score, 'square')}.`,
  'equal-population': ({ score }: { score: number }) =>
    `Both sides ended with ${pluralise(score, 'live cell')}.`,
  'more-territory': ({ name, score, against }: Named & Score) =>
    `${name} ended with ${pluralise(score, 'square')} to ${against}.`,
  'more-population': ({ name, score, against }: Named & Score) =>
    `${name} ended with ${pluralise(score, 'live cell')} to ${against}.`,
  resigned: ({ name }: Named) => `${name} resigned.`,
  forfeited: ({ name }: Named) => `${name} forfeited by not playing.`,
  'bot-crash': ({ name }: Named) => `${name} crashed.`,
  'bot-timeout': ({ name }: Named) => `${name} took too long to move.`,
  'bot-flood': ({ name }: Named) => `${name} printed too much.`,
  'bot-memory': ({ name }: Named) => `${name} used too much memory.`,
  'bot-illegal': ({ name }: Named) => `${name} made an illegal move.`,
  'bots-failed': 'Both bots failed.',
  'player-removed': 'The arena’s host removed the other player.',
  'you-were-removed': 'The arena’s host removed you.',
  'players-merged': 'Two of the arena’s players turned out to be one.',
  'you-win': 'You win!',
  'your-territory': ({ score, against }: Score) =>
    `You ended with ${pluralise(score, 'square')} to ${against}.`,
  'your-population': ({ score, against }: Score) =>
    `You ended with ${pluralise(score, 'live cell')} to ${against}.`,
  'you-resigned': 'You resigned.',
  'you-forfeited': 'You forfeited by not playing.',
};

export type ResultMessage = MessageIn<typeof RESULT_SENTENCES>;

/** `seconds` is the time to place, or 0 if there is no clock. */
type Terms = Omit<Settings, 'seconds'> & { seconds: number };

function duration(seconds: number): string {
  if (seconds % (DAY_MS / 1000) === 0) return pluralise(seconds / (DAY_MS / 1000), 'day');
  return seconds % 60 === 0 ? pluralise(seconds / 60, 'minute') : pluralise(seconds, 'second');
}

const SENTENCES = {
  ...RESULT_SENTENCES,
  ...TERM_LABELS,

  'brief-untimed': (p: Terms) => `${pluralise(p.rounds, 'round')}, with no clock.`,
  'brief-timed': (p: Terms) =>
    `${pluralise(p.rounds, 'round')}, with ${duration(p.seconds)} to place.`,
  'brief-halving': (p: Terms) =>
    `${p.rounds} rounds, with ${duration(p.seconds)} to place, and half that after the first round.`,
  'brief-by-days': (p: Terms) =>
    `${p.rounds} rounds, with ${duration(p.seconds)} to place in each round.`,
  'each-match-timed': (p: Terms) => `Each match has 1 round, with ${duration(p.seconds)} to place.`,
  'each-match-halving': (p: Terms) =>
    `Each match has ${p.rounds} rounds, with ${duration(p.seconds)} to place, and half that after the first round.`,

  'one-round-untimed': (p: Terms) =>
    `${pluralise(p.cells, 'cell')} each, then ${pluralise(p.generations, 'generation')}, on a ${p.width}×${p.height} board, and no clock.`,
  'one-round-timed': (p: Terms) =>
    `${pluralise(p.cells, 'cell')} each, then ${pluralise(p.generations, 'generation')}, on a ${p.width}×${p.height} board, and ${duration(p.seconds)} to place.`,
  'rounds-untimed': (p: Terms) =>
    `${p.rounds} rounds of ${pluralise(p.generations, 'generation')}, with ${pluralise(p.cells, 'cell')} each and then ${p.reinforcements} a round, on a ${p.width}×${p.height} board, and no clock.`,
  'rounds-halving': (p: Terms) =>
    `${p.rounds} rounds of ${pluralise(p.generations, 'generation')}, with ${pluralise(p.cells, 'cell')} each and then ${p.reinforcements} a round, on a ${p.width}×${p.height} board, and ${duration(p.seconds)} to place, and half that after the first round.`,
  'rounds-by-days': (p: Terms) =>
    `${p.rounds} rounds of ${pluralise(p.generations, 'generation')}, with ${pluralise(p.cells, 'cell')} each and then ${p.reinforcements} a round, on a ${p.width}×${p.height} board, and ${duration(p.seconds)} to place in each round.`,
  'start-shuffled': 'Both sides start with the same objects, shuffled.',
  'start-position': 'It starts from a set position.',
  'edges-wrap': 'The board’s edges wrap.',
  'scored-by-territory':
    'A square belongs to the side whose cell last stood on it, and more squares win.',
  'scored-by-population': 'More live cells at the end win.',
  'is-by-days': 'Nobody need be here at the same time.',
  'is-rated': 'It is rated, and leaving it loses it.',
  'is-practice': 'Practice is on, so the forecast is live.',
  'has-test-runs': ({ count }: { count: number }) =>
    `Each player has ${pluralise(count, 'test run')} a round.`,
  'has-no-forecast': 'The forecast is off for both.',
};

export type MatchMessage = MessageIn<typeof SENTENCES>;
export const matchText = textFrom(SENTENCES);
