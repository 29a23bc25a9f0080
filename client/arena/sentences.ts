import type { BySide } from '../../shared/life/board.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { pluralise, ordinal } from '../../shared/text/words.ts';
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
  'by-score': ({ blue, orange }: BySide<number>) => `${blue}–${orange}`,
  'by-resignation': 'by resignation',
  'by-forfeit': 'by forfeit',
};

export type ArenaMessage = MessageIn<typeof SENTENCES>;
export const arenaText = textFrom(SENTENCES);
