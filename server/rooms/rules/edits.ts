// Most commands only move some cells of an unlocked draft. Such an edit is stored in a small record
// of its own, so that the room is not rewritten and the opponent's server hears nothing.
import * as z from 'zod/mini';
import type { Side } from '../../../shared/life/board.ts';
import { storedCells } from '../../../shared/match/stored.ts';
import { type Room, withDraft } from './record.ts';
import { dueTime } from './timeline.ts';

/** An edit does not put off a room's expiry, so the room itself is written at least this often. */
const TOUCH_MS = 60_000;

/** A seat's latest cells. `base` is the revision that its room's record had when they were saved. */
export const editSchema = z.object({ cells: storedCells, revision: z.int(), base: z.int() });

export type Edit = z.infer<typeof editSchema>;

export function mayHaveEdit({ seats, drafts, result }: Room, side: Side): boolean {
  return seats[side]?.kind === 'person' && !drafts[side].locked && !result;
}

/** Whether an unlocked draft can be saved as an edit, because nothing else in the room has to change. */
export function canTakeEdit(room: Room, side: Side, now: number): boolean {
  const nextWrite = Math.min(dueTime(room) ?? Infinity, room.touchedAt + TOUCH_MS);
  return mayHaveEdit(room, side) && now < nextWrite;
}

/**
 * Each write of a room takes in its edits, which outdates them. An edit is also ignored by an older
 * copy of the room than it was made over, in which the seat may have been someone else's.
 */
export function withEdit(room: Room, side: Side, edit: Edit | null): Room {
  const { revision } = room.drafts[side];
  return edit && edit.base <= revision && revision < edit.revision
    ? withDraft(room, side, { cells: edit.cells, revision: edit.revision })
    : room;
}
