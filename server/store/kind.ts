import * as z from 'zod/mini';
import { check } from '../../shared/text/check.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Content } from './store.ts';

/** All that the store needs to be told of a kind of record. */
export interface Kind<T extends object> {
  readonly name: string;
  /** The format that is written. A later one is refused. */
  readonly format: number;
  /** Reads every format up to that, as today's shape. */
  readonly schema: z.ZodMiniType<T>;
  /** The record's rank, a whole number from 0, in each index; null where it is not in one. */
  ranks?(record: T): Readonly<Record<string, number | null>>;
  /** Set if a record that cannot be read may simply be forgotten. */
  readonly disposable?: boolean;
}

/** The index of the records that could not be read. They are in no other. */
export const DAMAGED = 'damaged';

const RANK_DIGITS = 16;

/** Entries sort by rank, and then by id. */
export function entryOf(rank: number, id: string): string {
  return `${String(Math.ceil(rank)).padStart(RANK_DIGITS, '0')} ${id}`;
}

export function idIn(entry: string): string {
  return entry.slice(RANK_DIGITS + 1);
}

export function rankIn(entry: string): number {
  return Number(entry.slice(0, RANK_DIGITS));
}

export function contentOf<T extends object>(kind: Kind<T>, id: string, record: T): Content {
  const entries: Record<string, string> = {};
  const ranks = kind.ranks?.(record) ?? {};
  for (const index in ranks) if (ranks[index] !== null) entries[index] = entryOf(ranks[index], id);
  return { text: textOf(kind, record), entries };
}

/** Spliced, since a copy of a room with one more field is half as slow again to write out. */
function textOf({ format }: { format: number }, record: object): string {
  const fields = JSON.stringify(record).slice(1);
  return `{"format":${format}${fields === '}' ? '' : ','}${fields}`;
}

export function nameOf(kind: { name: string }, id: string): string {
  return `${kind.name} ${id}`;
}

export function damagedContent(kind: { name: string }, id: string, text: string): Content {
  return { text: text || '{}', entries: { [DAMAGED]: nameOf(kind, id) } };
}

const formatSchema = z.object({ format: z.int() });

export function parseRecord<T extends object>(kind: Kind<T>, text: string): T {
  const json: unknown = JSON.parse(text);
  const { format } = check(formatSchema, json, 'The record');
  if (format > kind.format) {
    throw new Refusal(
      'newer-format',
      `This ${kind.name} was saved by a newer P2life (format ${format}; this one reads up to ${kind.format}).`,
    );
  }
  return check(kind.schema, json, 'The record');
}
