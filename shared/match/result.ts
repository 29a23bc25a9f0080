import type * as z from 'zod/mini';
import { type BySide, otherSide } from '../life/board.ts';
import { pluralise } from '../text/words.ts';
import type { Settings } from './settings.ts';
import type { storedResult } from './stored.ts';

export type Result = z.infer<typeof storedResult>;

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

/** Why the match ended as it did, in one sentence. */
export function explainResult(
  { winner, reason, score }: Result,
  { scoring }: Settings,
  names: BySide<string>,
): string {
  if (reason === 'aborted') return 'Neither side placed a cell.';
  const amount = (count: number): string =>
    pluralise(count, scoring === 'territory' ? 'square' : 'live cell');
  if (winner === null) return `Both sides ended with ${amount(score.blue)}.`;
  const loser = otherSide(winner);
  if (reason === 'resignation') return `${names[loser]} resigned.`;
  if (reason === 'score')
    return `${names[winner]} ended with ${amount(score[winner])} to ${score[loser]}.`;
  return `${names[loser]} forfeited by not playing.`;
}

export function resultHeadline({ winner, reason }: Result, names: BySide<string>): string {
  if (winner) return `${names[winner]} wins`;
  return reason === 'aborted' ? 'Match aborted' : 'A draw';
}

export function describeResult(result: Result, settings: Settings, names: BySide<string>): string {
  return `${resultHeadline(result, names)}. ${explainResult(result, settings, names)}`;
}
