// Copying a whole site: to move it to another store, or as a backup.
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../shared/text/refusal.ts';
import { holdsDatabase, openStore, type StoreLocation, visitStore } from './open-store.ts';
import { BEAT_MS } from './rooms/heartbeat.ts';
import { HEARTBEATS } from './rooms/kinds.ts';
import { causeOf } from './store/health.ts';
import { contentOf, INDEXING, SINGLETON, UNFINISHED_COPY } from './store/kind.ts';
import type { Store, WholeRecord, Write } from './store/store.ts';

const UNFINISHED = { kind: UNFINISHED_COPY.name, id: SINGLETON };
const BEATS = { kind: HEARTBEATS.name, id: SINGLETON };

/** Copies every record with its places in the indexes, and gives how many there were of each kind. */
export async function copyStore(
  from: StoreLocation,
  to: StoreLocation,
): Promise<Map<string, number>> {
  if (JSON.stringify(from) === JSON.stringify(to))
    throw new Refusal('invalid', 'FROM and TO are the same store.');
  if ('data' in from && !holdsDatabase(from.data))
    throw new Refusal('invalid', `There is no p2life.db in ${from.data}.`);
  const stores: Store[] = [];
  try {
    for (const place of [from, to]) stores.push(await openStore(place));
    const [source, target] = stores;
    const [sourceBeat, targetBeat] = [await lastBeat(source, 'FROM'), await lastBeat(target, 'TO')];
    // A folder is locked by its server. On a shared store, a server shows by its heartbeat.
    if (source.shared || target.shared) await sleep(2 * BEAT_MS);
    await requireStopped(source, 'FROM', sourceBeat);
    await requireStopped(target, 'TO', targetBeat);
    if (await source.load(UNFINISHED))
      throw new Refusal('invalid', 'FROM is itself a copy that was cut short.');
    if (sourceBeat === undefined && (await isEmpty(source)))
      throw new Refusal('invalid', 'FROM holds nothing of P2life.');

    if (!(await isFree(target)))
      throw new Refusal('invalid', 'TO is not empty, so nothing was copied.');

    return await fill(target, source.scan(), () => requireStopped(source, 'FROM', sourceBeat));
  } finally {
    await Promise.all(stores.map((store) => store.close()));
  }
}

/** Copies a store as it is at one moment into a new data folder, whether or not servers run on it. */
export async function backUp(from: StoreLocation, folder: string): Promise<Map<string, number>> {
  const source = await visitStore(from);
  let target: Store | undefined;
  try {
    await lastBeat(source, source.name);
    if (await source.load(UNFINISHED))
      throw new Refusal('invalid', 'This store is itself a copy that was cut short.');
    // A folder that is in use is only looked at, since opening it could upgrade it.
    if (holdsDatabase(folder) && !(await isFreeFolder(folder)))
      throw new Refusal(
        'invalid',
        `${folder} holds a site already. Give each backup a new folder.`,
      );
    target = await openStore({ data: folder });
    return await fill(target, source.snapshot());
  } finally {
    await Promise.all([source.close(), target?.close()]);
  }
}

async function isFreeFolder(folder: string): Promise<boolean> {
  const store = await visitStore({ data: folder });
  return isFree(store).finally(() => store.close());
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
    if (records.some(({ kind }) => kind !== BEATS.kind && kind !== INDEXING.name)) return false;
  return true;
}

/** Whether a copy may be made into it: it is empty, or holds one that was cut short. */
async function isFree(store: Store): Promise<boolean> {
  return (await store.load(UNFINISHED)) !== null || isEmpty(store);
}

/** Replaces all that a store holds. It is marked as unfinished until the end, and `check` has passed. */
async function fill(
  target: Store,
  batches: AsyncIterable<WholeRecord[]>,
  check?: () => Promise<void>,
): Promise<Map<string, number>> {
  const content = contentOf(UNFINISHED_COPY, SINGLETON, {});
  const mark =
    (await target.load(UNFINISHED))?.version ??
    (await write(target, [{ ...UNFINISHED, expectedVersion: null, content }]));
  for await (const records of target.scan()) {
    const stale = records.filter(({ kind }) => kind !== UNFINISHED.kind);
    await write(
      target,
      stale.map(({ kind, id, version }) => ({ kind, id, expectedVersion: version, content: null })),
    );
  }

  const counts = new Map<string, number>();
  for await (const records of batches) {
    const writes = records.map(({ kind, id, text, entries }) => ({
      kind,
      id,
      expectedVersion: null,
      content: { text, entries },
    }));
    await write(target, writes);
    for (const { kind } of writes) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  await check?.();
  await write(target, [{ ...UNFINISHED, expectedVersion: mark, content: null }]);
  return counts;
}

async function write(target: Store, writes: readonly Write[]): Promise<string> {
  const version = await target.commit(writes);
  if (version) return version;
  throw new Refusal('busy', 'Something else is writing to TO. Stop it, and copy again.');
}
