// What must be known of a drawing even if its tab closes this instant, and so is in localStorage,
// which is written at once: which tab has it, at what generation, and any edits not yet stored.
import * as z from 'zod/mini';
import { makeToken } from '../../shared/protocol/token.ts';
import { storedValue } from '../browser/storage.ts';
import type { Edit } from './worker/protocol.ts';

/** A tab renews its hold this often, or once a minute in the background. */
export const RENEW_MS = 1000;

/** The hold of a tab that has crashed lapses after this. */
const HOLD_MS = 5 * 60_000;

const TAB = makeToken();

const markerSchema = z.object({
  /** Null once its tab has let it go. */
  tab: z.nullable(z.string()),
  at: z.number(),
  /** The revision to which `generation` and the first of `unsaved` belong. */
  revision: z.string(),
  generation: z.string().check(z.regex(/^\d+$/)),
  /** Each has the revision that it makes, and as `edit` the text of an `UnsavedEdit`, if it can be done again. */
  unsaved: z.array(z.object({ revision: z.string(), edit: z.nullable(z.string()) })),
});

export type Marker = z.infer<typeof markerSchema>;

export interface UnsavedEdit {
  readonly edit: Edit;
  /** The generation that was shown. */
  readonly generation: bigint;
}

const markerOf = (id: string): ReturnType<typeof storedValue<Marker>> =>
  storedValue(`drawing.${id}`, markerSchema);

export function readMarker(id: string): Marker | undefined {
  return markerOf(id).read();
}

export function writeMarker(id: string, marker: Omit<Marker, 'tab' | 'at'>, holds: boolean): void {
  markerOf(id).write({ ...marker, tab: holds ? TAB : null, at: Date.now() });
}

function isHeld(marker: Marker | undefined): boolean {
  return marker?.tab != null && Date.now() < marker.at + HOLD_MS;
}

export function isHeldElsewhere(id: string): boolean {
  const marker = readMarker(id);
  return isHeld(marker) && marker?.tab !== TAB;
}

export function isInUse(id: string): boolean {
  const marker = readMarker(id);
  return isHeld(marker) || Boolean(marker?.unsaved.length);
}

/** JSON has no bigints, so they are written as digits and an n. */
export function editText(unsaved: UnsavedEdit): string {
  return JSON.stringify(unsaved, (_key, value: unknown) =>
    typeof value === 'bigint' ? `${value}n` : value,
  );
}

/** The edits that a closed tab made after the stored revision, up to the first that cannot be done again. */
export function editsLeftAfter(id: string, revision: string): UnsavedEdit[] {
  const marker = readMarker(id);
  if (!marker) return [];
  const from = [marker, ...marker.unsaved].findIndex((each) => each.revision === revision);
  const edits: UnsavedEdit[] = [];
  for (const { edit } of from < 0 ? [] : marker.unsaved.slice(from)) {
    if (edit === null) break;
    edits.push(
      JSON.parse(edit, (_key, value: unknown) =>
        typeof value === 'string' && /^-?\d+n$/.test(value) ? BigInt(value.slice(0, -1)) : value,
      ) as UnsavedEdit,
    );
  }
  return edits;
}
