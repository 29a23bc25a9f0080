import type { BySide } from '../../shared/life/board.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { pluralise } from '../../shared/text/words.ts';
import { textFrom } from '../ui/text.ts';
import type { Lesson } from './lessons.ts';

const SENTENCES = {
  /** A lesson's own sentences are in `lessons.ts`, beside its picture. */
  lesson: ({ lesson, part }: { lesson: Lesson; part: 'task' | 'outcome' | 'result' }) =>
    lesson[part],
  'lesson-running': 'Running…',
  'check-forecast': 'Press a cell to take it away, or Run to check the forecast.',
  'own-shape': 'This is a shape of your own. Press Run to see what becomes of it.',
  'fill-marked': 'The lesson needs a cell on each marked square.',
  'territory-held': ({ blue, orange }: BySide<number>) =>
    `Blue holds ${pluralise(blue, 'square')}, and orange ${orange}.`,
  'cells-left': ({ count }: { count: number }) => `You have ${pluralise(count, 'cell')} left.`,
  'point-at-square': 'Point at any square to see what is next for it.',
};

export type HelpMessage = MessageIn<typeof SENTENCES>;
export const helpText = textFrom(SENTENCES);
