import type { Goal } from '../../shared/puzzles/puzzle.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { signed } from '../../shared/text/quantities.ts';
import { pluralise } from '../../shared/text/words.ts';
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

const squares = (count: number): string => pluralise(count, 'square');

/** Most keys end in the puzzle's goal, which decides what is counted. */
const SENTENCES = {
  'one-cell-land': (p: Task) =>
    `With one cell, hold at least ${squares(p.count)} after ${p.generations} generations.`,
  'one-cell-hold': (p: Task) =>
    `With one cell, keep orange to ${squares(p.count)} or fewer for ${p.generations} generations.`,
  'one-cell-gain': (p: Task) =>
    `With one cell, gain at least ${signed(p.count)} over passing in ${p.generations} generations.`,
  'one-cell-clear': (p: Task) =>
    `With one cell, leave no orange cell alive after ${p.generations} generations.`,
  'task-land': (p: Task) =>
    `With up to ${p.budget} cells, hold at least ${squares(p.count)} after ${p.generations} generations.`,
  'task-hold': (p: Task) =>
    `With up to ${p.budget} cells, keep orange to ${squares(p.count)} or fewer for ${p.generations} generations.`,
  'task-gain': (p: Task) =>
    `With up to ${p.budget} cells, gain at least ${signed(p.count)} over passing in ${p.generations} generations.`,
  'task-clear': (p: Task) =>
    `With up to ${p.budget} cells, leave no orange cell alive after ${p.generations} generations.`,

  solved: 'Solved!',
  unsolved: 'Not yet.',
  'orange-survives': 'Not yet: orange still has live cells.',
  'reached-land': ({ count }: Count) => `You hold ${squares(count)}.`,
  'reached-hold': ({ count }: Count) => `Orange holds ${squares(count)}.`,
  'reached-gain': ({ count }: Count) => `Your gain is ${signed(count)}.`,
  'reached-clear': ({ count }: Count) => `It took ${pluralise(count, 'cell')}.`,
  'first-star': ({ goal, count }: Count & { goal: Goal }) =>
    `The goal is ${amountText(goal, count)}.`,
  'next-star': ({ goal, count }: Count & { goal: Goal }) =>
    `The next star is at ${amountText(goal, count)}.`,

  'solution-shown': 'You were shown this solution, so it earns no stars.',
  'best-try': ({ goal, count }: Count & { goal: Goal }) => `Best try: ${amountText(goal, count)}`,

  streak: ({ days }: { days: number }) => `${days}-day streak`,
  'daily-result': (p: Count & { stars: string; par: number; title: string }) =>
    `${p.stars} ${signed(p.count)}, par ${signed(p.par)}. P2life: ${p.title}.`,
};

/** A count with its goal's unit, such as "12 squares", "3 cells" or "+40". */
export function amountText(goal: Goal, count: number): string {
  if (goal === 'gain') return signed(count);
  return goal === 'clear' ? pluralise(count, 'cell') : squares(count);
}

export type PuzzleMessage = MessageIn<typeof SENTENCES>;
export const puzzleText = textFrom(SENTENCES);
