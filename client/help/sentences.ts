import type { MessageIn } from '../../shared/text/message.ts';
import { signed } from '../../shared/text/quantities.ts';
import { t } from '../../shared/text/translate.ts';
import { textFrom } from '../ui/text.ts';
import type { Lesson } from './lessons.ts';

interface Result {
  gain: number;
  goal: number;
}

function withSigns({ gain, goal }: Result): Record<keyof Result, string> {
  return { gain: signed(gain), goal: signed(goal) };
}

const SENTENCES = {
  /** A lesson's own sentences are in `lessons.ts`, beside its position. */
  lesson: ({ lesson, part }: { lesson: Lesson; part: 'task' | 'success' | 'advice' }) =>
    lesson[part],
  'lesson-running': t('Running…'),
  'does-not-fit': t(
    'It does not fit there. Use empty squares of the grid: your zone, or near your cells.',
  ),
  'run-or-move': t('Press Run, or press elsewhere to move the stamp.'),
  'test-or-move': t('Press Test to see what it would gain, or press elsewhere to move it.'),
  tested: (p: Result) =>
    t(
      'It would gain {gain}; the goal is {goal}. A + is a square won, and a − one lost. Move it, or Run.',
      withSigns(p),
    ),
  'goal-met': (p: Result) => t('Well aimed: {gain}.', withSigns(p)),
  'goal-missed': (p: Result) => t('That gave {gain}, short of {goal}.', withSigns(p)),
};

export type HelpMessage = MessageIn<typeof SENTENCES>;
export const helpText = textFrom(SENTENCES);
