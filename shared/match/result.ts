import type * as z from 'zod/mini';
import type { BySide } from '../life/board.ts';
import type { BOT_CAUSES, storedResult } from './stored.ts';

export type Result = z.infer<typeof storedResult>;

export type BotCause = (typeof BOT_CAUSES)[number];

export function resultByScore(score: BySide<number>): Result {
  const winner = score.blue === score.orange ? null : score.blue > score.orange ? 'blue' : 'orange';
  return { winner, reason: 'score', score };
}

/** The result if a side placed nothing on the empty board, which ends the match; otherwise null. */
export function resultByEmptyOpening({ blue, orange }: BySide<readonly unknown[]>): Result | null {
  if (blue.length > 0 && orange.length > 0) return null;
  const score = { blue: 0, orange: 0 };
  if (blue.length === orange.length) return { winner: null, reason: 'aborted', score };
  return { winner: blue.length > 0 ? 'blue' : 'orange', reason: 'forfeit', score };
}
