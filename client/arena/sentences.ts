import type { MessageIn } from '../../shared/text/message.ts';
import { minutesAndSeconds, ordinal } from '../../shared/text/quantities.ts';
import { pluralise } from '../../shared/text/words.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import { textFrom } from '../ui/text.ts';

const SENTENCES = {
  ...RESULT_SENTENCES,
  standing: ({ rank, count, points }: { rank: number; count: number; points: number }) =>
    `You are ${ordinal(rank)} of ${count}, with ${pluralise(points, 'point')}`,
  'arena-finished': 'The arena is over.',
  'match-starting': 'Your next match is starting.',
  'arena-closing': 'Time is up. The last matches are being played out.',
  resting: 'You are sitting out.',
  'awaiting-start': 'Your first match opens here when the host starts.',
  'arena-paused': 'The host has paused the arena.',
  'awaiting-pairing': 'Waiting for an opponent…',
  'match-is-on': 'Your arena match has started.',
  'clock-stands': ({ ms }: { ms: number }) => `Your clock stands at ${minutesAndSeconds(ms)}.`,
  'last-match': 'The arena is ending. This match is played out, and counts.',
  'pairing-held': ({ until }: { until: number }) =>
    `The host’s network has made too many matches this hour, so nobody is paired until ${new Date(until).toLocaleTimeString(undefined, { timeStyle: 'short' })}.`,
  reconnecting: 'Connection lost. Reconnecting…',
  'still-trying': 'This page keeps trying.',
  'by-score': ({ high, low }: { high: number; low: number }) => `${high}–${low}`,
  'by-resignation': 'by resignation',
  'by-forfeit': 'by forfeit',
};

export type ArenaMessage = MessageIn<typeof SENTENCES>;
export const arenaText = textFrom(SENTENCES);
