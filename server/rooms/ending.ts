import { bySide, type Side } from '../../shared/life/board.ts';
import { scoreOf } from '../../shared/match/position.ts';
import type { Result } from '../../shared/match/result.ts';
import { clearedDraft, closingPosition, type RoomRecord } from './record.ts';

export function finish(record: RoomRecord, result: Result): RoomRecord {
  return { ...record, result, clock: null, drafts: bySide((side) => clearedDraft(record, side)) };
}

/** Ends a match early, on the score of its last round. */
export function concede(record: RoomRecord, winner: Side, reason: Result['reason']): RoomRecord {
  const score = scoreOf(record.settings, closingPosition(record));
  return finish(record, { winner, reason, score });
}
