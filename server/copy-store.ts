import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../shared/text/refusal.ts';
import { openStore, type StoreLocation } from './open-store.ts';
import { BEAT_MS } from './rooms/heartbeat.ts';
import { HEARTBEATS } from './rooms/kinds.ts';
import { causeOf } from './store/health.ts';
import { contentOf, SINGLETON, UNFINISHED_COPY } from './store/kind.ts';
import type { Store, Write } from './store/store.ts';

const UNFINISHED = { kind: UNFINISHED_COPY.name, id: SINGLETON };
const BEATS = { kind: HEARTBEATS.name, id: SINGLETON };

/** Copies every record with its places in the indexes, and gives how many there were of each kind. */
export async function copyStore(
  from: StoreLocation,
  to: StoreLocation,
): Promise<Map<string, number>> {
  if (JSON.stringify(from) === JSON.stringify(to))
    throw new Refusal('invalid', 'FROM and TO are the same store.');
  if ('data' in from && !existsSync(join(from.data, 'p2life.db')))
    throw new Refusal('invalid', `There is no p2life.db in ${from.data}.`);
  const stores: Store[] = [];
  try {
    for (const place of [from, to]) stores.push(await openStore(place));
    const [source, target] = stores;
    const [sourceBeat, targetBeat] = [await lastBeat(source, 'FROM'), await lastBeat(target, 'TO')];
    // A folder is locked by its server. On Redis, a server shows by its heartbeat.
    if ('redis' in from || 'redis' in to) await sleep(2 * BEAT_MS);
    await requireStopped(source, 'FROM', sourceBeat);
    await requireStopped(target, 'TO', targetBeat);
    if (await source.load(UNFINISHED))
      throw new Refusal('invalid', 'FROM is itself a copy that was cut short.');
    if (sourceBeat === undefined && (await isEmpty(source)))
      throw new Refusal('invalid', 'FROM holds nothing of P2life.');

    const unfinished = await makeEmpty(target);
    const counts = await copyRecords(source, target);
    await requireStopped(source, 'FROM', sourceBeat);
    await write(target, [{ ...UNFINISHED, expectedVersion: unfinished, content: null }]);
    return counts;
  } finally {
    await Promise.all(stores.map((store) => store.close()));
  }
}

async function lastBeat(store: Store, label: string): Promise<string | undefined> {
  try {
    return (await store.load(BEATS))?.version;
  } catch (error) {
    throw new Refusal('unavailable', `Cannot read ${label} (${causeOf(error)}).`);
  }
}

async function requireStopped(store: Store, label: string, beat?: string): Promise<void> {
  if ((await lastBeat(store, label)) === beat) return;
  throw new Refusal('busy', `A server is running on ${label}. Stop it first.`);
}

/** A store on which a server was only tried counts as empty. */
async function isEmpty(store: Store): Promise<boolean> {
  for await (const records of store.scan())
    if (records.some(({ kind }) => kind !== BEATS.kind)) return false;
  return true;
}

/** Clears away a copy that was cut short, and gives the version of the mark on this one. */
async function makeEmpty(target: Store): Promise<string> {
  const cutShort = await target.load(UNFINISHED);
  if (!cutShort && !(await isEmpty(target)))
    throw new Refusal('invalid', 'TO is not empty, so nothing was copied.');
  for await (const records of target.scan()) {
    const stale = records.filter(({ kind }) => kind !== UNFINISHED.kind);
    await write(
      target,
      stale.map(({ kind, id, version }) => ({ kind, id, expectedVersion: version, content: null })),
    );
  }
  return (
    cutShort?.version ??
    write(target, [
      { ...UNFINISHED, expectedVersion: null, content: contentOf(UNFINISHED_COPY, SINGLETON, {}) },
    ])
  );
}

async function copyRecords(source: Store, target: Store): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for await (const records of source.scan()) {
    const writes = records.map(({ kind, id, text, entries }) => ({
      kind,
      id,
      expectedVersion: null,
      content: { text, entries },
    }));
    await write(target, writes);
    for (const { kind } of writes) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return counts;
}

async function write(target: Store, writes: readonly Write[]): Promise<string> {
  const version = await target.commit(writes);
  if (version) return version;
  throw new Refusal('busy', 'Something else is writing to TO. Stop it, and copy again.');
}
