import type { Attempt, Puzzle } from '../../shared/puzzles/puzzle.ts';
import type { PuzzleMessage } from './sentences.ts';

export function goalStatus({
  goal,
  stars: [count],
  turn: { budget, settings },
}: Puzzle): PuzzleMessage {
  return { key: `task-${goal}`, budget, count, generations: settings.generations };
}

export function attemptStatus(
  { goal, stars: needed }: Puzzle,
  { count, stars }: Attempt,
  isCopied: boolean,
): PuzzleMessage[] {
  if (count === null) return [{ key: 'orange-survives' }];
  if (isCopied) return [{ key: `reached-${goal}`, count }, { key: 'solution-shown' }];
  const messages: PuzzleMessage[] = [
    { key: stars === 0 ? 'unsolved' : 'solved' },
    { key: `reached-${goal}`, count },
  ];
  if (stars < needed.length)
    messages.push({ key: stars === 0 ? 'first-star' : 'next-star', goal, count: needed[stars] });
  return messages;
}
