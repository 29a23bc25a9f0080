import type { Tally } from '../../shared/referee/standings.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { ordinal, percent } from '../../shared/text/quantities.ts';
import { pluralise } from '../../shared/text/words.ts';
import { textFrom } from '../ui/text.ts';

const SENTENCES = {
  'example-stamper': 'Python. It puts down stamps at random.',
  'example-aimer': 'Python. It aims its stamps at new land.',
  'example-thinker': 'Python. It tries moves before it chooses.',
  'example-greedy': 'JavaScript. It tries moves before it chooses.',
  'starting-python': 'Starting Python. The first time, that means fetching 6 MB…',
  'starting-javascript': 'Starting…',
  running: 'Playing…',
  testing: ({ game, count }: { game: number; count: number }) =>
    `Playing game ${game} of ${count}…`,
  'test-score': (p: { level: number; score: number; low: number; high: number }) =>
    `${percent(p.score)} against level ${p.level}, and in the long run ${percent(p.low)} to ${percent(p.high)}.`,
  'test-tally': ({ wins, draws, losses, faults }: Tally) =>
    `${wins} won, ${draws} drawn, ${losses} lost, ${pluralise(faults, 'fault')}.`,
  'test-cut-short': ({ games }: { games: number }) =>
    `It was stopped after ${pluralise(games, 'game')}.`,
  'not-saved': 'This browser is not saving your bots. Download them before you leave.',
  'name-needed': 'A bot needs a name.',
  'not-a-contest': 'That is not a contest’s code.',
  'not-an-arena': 'That is not an arena’s code.',
  'handed-in': ({ contest, name }: { contest: string; name: string }) =>
    `Handed in to ${contest}, as ${name}. You can hand in again until it is closed.`,
  'is-an-arena': 'That is an arena’s code. To play there, press Enter an arena.',
  'is-a-contest': 'That is a contest’s code. To take part, press Hand in.',
  'not-run-yet': 'This version has not been run yet. Press Run first, to check that it plays.',
  'last-game-failed': 'This version failed in the game that you last looked at.',
  'test-is-old': 'These games were not played by the code as it is now.',
  'bot-joining': 'Your bot is trying an opening, and then joins the arena…',
  'bot-waiting': ({ name }: { name: string }) =>
    `${name} is in the arena, and waits for a match. Keep this tab open.`,
  'bot-playing': ({ name }: { name: string }) =>
    `${name} is playing in the arena. Keep this tab open.`,
  'bot-standing': (p: { name: string; rank: number; count: number }) =>
    `${p.name} is ${ordinal(p.rank)} of ${p.count}.`,
  'bot-finished': 'The arena is over.',
  'bot-left': 'Your bot is not in the arena.',
};

export type LabMessage = MessageIn<typeof SENTENCES>;
export const labText = textFrom(SENTENCES);
