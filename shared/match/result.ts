import type * as z from 'zod/mini';
import { type BySide, otherSide } from '../life/board.ts';
import { t as defaultT, type Translate } from '../text/translate.ts';
import { plainText } from '../text/words.ts';
import type { Settings } from './settings.ts';
import type { BOT_CAUSES, storedResult } from './stored.ts';

export type Result = z.infer<typeof storedResult>;

export type BotCause = (typeof BOT_CAUSES)[number];
type Cause = NonNullable<Result['cause']>;

function explainCause(cause: Cause, name: string, t: Translate): string {
  return {
    crash: t('{name} crashed.', { name }),
    timeout: t('{name} took too long to move.', { name }),
    flood: t('{name} printed too much.', { name }),
    memory: t('{name} used too much memory.', { name }),
    illegal: t('{name} made an illegal move.', { name }),
    removed: t('The arena’s host removed the other player.'),
    merged: t('Two of the arena’s players turned out to be one.'),
  }[cause];
}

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
  t: Translate = defaultT,
): string {
  if (detail) return plainText(detail).replace(/\.?$/, '.');
  // Two bots fail together only on the command line, which is in English.
  if (cause) return explainCause(cause, winner ? names[otherSide(winner)] : 'Each bot', t);
  if (reason === 'aborted') return t('Neither side placed a cell.');
  if (winner === null) {
    const values = { score: score.blue };
    return scoring === 'territory'
      ? t('Both sides ended with {score, plural, one {# square} other {# squares}}.', values)
      : t('Both sides ended with {score, plural, one {# live cell} other {# live cells}}.', values);
  }
  const loser = otherSide(winner);
  if (reason === 'resignation') return t('{name} resigned.', { name: names[loser] });
  if (reason !== 'score') return t('{name} forfeited by not playing.', { name: names[loser] });
  const values = { name: names[winner], score: score[winner], against: score[loser] };
  return scoring === 'territory'
    ? t('{name} ended with {score, plural, one {# square} other {# squares}} to {against}.', values)
    : t(
        '{name} ended with {score, plural, one {# live cell} other {# live cells}} to {against}.',
        values,
      );
}

export function resultHeadline(
  { winner, reason }: Result,
  names: BySide<string>,
  t: Translate = defaultT,
): string {
  if (winner) return t('{name} wins', { name: names[winner] });
  return reason === 'aborted' ? t('Match aborted') : t('A draw');
}

export function describeResult(result: Result, settings: Settings, names: BySide<string>): string {
  return `${resultHeadline(result, names)}. ${explainResult(result, settings, names)}`;
}
