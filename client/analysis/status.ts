import type { Turn } from '../../shared/match/placement.ts';
import { scoreOf } from '../../shared/match/position.ts';
import { resultStatus } from '../../shared/match/result-messages.ts';
import { resultByScore } from '../../shared/match/result.ts';
import { SIDE_NAMES } from '../board/sentences.ts';
import type { StudyMessage } from './sentences.ts';
import { draftOf, isSameRound, lineOf, roundOf, type Study } from './study.ts';

export function isOver({ round, settings }: Turn): boolean {
  return round > settings.rounds;
}

/** What to do next at the position shown, whose turn is `turn`. */
export function studyStatus(study: Study, turn: Turn): StudyMessage[] {
  const { settings, position, side, budget } = turn;
  if (isOver(turn)) {
    const result = resultByScore(scoreOf(settings, position));
    const hint: StudyMessage[] = study.at > 0 ? [{ key: 'step-back' }] : [];
    return [...resultStatus(result, settings, SIDE_NAMES), ...hint];
  }
  const [draft, played] = [draftOf(study), roundOf(study)];
  const coin: StudyMessage[] = draft.seed === played.seed ? [] : [{ key: 'coin-rolled' }];
  if (study.at === lineOf(study).rounds.length)
    return [...coin, { key: 'draft-both', side, budget }];
  return [...coin, { key: isSameRound(draft, played) ? 'change-or-follow' : 'run-for-new-line' }];
}
