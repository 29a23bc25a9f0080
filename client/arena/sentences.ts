import { LOCALE } from '../../shared/text/language.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { minutesAndSeconds } from '../../shared/text/quantities.ts';
import { t } from '../../shared/text/translate.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import { textFrom } from '../ui/text.ts';

const SENTENCES = {
  ...RESULT_SENTENCES,
  standing: (p: { rank: number; count: number; points: number }) =>
    t(
      'You are {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}, with {points, plural, one {# point} other {# points}}',
      p,
    ),
  'arena-rank': (p: { rank: number }) =>
    t('Arena: {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', p),
  'arena-finished': t('The arena is over.'),
  'match-starting': t('Your next match is starting.'),
  'arena-closing': t('Time is up. The last matches are being played out.'),
  resting: t('You are sitting out.'),
  'awaiting-start': t('Your first match opens here when the host starts.'),
  'arena-paused': t('The host has paused the arena.'),
  'awaiting-pairing': t('Waiting for an opponent…'),
  'match-is-on': t('Your arena match has started.'),
  'clock-stands': ({ ms }: { ms: number }) =>
    t('Your clock stands at {time}.', { time: minutesAndSeconds(ms) }),
  'last-match': t('The arena is ending. This match is played out, and counts.'),
  'pairing-held': ({ until }: { until: number }) =>
    t('The host’s network has made too many matches this hour, so nobody is paired until {time}.', {
      time: new Date(until).toLocaleTimeString(LOCALE, { timeStyle: 'short' }),
    }),
  reconnecting: t('Connection lost. Reconnecting…'),
  'still-trying': t('This page keeps trying.'),
  'by-score': ({ high, low }: { high: number; low: number }) => `${high}–${low}`,
  'by-resignation': t('by resignation'),
  'by-forfeit': t('by forfeit'),
};

export type ArenaMessage = MessageIn<typeof SENTENCES>;
export const arenaText = textFrom(SENTENCES);
