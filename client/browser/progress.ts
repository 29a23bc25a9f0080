// This browser's copy of the player's stars, best streak and openings. `client/api/player-data.ts`
// exchanges it with the server's.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import {
  mergedProgress,
  NO_PROGRESS,
  type Progress,
  progressSchema,
} from '../../shared/protocol/progress.ts';
import { storedValue } from './storage.ts';

const stored = storedValue<Partial<Progress>>('progress', progressSchema);

/** The best attempt at each puzzle in this browser. Release 0.2 kept its stars only here. */
export const bestAttempts = storedValue(
  'puzzles',
  z.record(z.string(), z.object({ count: z.nullable(z.number()), stars: z.number() })),
);

function read(): Progress {
  const attempts = Object.entries(bestAttempts.read() ?? {});
  const stars = Object.fromEntries(attempts.map(([id, attempt]) => [id, attempt.stars]));
  return mergedProgress({ ...NO_PROGRESS, ...stored.read() }, { stars });
}

export const progress = signal(read());

function show(latest: Progress): void {
  if (JSON.stringify(latest) !== JSON.stringify(progress.peek())) progress.value = latest;
}

addEventListener('storage', () => show(read()));

/** Returns whether the browser stored it. If not, it lasts until the page is closed. */
export function addProgress(added: Partial<Progress>): boolean {
  const merged = mergedProgress(read(), added);
  show(merged);
  return stored.write(merged);
}

export function forgetProgress(): void {
  stored.write({});
  bestAttempts.write({});
  show(NO_PROGRESS);
}
