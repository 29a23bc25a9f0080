import type { Goal } from '../../shared/puzzles/puzzle.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { signed } from '../../shared/text/quantities.ts';
import { t } from '../../shared/text/translate.ts';
import { textFrom } from '../ui/text.ts';

interface Task {
  budget: number;
  /** The count that earns one star. */
  count: number;
  generations: number;
}

interface Count {
  count: number;
}

interface Amount extends Count {
  goal: Goal;
}

/** Adds `gain`, which is the count with its sign. */
function withGain<Params extends Count>(params: Params): Params & { gain: string } {
  return { ...params, gain: signed(params.count) };
}

/** Most keys end in the puzzle's goal, which decides what is counted. */
const SENTENCES = {
  'task-land': (p: Task) =>
    t(
      '{budget, plural, one {With one cell} other {With up to # cells}}, hold at least {count, plural, one {# square} other {# squares}} after {generations, plural, one {# generation} other {# generations}}.',
      p,
    ),
  'task-hold': (p: Task) =>
    t(
      '{budget, plural, one {With one cell} other {With up to # cells}}, keep orange to {count, plural, one {# square} other {# squares}} or fewer for {generations, plural, one {# generation} other {# generations}}.',
      p,
    ),
  'task-gain': (p: Task) =>
    t(
      '{budget, plural, one {With one cell} other {With up to # cells}}, gain at least {gain} over passing in {generations, plural, one {# generation} other {# generations}}.',
      withGain(p),
    ),
  'task-clear': (p: Task) =>
    t(
      '{budget, plural, one {With one cell} other {With up to # cells}}, leave no orange cell alive after {generations, plural, one {# generation} other {# generations}}.',
      p,
    ),

  solved: t('Solved!'),
  unsolved: t('Not yet.'),
  'orange-survives': t('Not yet: orange still has live cells.'),
  'reached-land': (p: Count) => t('You hold {count, plural, one {# square} other {# squares}}.', p),
  'reached-hold': (p: Count) =>
    t('Orange holds {count, plural, one {# square} other {# squares}}.', p),
  'reached-gain': (p: Count) => t('Your gain is {gain}.', withGain(p)),
  'reached-clear': (p: Count) => t('It took {count, plural, one {# cell} other {# cells}}.', p),
  'first-star': (p: Amount) =>
    t(
      '{goal, select, gain {The goal is {gain}.} clear {The goal is {count, plural, one {# cell} other {# cells}}.} other {The goal is {count, plural, one {# square} other {# squares}}.}}',
      withGain(p),
    ),
  'next-star': (p: Amount) =>
    t(
      '{goal, select, gain {The next star is at {gain}.} clear {The next star is at {count, plural, one {# cell} other {# cells}}.} other {The next star is at {count, plural, one {# square} other {# squares}}.}}',
      withGain(p),
    ),

  'solution-shown': t('You were shown this solution, so it earns no stars.'),
  'best-try': ({ goal, count }: Amount) =>
    t('Best try: {amount}', { amount: amountText(goal, count) }),

  streak: (p: { days: number }) => t('{days, plural, one {#-day streak} other {#-day streak}}', p),
  'daily-result': (p: Count & { stars: string; par: number; title: string }) =>
    t('{stars} {gain}, par {par}. P2life: {title}.', { ...withGain(p), par: signed(p.par) }),
};

/** A count with its goal's unit, such as "12 squares", "3 cells" or "+40". */
export function amountText(goal: Goal, count: number): string {
  if (goal === 'gain') return signed(count);
  return goal === 'clear'
    ? t('{count, plural, one {# cell} other {# cells}}', { count })
    : t('{count, plural, one {# square} other {# squares}}', { count });
}

export type PuzzleMessage = MessageIn<typeof SENTENCES>;
export const puzzleText = textFrom(SENTENCES);
