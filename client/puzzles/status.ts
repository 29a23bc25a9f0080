import type { Attempt, Goal, Puzzle } from '../../shared/puzzles/puzzle.ts';
import type { PuzzleMessage } from './sentences.ts';

export function goalStatus({
  goal,
  stars: [count],
  turn: { budget, settings },
}: Puzzle): PuzzleMessage {
  const key = budget === 1 ? (`one-cell-${goal}` as const) : (`task-${goal}` as const);
  return { key, budget, count, generations: settings.generations };
}

export function attemptStatus(
  { goal, stars: needed }: Puzzle,
  { count, stars }: Attempt,
): PuzzleMessage[] {
  if (count === null) return [{ key: 'orange-survives' }];
  const messages: PuzzleMessage[] = [
    { key: stars === 0 ? 'unsolved' : 'solved' },
    { key: `reached-${goal}`, count },
  ];
  if (stars < needed.length)
    messages.push({ key: stars === 0 ? 'first-star' : 'next-star', goal, count: needed[stars] });
  return messages;
}

/** The forecast in the goal's own terms. A goal of gain needs none, as the forecast bar shows that. */
export function forecastStatus(goal: Exclude<Goal, 'gain'>, { count }: Attempt): PuzzleMessage {
  return count === null ? { key: 'forecast-survives' } : { key: `forecast-${goal}`, count };
}
