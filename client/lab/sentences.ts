import type { Tally } from '../../shared/referee/standings.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';
import { textFrom } from '../ui/text.ts';

const SENTENCES = {
  'example-stamper': t('Python. It puts down stamps at random.'),
  'example-aimer': t('Python. It aims its stamps at new land.'),
  'example-thinker': t('Python. It tries moves before it chooses.'),
  'example-greedy': t('JavaScript. It tries moves before it chooses.'),
  'starting-python': t('Starting Python. The first time, that means fetching 6 MB…'),
  'starting-javascript': t('Starting…'),
  running: t('Playing…'),
  testing: (p: { game: number; count: number }) => t('Playing game {game} of {count}…', p),
  'test-score': (p: { level: number; score: number; low: number; high: number }) =>
    t(
      '{score, number, percent} against level {level}, and in the long run {low, number, percent} to {high, number, percent}.',
      p,
    ),
  'test-tally': (p: Tally) =>
    t(
      '{wins, plural, one {# won} other {# won}}, {draws, plural, one {# drawn} other {# drawn}}, {losses, plural, one {# lost} other {# lost}}, {faults, plural, one {# fault} other {# faults}}.',
      p,
    ),
  'test-cut-short': (p: { games: number }) =>
    t('It was stopped after {games, plural, one {# game} other {# games}}.', p),
  'not-saved': t('This browser is not saving your bots. Download them before you leave.'),
  'name-needed': t('A bot needs a name.'),
  'not-a-contest': t('That is not a contest’s code.'),
  'not-an-arena': t('That is not an arena’s code.'),
  'handed-in': (p: { contest: string; name: string }) =>
    t('Handed in to {contest}, as {name}. You can hand in again until it is closed.', p),
  'is-an-arena': t('That is an arena’s code. To play there, press Enter an arena.'),
  'is-a-contest': t('That is a contest’s code. To take part, press Hand in.'),
  'not-run-yet': t('This version has not been run yet. Press Run first, to check that it plays.'),
  'last-game-failed': t('This version failed in the game that you last looked at.'),
  'test-is-old': t('These games were not played by the code as it is now.'),
  'bot-joining': t('Your bot is trying an opening, and then joins the arena…'),
  'bot-waiting': (p: { name: string }) =>
    t('{name} is in the arena, and waits for a match. Keep this tab open.', p),
  'bot-playing': (p: { name: string }) =>
    t('{name} is playing in the arena. Keep this tab open.', p),
  'bot-standing': (p: { name: string; rank: number; count: number }) =>
    t('{name} is {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}.', p),
  'bot-finished': t('The arena is over.'),
  'bot-left': t('Your bot is not in the arena.'),
};

export type LabMessage = MessageIn<typeof SENTENCES>;
export const labText = textFrom(SENTENCES);
