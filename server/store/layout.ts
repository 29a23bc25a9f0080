// What every store keeps in the same way: the version of its layout, and the versions of commits.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Content } from './store.ts';

/** The version of SQLite's tables and of Redis's keys. Each record carries its own besides. */
export const LAYOUT_VERSION = 2;

export function requireKnownLayout(found: number, subject: string, known = LAYOUT_VERSION): void {
  if (found <= known) return;
  throw new Refusal(
    'newer-format',
    `${subject} was written by a newer P2life (format ${found}; this one reads up to ${known}).`,
  );
}

/** A server of release 0.1 takes no lock, so the only sign of it is its heartbeat, once a second. */
export async function requireFormat1Stopped(
  lastBeat: () => number | Promise<number>,
): Promise<void> {
  const beat = await lastBeat();
  if (Math.abs(Date.now() - beat) > 5000) return;
  await sleep(2000);
  if ((await lastBeat()) <= beat) return;
  throw new Refusal('busy', 'An older P2life is running on this store. Stop it first.');
}

const PROCESS = randomBytes(6).toString('base64url');
let commits = 0;

/** No version ever comes twice: not after a removal, nor after Redis has lost its last writes. */
export function newVersion(): string {
  return PROCESS + (commits++).toString(36);
}

const entriesSchema = z.record(z.string(), z.string());

export function parseEntries(json: string): Content['entries'] {
  return z.parse(entriesSchema, JSON.parse(json));
}

/** A string that sorts after every index entry. */
export const TOP_ENTRY = '\x7f';

/** Rows of the table `records`, in SQLite and PostgreSQL alike. */
export const storedRow = z.object({ text: z.string(), version: z.string() });
export const wholeRow = z.object({
  kind: z.string(),
  id: z.string(),
  ...storedRow.shape,
  entries: z.pipe(z.string(), z.transform(parseEntries)),
});
