import { type BySide, otherSide } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { leadOf, type Position, scoreOf } from '../../shared/match/position.ts';
import { resultStatus } from '../../shared/match/result-messages.ts';
import { resultByScore } from '../../shared/match/result.ts';
import { shownNames } from '../../shared/players/shown-names.ts';
import { areaOf } from '../placing/status.ts';
import type { ReviewMessage } from './sentences.ts';

export interface RetryState {
  readonly turn: Turn;
  readonly names: BySide<string>;
  readonly stage: 'placing' | 'thinking' | 'running';
  /** The round's last position, once it has run. */
  readonly end: Position | null;
  /** How the round ended in the match. Null for a later round, which is played against a level. */
  readonly originalEnd: Position | null;
}

function leadAt(position: Position, { settings, side, round }: Turn): ReviewMessage {
  const lead = leadOf(settings, position, side);
  const standing = lead === 0 ? 'level' : lead > 0 ? 'ahead' : 'behind';
  return { key: `now-${standing}`, round, margin: Math.abs(lead) };
}

function comparison(end: Position, original: Position, turn: Turn): ReviewMessage {
  const { settings, side, round } = turn;
  const gain = leadOf(settings, end, side) - leadOf(settings, original, side);
  if (gain === 0) return { key: 'same-as-match' };
  return { key: `${gain > 0 ? 'better' : 'worse'}-than-match`, round, margin: Math.abs(gain) };
}

export function retryStatus(state: RetryState): ReviewMessage[] {
  const { turn, stage, end, originalEnd } = state;
  const names = shownNames(state.names);
  const { settings, side, round, budget } = turn;
  const name = names[otherSide(side)];
  if (end) {
    const outcome =
      round === settings.rounds
        ? resultStatus(resultByScore(scoreOf(settings, end)), settings, names, side)
        : [leadAt(end, turn)];
    return originalEnd ? [...outcome, comparison(end, originalEnd, turn)] : outcome;
  }
  if (stage === 'running') return [{ key: 'retry-running' }];
  if (stage === 'thinking') return [{ key: 'opponent-thinking', name }];
  const task: ReviewMessage = { key: `retry-in-${areaOf(turn)}`, budget, side };
  return originalEnd ? [{ key: 'opponent-repeats', name }, task] : [task];
}
