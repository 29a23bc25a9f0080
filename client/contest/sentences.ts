import { LOCALE } from '../../shared/text/language.ts';
import { listText } from '../../shared/text/quantities.ts';
import { t } from '../../shared/text/translate.ts';
import { textFrom } from '../ui/text.ts';

const SENTENCES = {
  'handed-in-at': ({ time }: { time: number }) => {
    const date = new Date(time).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
    return t('Handed in on {date}.', { date });
  },
  'added-file': t('You added this file. It is kept in this browser alone.'),
  'kept-until': (p: { time: number }) =>
    t('It is removed on {time, date, medium}, with its entries.', p),
  'mark-games': (p: { count: number }) =>
    t('Mark: play {count, plural, one {# game} other {# games}}', p),
  progress: (p: { done: number; count: number }) =>
    t('{done, number} of {count, plural, one {# game} other {# games}} played.', p),
  'keep-open': t('Keep this page open.'),
  'too-many-games': (p: { count: number; max: number }) =>
    t(
      'That makes {count, plural, one {# game} other {# games}}, and the most is {max, number}.',
      p,
    ),
  'page-crashed': ({ names }: { names: readonly string[] }) =>
    t(
      'The page crashed while it was running {names}. If that happens again, remove the bot that uses too much memory.',
      { names: listText(names) },
    ),
  'not-saved': t('This browser is not saving the games, so a reload loses them.'),
};

export const contestText = textFrom(SENTENCES);

/** The server stores the default name in English. This shows it in the reader's language. */
export function shownContestName(name: string): string {
  return name === 'Contest' ? t('Contest') : name;
}
