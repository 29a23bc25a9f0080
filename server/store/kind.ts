// How a typed record becomes the text and index entries that a store holds, and back.
import * as z from 'zod/mini';
import { check } from '../../shared/text/check.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Content } from './store.ts';

/** All that the store needs to be told of a kind of record. */
export interface Kind<T extends object> {
  readonly name: string;
  /** The format that is written. A later one is refused. */
  readonly format: number;
  /** Reads every format up to that one, as today's shape. */
  readonly schema: z.ZodMiniType<T>;
  /** The record's rank, a whole number from 0, in each index; null where it is not in that index. */
  ranks?(record: T): Readonly<Record<string, number | null>>;
  /** Set if a record that cannot be read may be treated as missing, and overwritten. */
  readonly disposable?: boolean;
}

/** The id of a record that is the only one of its kind. */
export const SINGLETON = 'only';

/** The index of the records that could not be read. They are in no other index. */
export const DAMAGED = 'damaged';

const RANK_DIGITS = 16;

/** Index entries are strings that sort by rank, and then by id. */
export function indexEntry(rank: number, id: string): string {
  return `${String(Math.ceil(rank)).padStart(RANK_DIGITS, '0')} ${id}`;
}

export function parseIndexEntry(entry: string): { id: string; rank: number } {
  return { id: entry.slice(RANK_DIGITS + 1), rank: Number(entry.slice(0, RANK_DIGITS)) };
}

/** A key for a record that is unique across kinds. */
export function recordName(kind: string, id: string): string {
  return `${kind} ${id}`;
}

export function contentOf<T extends object>(kind: Kind<T>, id: string, record: T): Content {
  const entries: Record<string, string> = {};
  const ranks = kind.ranks?.(record) ?? {};
  for (const index in ranks)
    if (ranks[index] !== null) entries[index] = indexEntry(ranks[index], id);
  // The format is spliced into the text, as stringifying a copy of a room takes half as long again.
  const fields = JSON.stringify(record).slice(1);
  return { text: `{"format":${kind.format}${fields === '}' ? '' : ','}${fields}`, entries };
}

export function damagedContent(kind: string, id: string, text: string): Content {
  return { text: text || '{}', entries: { [DAMAGED]: recordName(kind, id) } };
}

const formatSchema = z.object({ format: z.int() });

export function parseRecord<T extends object>(kind: Kind<T>, text: string): T {
  const json: unknown = JSON.parse(text);
  const { format } = check(formatSchema, json, 'The record');
  if (format > kind.format) {
    throw new Refusal('newer-format', {
      key: 'record-newer',
      kind: kind.name,
      format,
      known: kind.format,
    });
  }
  return check(kind.schema, json, 'The record');
}

/** For a scan. A damaged record is logged and set aside only when it is asked for by its id. */
export function parseIfReadable<T extends object>(kind: Kind<T>, text: string): T | null {
  try {
    return parseRecord(kind, text);
  } catch {
    return null;
  }
}

/** A singleton that is in a store from before the first record of a copy until after the last. */
export const UNFINISHED_COPY: Kind<object> = {
  name: 'unfinished-copy',
  format: 1,
  schema: z.object({}),
};

/** A singleton that tells by which version of the kinds' ranks every record has been indexed. */
export const INDEXING: Kind<{ version: number }> = {
  name: 'indexing',
  format: 1,
  schema: z.object({ version: z.int() }),
  disposable: true,
};
