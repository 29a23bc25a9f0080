import { type Side, SIDES } from '../../shared/life/board.ts';
import { draftFault } from '../../shared/match/placement.ts';
import { sameCells } from '../../shared/patterns/shape.ts';
import type { DraftCommand } from '../../shared/protocol/commands.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { turnFor } from './bots.ts';
import { type RoomRecord, withDraft } from './record.ts';
import { phaseOf } from './timeline.ts';

/** A repeat of a command that was already saved succeeds and changes nothing. */
export function saveDraft(
  record: RoomRecord,
  side: Side,
  command: DraftCommand,
  now: number,
): RoomRecord {
  const { round, revision, cells, locked } = command;
  const revealed = record.rounds.at(round - 1);
  if (revealed) {
    if (sameCells(revealed.placements[side], cells)) return record;
    throw new Refusal('not-now', `Round ${round} has already been revealed.`);
  }
  const phase = phaseOf(record, now);
  if (phase === 'finished') throw new Refusal('not-now', 'The match is over.');
  if (phase === 'running' || round !== record.rounds.length + 1) {
    throw new Refusal('not-now', `Round ${round} is not open for placing.`);
  }

  const draft = record.drafts[side];
  if (draft.locked === locked && sameCells(draft.cells, cells)) return record;
  if (revision !== draft.revision) {
    throw new Refusal(
      'stale',
      'Your draft was changed elsewhere, perhaps in another tab, so this edit was not saved.',
    );
  }
  const fault = draftFault(turnFor(record, side), cells);
  if (fault) throw new Refusal('illegal-cells', fault);
  return withDraft(record, side, { cells, locked, revision: revision + 1 });
}

/** The sides whose open drafts were edited; null if anything else that a view shows may have changed. */
export function editedSides(before: RoomRecord, after: RoomRecord): Side[] | null {
  let key: keyof RoomRecord;
  for (key in after)
    if (key !== 'drafts' && key !== 'touchedAt' && after[key] !== before[key]) return null;
  if (SIDES.some((side) => after.drafts[side].locked !== before.drafts[side].locked)) return null;
  return SIDES.filter((side) => after.drafts[side] !== before.drafts[side]);
}
