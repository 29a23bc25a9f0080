import type { BySide } from '../../shared/life/board.ts';
import { headlineOf, reasonOf } from '../../shared/match/result-messages.ts';
import type { Result } from '../../shared/match/result.ts';
import type { Settings } from '../../shared/match/settings.ts';
import type { ArenaPlayer, ArenaView } from '../../shared/protocol/arenas.ts';
import type { ArenaMessage } from './sentences.ts';

/** Null until the entrant has finished a match. */
export function standingOf(
  { wins, draws, losses, rank, points }: ArenaPlayer,
  count: number,
): Extract<ArenaMessage, { key: 'standing' }> | null {
  return wins + draws + losses > 0 ? { key: 'standing', rank: rank ?? count, count, points } : null;
}

/** What happens next for an entrant. */
export function entrantStatus(
  { phase, closing, endsAt }: ArenaView,
  you: ArenaPlayer,
): ArenaMessage {
  if (phase === 'finished') return { key: 'arena-finished' };
  if (you.room) return { key: 'match-starting' };
  if (closing) return { key: 'arena-closing' };
  if (you.resting) return { key: 'resting' };
  if (phase === 'waiting') return { key: 'awaiting-start' };
  return { key: endsAt === null ? 'arena-paused' : 'awaiting-pairing' };
}

/** The details of a finished match in a list: who won, and how. */
export function resultDetails(
  result: Result,
  settings: Settings,
  names: BySide<string>,
): ArenaMessage[] {
  const { reason, cause, score } = result;
  const headline = headlineOf(result, names);
  if (cause) return [headline, reasonOf(result, settings, names)];
  if (reason === 'aborted') return [headline];
  const [high, low] = [Math.max(score.blue, score.orange), Math.min(score.blue, score.orange)];
  return [headline, { key: `by-${reason}`, high, low }];
}
