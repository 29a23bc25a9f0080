import { pluralise } from '../../shared/text/words.ts';
import { textFrom } from '../ui/text.ts';

const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const SENTENCES = {
  'handed-in-at': ({ time }: { time: number }) => `Handed in on ${dateAndTime(time)}.`,
  'added-file': 'You added this file. It is kept in this browser alone.',
  'kept-until': ({ time }: { time: number }) =>
    `It is removed on ${new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' })}, with its entries.`,
  'mark-games': ({ count }: { count: number }) => `Mark: play ${pluralise(count, 'game')}`,
  progress: ({ done, count }: { done: number; count: number }) =>
    `${done.toLocaleString('en')} of ${pluralise(count, 'game')} played.`,
  'keep-open': 'Keep this page open.',
  'too-many-games': ({ count, max }: { count: number; max: number }) =>
    `That makes ${pluralise(count, 'game')}, and the most is ${max.toLocaleString('en')}.`,
  'not-run': ({ games }: { games: number }) =>
    `It was not run, since it had to be stopped in ${games} games in a row.`,
  'page-crashed': ({ names }: { names: readonly string[] }) =>
    `The page crashed while it was running ${new Intl.ListFormat('en').format(names)}. If that happens again, remove the bot that uses too much memory.`,
  'not-saved': 'This browser is not saving the games, so a reload loses them.',
};

export const contestText = textFrom(SENTENCES);
