import type { Settings } from '../../shared/match/settings.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';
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
  'headline-win': (p: Named) => t('{name} wins', p),
  'headline-draw': t('A draw'),
  'headline-aborted': t('Match aborted'),
  'result-win': (p: Named) => t('{name} wins.', p),
  'result-draw': t('A draw.'),
  'result-aborted': t('Match aborted.'),
  'nobody-placed': t('Neither side placed a cell.'),
  'equal-territory': (p: { score: number }) =>
    t('Both sides ended with {score, plural, one {# square} other {# squares}}.', p),
  'equal-population': (p: { score: number }) =>
    t('Both sides ended with {score, plural, one {# live cell} other {# live cells}}.', p),
  'more-territory': (p: Named & Score) =>
    t('{name} ended with {score, plural, one {# square} other {# squares}} to {against}.', p),
  'more-population': (p: Named & Score) =>
    t('{name} ended with {score, plural, one {# live cell} other {# live cells}} to {against}.', p),
  resigned: (p: Named) => t('{name} resigned.', p),
  forfeited: (p: Named) => t('{name} forfeited by not playing.', p),
  'bot-crash': (p: Named) => t('{name} crashed.', p),
  'bot-timeout': (p: Named) => t('{name} took too long to move.', p),
  'bot-flood': (p: Named) => t('{name} printed too much.', p),
  'bot-memory': (p: Named) => t('{name} used too much memory.', p),
  'bot-illegal': (p: Named) => t('{name} made an illegal move.', p),
  'bots-failed': t('Both bots failed.'),
  'player-removed': t('The arena’s host removed the other player.'),
  'you-were-removed': t('The arena’s host removed you.'),
  'players-merged': t('Two of the arena’s players turned out to be one.'),
  'you-win': t('You win!'),
  'your-territory': (p: Score) =>
    t('You ended with {score, plural, one {# square} other {# squares}} to {against}.', p),
  'your-population': (p: Score) =>
    t('You ended with {score, plural, one {# live cell} other {# live cells}} to {against}.', p),
  'you-resigned': t('You resigned.'),
  'you-forfeited': t('You forfeited by not playing.'),
};

export type ResultMessage = MessageIn<typeof RESULT_SENTENCES>;

/** `time` is the time to place, counted in `unit`. It is 0 if there is no clock. */
export interface Terms extends Settings {
  readonly time: number;
  readonly unit: 'day' | 'minute' | 'second';
}

const SENTENCES = {
  ...RESULT_SENTENCES,
  ...TERM_LABELS,

  'brief-untimed': (p: Terms) =>
    t('{rounds, plural, one {# round} other {# rounds}}, with no clock.', p),
  'brief-timed': (p: Terms) =>
    t(
      '{rounds, plural, one {# round} other {# rounds}}, with {unit, select, day {{time, plural, one {# day} other {# days}}} minute {{time, plural, one {# minute} other {# minutes}}} other {{time, plural, one {# second} other {# seconds}}}} to place.',
      p,
    ),
  'brief-halving': (p: Terms) =>
    t(
      '{rounds, plural, one {# round} other {# rounds}}, with {unit, select, minute {{time, plural, one {# minute} other {# minutes}}} other {{time, plural, one {# second} other {# seconds}}}} to place, and half that after the first round.',
      p,
    ),
  'brief-by-days': (p: Terms) =>
    t(
      '{rounds, plural, one {# round} other {# rounds}}, with {time, plural, one {# day} other {# days}} to place in each round.',
      p,
    ),
  'each-match-timed': (p: Terms) =>
    t(
      'Each match has 1 round, with {unit, select, minute {{time, plural, one {# minute} other {# minutes}}} other {{time, plural, one {# second} other {# seconds}}}} to place.',
      p,
    ),
  'each-match-halving': (p: Terms) =>
    t(
      'Each match has {rounds, plural, one {# round} other {# rounds}}, with {unit, select, minute {{time, plural, one {# minute} other {# minutes}}} other {{time, plural, one {# second} other {# seconds}}}} to place, and half that after the first round.',
      p,
    ),

  'one-round-untimed': (p: Terms) =>
    t(
      '{cells, plural, one {# cell} other {# cells}} each, then {generations, plural, one {# generation} other {# generations}}, on a {width}×{height} board, and no clock.',
      p,
    ),
  'one-round-timed': (p: Terms) =>
    t(
      '{cells, plural, one {# cell} other {# cells}} each, then {generations, plural, one {# generation} other {# generations}}, on a {width}×{height} board, and {unit, select, day {{time, plural, one {# day} other {# days}}} minute {{time, plural, one {# minute} other {# minutes}}} other {{time, plural, one {# second} other {# seconds}}}} to place.',
      p,
    ),
  'rounds-untimed': (p: Terms) =>
    t(
      '{rounds, plural, one {# round} other {# rounds}} of {generations, plural, one {# generation} other {# generations}}, with {cells, plural, one {# cell} other {# cells}} each and then {reinforcements, plural, one {# a round} other {# a round}}, on a {width}×{height} board, and no clock.',
      p,
    ),
  'rounds-halving': (p: Terms) =>
    t(
      '{rounds, plural, one {# round} other {# rounds}} of {generations, plural, one {# generation} other {# generations}}, with {cells, plural, one {# cell} other {# cells}} each and then {reinforcements, plural, one {# a round} other {# a round}}, on a {width}×{height} board, and {unit, select, minute {{time, plural, one {# minute} other {# minutes}}} other {{time, plural, one {# second} other {# seconds}}}} to place, and half that after the first round.',
      p,
    ),
  'rounds-by-days': (p: Terms) =>
    t(
      '{rounds, plural, one {# round} other {# rounds}} of {generations, plural, one {# generation} other {# generations}}, with {cells, plural, one {# cell} other {# cells}} each and then {reinforcements, plural, one {# a round} other {# a round}}, on a {width}×{height} board, and {time, plural, one {# day} other {# days}} to place in each round.',
      p,
    ),
  'start-shuffled': t('Both sides start with the same objects, shuffled.'),
  'start-position': t('It starts from a set position.'),
  'edges-wrap': t('The board’s edges wrap.'),
  'scored-by-territory': t(
    'A square belongs to the side whose cell last stood on it, and more squares win.',
  ),
  'scored-by-population': t('More live cells at the end win.'),
  'is-by-days': t('Nobody need be here at the same time.'),
  'is-rated': t('It is rated, and leaving it loses it.'),
  'is-practice': t('Practice is on, so the forecast is live.'),
  'has-test-runs': (p: { count: number }) =>
    t('Each player has {count, plural, one {# test run} other {# test runs}} a round.', p),
  'has-no-forecast': t('The forecast is off for both.'),
};

export type MatchMessage = MessageIn<typeof SENTENCES>;
export const matchText = textFrom(SENTENCES);
