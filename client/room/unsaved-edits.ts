// An edit that the server has not confirmed is kept in the browser, so that a reload can send it again.
import * as z from 'zod/mini';
import { SIDES } from '../../shared/life/board.ts';
import { storedCells } from '../../shared/match/stored.ts';
import type { Edit } from '../../shared/protocol/draft-sync.ts';
import { storedValue } from '../browser/storage.ts';

/** Rooms that were left with an unsaved edit and never opened again must not pile up. */
const MOST_ROOMS = 20;

const editSchema: z.ZodMiniType<Edit> = z.object({
  content: z.object({ cells: storedCells, locked: z.boolean() }),
  base: z.object({ side: z.enum(SIDES), round: z.int(), revision: z.int() }),
});

const stored = storedValue(
  'unsaved-edits',
  z.array(z.object({ room: z.string(), edit: editSchema })),
);

export function unsavedEditIn(room: string): Edit | undefined {
  return stored.read()?.find((each) => each.room === room)?.edit;
}

export function keepUnsavedEdit(room: string, edit: Edit | null): void {
  const others = (stored.read() ?? []).filter((each) => each.room !== room);
  stored.write(edit ? [{ room, edit }, ...others].slice(0, MOST_ROOMS) : others);
}
