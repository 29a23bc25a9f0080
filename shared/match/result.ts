import type * as z from 'zod/mini';
import { type BySide, otherSide } from '../life/board.ts';
import { plainText, pluralise } from '../text/words.ts';
import type { Settings } from './settings.ts';
import type { BOT_CAUSES, storedResult } from './stored.ts';

export type Result = z.infer<typeof storedResult>;

export type BotCause = (typeof BOT_CAUSES)[number];
type Cause = NonNullable<Result['cause']>;

const CAUSE_SENTENCES: Record<Cause, (name: string) => string> = {
  crash: (name) => `${name} crashed.`,
  timeout: (name) => `${name} took too long to move.`,
  flood: (name) => `${name} printed too much.`,
  memory: (name) => `${name} used too much memory.`,
  illegal: (name) => `${name} made an illegal move.`,
  removed: () => 'The arena’s host removed the other player.',
  merged: () => 'Two of the arena’s players turned out to be one.',
};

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
  { winner, reason, score, cause, detail }: Result,
  { scoring }: Settings,
  names: BySide<string>,
): string {
  if (detail) return plainText(detail).replace(/\.?$/, '.');
  if (cause) return CAUSE_SENTENCES[cause](winner ? names[otherSide(winner)] : 'Each bot');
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
