import { dailyId, dayOf } from '../../shared/puzzles/daily.ts';
import type { Attempt } from '../../shared/puzzles/puzzle.ts';
import { addProgress, bestAttempts, progress } from '../browser/progress.ts';

/** The best in this browser. Stars that were earned on another device come with no attempt. */
export function bestAttempt(id: string): Attempt | undefined {
  return bestAttempts.read()?.[id];
}

export function starsFor(id: string): number {
  return progress.value.stars[id] ?? 0;
}

export function todaysStars(): number {
  return starsFor(dailyId(dayOf(Date.now())));
}

export function saveAttempt(id: string, attempt: Attempt): void {
  bestAttempts.write({ ...bestAttempts.read(), [id]: attempt });
  addProgress({ stars: { [id]: attempt.stars } });
}
