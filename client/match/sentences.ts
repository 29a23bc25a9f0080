import { resultSentences } from '../../shared/match/result-messages.ts';
import type { Settings } from '../../shared/match/settings.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';
import { textFrom } from '../ui/text.ts';
import { TERM_LABELS } from './terms.ts';

/** A screen that tells a result includes these in its own table. */
export const RESULT_SENTENCES = resultSentences();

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
