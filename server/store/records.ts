import type { Logger } from 'pino';
import { isRefusal, messageOf, Refusal } from '../../shared/text/refusal.ts';
import type { Cancel } from '../system/clock.ts';
import type { Metrics } from '../system/metrics.ts';
import { makeTimeSlicer } from '../system/time-slices.ts';
import { RecordCache } from './cache.ts';
import { Contention } from './contention.ts';
import { StoreHealth } from './health.ts';
import {
  DAMAGED,
  damagedContent,
  indexEntry,
  type Kind,
  parseIndexEntry,
  parseRecord,
  recordName,
} from './kind.ts';
import type { Read, Store, Stored, WholeRecord, Write } from './store.ts';
import { Transaction, type Versioned } from './transaction.ts';

/** With backing off, this many take a couple of seconds. */
const MOST_CONFLICTS = 100;

/** How many records a list asks for at once, between turns of the event loop. */
const BATCH = 5;

export interface PageRequest {
  readonly limit: number;
  readonly descending?: boolean;
  /** The highest rank wanted. */
  readonly upTo?: number;
  /** The `next` of the page before. */
  readonly after?: string;
}

interface IndexPage {
  readonly entries: readonly { readonly id: string; readonly rank: number }[];
  /** Null on the last page. */
  readonly next: string | null;
}

type Work<T> = (transaction: Transaction) => Promise<T>;

/** For a list, in which one record that is missing or cannot be read must not hide the rest. */
export function skipUnreadable(error: unknown): null {
  if (isRefusal(error, 'unavailable') || !(error instanceof Refusal)) throw error;
  return null;
}

/** Typed records over a store. Every read and write of the server goes through here. */
export class Records {
  readonly health: StoreHealth;
  private readonly cache: RecordCache;
  private readonly contention = new Contention();
  /** The end of the last update in each queue. */
  private readonly queues = new Map<string, Promise<unknown>>();
  /** What this process has set aside. Doing so again would announce a change, and so on without end. */
  private readonly damaged = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {
    this.health = new StoreHealth(store, log);
    this.cache = new RecordCache(store);
  }

  /** A followed record comes from memory, so it may trail another server's change by a moment. */
  async get<T extends object>(kind: Kind<T>, id: string): Promise<T | null> {
    return (this.cached(kind, id) ?? (await this.load(kind, id))).record;
  }

  /** Reads a list without holding up the event loop. What is missing or unreadable gives null. */
  async getEach<T extends object>(kind: Kind<T>, ids: readonly string[]): Promise<(T | null)[]> {
    const found: (T | null)[] = [];
    const yieldIfDue = makeTimeSlicer();
    for (let at = 0; at < ids.length; at += BATCH) {
      const batch = ids.slice(at, at + BATCH).map((id) => this.get(kind, id).catch(skipUnreadable));
      found.push(...(await Promise.all(batch)));
      await yieldIfDue();
    }
    return found;
  }

  /**
   * Keeps a record in memory, and calls `onChange` whenever any server has changed it, or may have.
   * This is the only way to hear of changes. `Follower` adds the loop that reads again.
   */
  follow(kind: { name: string }, id: string, onChange: () => void = () => undefined): Cancel {
    return this.cache.follow({ kind: kind.name, id }, onChange);
  }

  /**
   * Runs `work` and commits what it set. If anything that it read has changed meanwhile, it runs
   * again. Updates in the same `queue` take turns on this server, so as not to conflict in vain.
   */
  update<T>(queue: string, work: Work<T>): Promise<T> {
    return this.enqueue(queue, () => this.transact(work));
  }

  /**
   * One try of an update that reads followed records from memory. Its commit proves that they were
   * current. Without one nothing does, so it gives null if `work` is refused, writes nothing or conflicts.
   */
  tryUpdateFromCache<T>(queue: string, work: Work<T | null>): Promise<T | null> {
    return this.enqueue(queue, async () => {
      const outcome = await this.attempt(work, 0, true).catch(skipUnreadable);
      return outcome && 'result' in outcome && outcome.hasWritten ? outcome.result : null;
    });
  }

  /** Resolves once the updates that are now in a queue have ended. */
  pendingUpdates(queue: string): Promise<unknown> | undefined {
    return this.queues.get(queue);
  }

  /** Part of an index, in the order of its ranks. */
  async page(index: string, { limit, descending, upTo, after }: PageRequest): Promise<IndexPage> {
    const top = upTo === undefined ? undefined : indexEntry(upTo + 1, '');
    const range = descending
      ? { below: after && (!top || after < top) ? after : top }
      : { above: after, below: top };
    const entries = await this.store
      .page(index, { ...range, descending, limit: limit + 1 })
      .catch(this.health.refuse);
    return {
      entries: entries.slice(0, limit).map(parseIndexEntry),
      next: entries.length > limit ? entries[limit - 1] : null,
    };
  }

  /** All of an index. SQLite answers synchronously, so this yields to the event loop now and then. */
  async *ids(index: string, request: Omit<PageRequest, 'limit'> = {}): AsyncGenerator<string> {
    const yieldIfDue = makeTimeSlicer();
    for (let { after } = request, more = true; more;) {
      const { entries, next } = await this.page(index, { ...request, after, limit: 200 });
      for (const { id } of entries) {
        yield id;
        await yieldIfDue();
      }
      [after, more] = [next ?? undefined, next !== null];
    }
  }

  count(index: string): Promise<number> {
    return this.store.count(index).catch(this.health.refuse);
  }

