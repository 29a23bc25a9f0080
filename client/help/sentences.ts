import type { MessageIn } from '../../shared/text/message.ts';
import { signed } from '../../shared/text/quantities.ts';
import { textFrom } from '../ui/text.ts';
import type { Lesson } from './lessons.ts';

interface Result {
  gain: number;
  goal: number;
}

const SENTENCES = {
  /** A lesson's own sentences are in `lessons.ts`, beside its position. */
  lesson: ({ lesson, part }: { lesson: Lesson; part: 'task' | 'success' | 'advice' }) =>
    lesson[part],
  'lesson-running': 'Running…',
  'does-not-fit':
    'It does not fit there. Use empty squares of the grid: your zone, or near your cells.',
  'run-or-move': 'Press Run, or press elsewhere to move the stamp.',
  'test-or-move': 'Press Test to see what it would gain, or press elsewhere to move it.',
  tested: ({ gain, goal }: Result) =>
    `It would gain ${signed(gain)}; the goal is ${signed(goal)}. A + is a square won, and a − one lost. Move it, or Run.`,
  'goal-met': ({ gain }: Result) => `Well aimed: ${signed(gain)}.`,
  'goal-missed': ({ gain, goal }: Result) => `That gave ${signed(gain)}, short of ${signed(goal)}.`,
};

export type HelpMessage = MessageIn<typeof SENTENCES>;
export const helpText = textFrom(SENTENCES);
