import * as z from 'zod/mini';
import { dailyId, dayOf } from '../../shared/puzzles/daily.ts';
import type { Attempt } from '../../shared/puzzles/puzzle.ts';
import { storedValue } from '../browser/storage.ts';

const attemptSchema = z.object({ count: z.nullable(z.number()), stars: z.number() });
const progress = storedValue('puzzles', z.record(z.string(), attemptSchema));

export function bestAttempt(id: string): Attempt | undefined {
  return progress.read()?.[id];
}

export function starsFor(id: string): number {
  return bestAttempt(id)?.stars ?? 0;
}

export function todaysStars(): number {
  return starsFor(dailyId(dayOf(Date.now())));
}

export function saveAttempt(id: string, attempt: Attempt): void {
  progress.write({ ...progress.read(), [id]: attempt });
}