  /** Logs a record that cannot be read, and takes it out of its indexes. Its text is kept. */
  async setAside(kind: string, id: string, error: unknown): Promise<void> {
    this.log.error({ kind, id, reason: messageOf(error) }, 'A damaged record was set aside');
    const stored = await this.store.load({ kind, id }).catch(this.health.refuse);
    if (!stored) return;
    const content = damagedContent(kind, id, stored.text);
    await this.commit([{ kind, id, expectedVersion: stored.version, content }]);
    this.damaged.add(recordName(kind, id));
  }

  /** Puts back in their indexes the records that were set aside, if the owner has repaired them. */
  async reindexRepaired<T extends object>(kind: Kind<T>): Promise<void> {
    const [above, below] = [recordName(kind.name, ''), recordName(kind.name, '\x7f')];
    const range = { above, below, limit: 1000 };
    for (const entry of await this.store.page(DAMAGED, range).catch(this.health.refuse)) {
      await this.rewrite(kind, entry.slice(above.length)).catch(skipUnreadable);
    }
  }

  /** Writes a record as it is, which brings its places in the indexes up to date. */
  rewrite<T extends object>(kind: Kind<T>, id: string): Promise<void> {
    return this.update(recordName(kind.name, id), async (transaction) =>
      transaction.set(kind, id, await transaction.get(kind, id)),
    );
  }

  /** Every record of a kind, as it is stored. */
  async *scan(kind: string): AsyncGenerator<WholeRecord[]> {
    try {
      yield* this.store.scan(kind);
    } catch (error) {
      this.health.refuse(error);
    }
  }

  /** Has the store erase what removed records have left in its files. */
  requestErasure(): Promise<void> {
    return this.store.requestErasure().catch(this.health.refuse);
  }

  /** Resolves when no update is under way. */
  async idle(): Promise<void> {
    while (this.queues.size > 0) await Promise.all(this.queues.values());
  }

  private enqueue<T>(queue: string, run: () => Promise<T>): Promise<T> {
    const turn = (this.queues.get(queue) ?? Promise.resolve()).then(run);
    const leave = (): unknown => this.queues.get(queue) === done && this.queues.delete(queue);
    const done = turn.then(leave, leave);
    this.queues.set(queue, done);
    return turn;
  }

  private async transact<T>(work: Work<T>): Promise<T> {
    let outcome = await this.attempt(work, 0);
    for (let conflicts = 1; 'conflicting' in outcome; conflicts++) {
      if (conflicts === MOST_CONFLICTS) throw new Refusal('unavailable', { key: 'write-conflict' });
      outcome = await this.contention.retry(conflicts, outcome.conflicting, () =>
        this.attempt(work, conflicts),
      );
    }
    return outcome.result;
  }

  /** Gives the result of `work` once that is committed; or after a conflict, the records involved. */
  private async attempt<T>(
    work: Work<T>,
    conflicts: number,
    // With other servers about, the cache may be stale, and `work` may decide to write nothing.
    trustsCache = !this.store.shared,
  ): Promise<{ result: T; hasWritten: boolean } | { conflicting: Read[] }> {
    const transaction = new Transaction(
      (kind, id) => (trustsCache && this.cached(kind, id)) || this.load(kind, id),
    );
    const result = await work(transaction);
    const { writes, reads } = transaction;
    if (writes.length === 0) return { result, hasWritten: false };
    await this.contention.waitToWrite(conflicts, writes);

    const involved = [...writes, ...reads];
    const fills = involved.map(({ kind, id }) => this.cache.prepareToFill(recordName(kind, id)));
    let version: string | null = null;
    try {
      version = await this.commit(writes, reads);
    } finally {
      // After a conflict or a failure, none of what was read can be trusted.
      if (!version) fills.forEach((fill) => fill(null));
    }
    if (!version) return { conflicting: involved };
    writes.forEach(({ record }, at) => fills[at]({ record, version: record && version }));
    return { result, hasWritten: true };
  }

  private commit(writes: readonly Write[], reads: readonly Read[] = []): Promise<string | null> {
    return this.metrics
      .timed('save', () => this.store.commit(writes, reads))
      .catch(this.health.refuse);
  }

  private cached<T extends object>(kind: Kind<T>, id: string): Versioned<T> | null {
    // A name belongs to one kind, so what is cached under it has that kind's type.
    return this.cache.get(recordName(kind.name, id)) as Versioned<T> | null;
  }

  private async load<T extends object>(kind: Kind<T>, id: string): Promise<Versioned<T>> {
    const cached = this.cached(kind, id);
    const fill = this.cache.prepareToFill(recordName(kind.name, id));
    const stored = await this.metrics
      .timed('load', () => this.store.load({ kind: kind.name, id }))
      .catch(this.health.refuse);
    const loaded =
      cached && cached.version === stored?.version ? cached : await this.parse(kind, id, stored);
    fill(loaded);
    return loaded;
  }

  private async parse<T extends object>(
    kind: Kind<T>,
    id: string,
    stored: Stored | null,
  ): Promise<Versioned<T>> {
    if (!stored) return { record: null, version: null };
    try {
      return { record: parseRecord(kind, stored.text), version: stored.version };
    } catch (error) {
      if (isRefusal(error, 'newer-format')) throw error;
      if (kind.disposable) return { record: null, version: stored.version };
      if (!this.damaged.has(recordName(kind.name, id))) await this.setAside(kind.name, id, error);
      throw new Refusal('damaged', { key: 'record-damaged', kind: kind.name });
    }
  }
}
