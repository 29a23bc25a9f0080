import type { Logger } from 'pino';
import { isRefusal, messageOf, Refusal } from '../../shared/text/refusal.ts';
import type { Metrics } from '../system/metrics.ts';
import { makePause } from '../system/slices.ts';
import { StoreHealth } from './health.ts';
import { KeptRecords } from './kept.ts';
import {
  DAMAGED,
  damagedContent,
  entryOf,
  idIn,
  type Kind,
  nameOf,
  parseRecord,
  rankIn,
} from './kind.ts';
import { RecordListeners } from './listeners.ts';
import type { Read, Store, Stored, Write } from './store.ts';
import { type Loaded, Transaction } from './transaction.ts';

/** Far more than honest races need. */
const MOST_TRIES = 200;

export interface PageRequest {
  readonly limit: number;
  readonly descending?: boolean;
  /** The highest rank wanted. */
  readonly upTo?: number;
  /** The `next` of the page before. */
  readonly after?: string;
}

/** For a list, in which one record that cannot be read must not hide the rest. */
export function skipUnreadable(error: unknown): null {
  if (isRefusal(error, 'unavailable') || !(error instanceof Refusal)) throw error;
  return null;
}

/** Typed records over a store. Every read and write of the server goes through here. */
export class Records {
  readonly health: StoreHealth;
  private readonly kept: KeptRecords;
  private readonly listeners: RecordListeners;
  private readonly queues = new Map<string, Promise<unknown>>();
  /** What this process has set aside. Doing so again would announce a change, without end. */
  private readonly damaged = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {
    this.health = new StoreHealth(store, log);
    this.kept = new KeptRecords(store);
    this.listeners = new RecordListeners(store);
  }

  /** A record that is kept may trail another server's change, by as long as the notice takes. */
  async get<T extends object>(kind: Kind<T>, id: string): Promise<T | null> {
    return (await this.load(kind, id, true)).record;
  }

  /** Keeps a record in memory, until the function returned is called. */
  keep(kind: { name: string }, id: string): () => void {
    return this.kept.keep(nameOf(kind, id));
  }

  /**
   * Runs `work` and commits what it set; if anything that it read has changed meanwhile, runs it again. Updates
   * with the same `queue` take turns on this server, so as not to conflict in vain.
   */
  update<T>(queue: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const turn = (this.queues.get(queue) ?? Promise.resolve()).then(() => this.transact(work));
    const leave = (): unknown => this.queues.get(queue) === done && this.queues.delete(queue);
    const done = turn.then(leave, leave);
    this.queues.set(queue, done);
    return turn;
  }

  /** Resolves once the updates that are now in a queue have ended. */
  updated(queue: string): Promise<unknown> | undefined {
    return this.queues.get(queue);
  }

  /** Ids in the order of their ranks. `next` is null after the last page. */
  async page(
    index: string,
    { limit, descending, upTo, after }: PageRequest,
  ): Promise<{ ids: string[]; ranks: number[]; next: string | null }> {
    const top = upTo === undefined ? undefined : entryOf(upTo + 1, '');
    const range = descending
      ? { below: after && (!top || after < top) ? after : top }
      : { above: after, below: top };
    const entries = await this.store
      .page(index, { ...range, descending, limit: limit + 1 })
      .catch(this.health.refuse);
    return {
      ids: entries.slice(0, limit).map(idIn),
      ranks: entries.slice(0, limit).map(rankIn),
      next: entries.length > limit ? entries[limit - 1] : null,
    };
  }

  /** All of an index. SQLite answers at once, so this pauses now and then for other work. */
  async *ids(index: string, request: Omit<PageRequest, 'limit'> = {}): AsyncGenerator<string> {
    const pause = makePause();
    for (let { after } = request, more = true; more;) {
      const { ids, next } = await this.page(index, { ...request, after, limit: 200 });
      for (const id of ids) {
        yield id;
        await pause();
      }
      [after, more] = [next ?? undefined, next !== null];
    }
  }

  count(index: string): Promise<number> {
    return this.store.count(index).catch(this.health.refuse);
  }

  /** Hears the id of each record of a kind that changes, or null if any may have. */
  subscribe(kind: { name: string }, listener: (id: string | null) => void): () => void {
    return this.store.subscribe((change) => {
      if (!change || change.kind === kind.name) listener(change && change.id);
    });
  }

  /** Hears when one record changes, or may have. */
  listen(kind: { name: string }, id: string, listener: () => void): () => void {
    return this.listeners.add(nameOf(kind, id), listener);
  }

  /** Logs a record that cannot be used, and takes it out of its indexes. Its text is kept. */
  async setAside(kind: { name: string }, id: string, error: unknown): Promise<void> {
    const key = { kind: kind.name, id };
    this.log.error({ ...key, reason: messageOf(error) }, 'A damaged record was set aside');
    const stored = await this.store.load(key).catch(this.health.refuse);
    if (!stored) return;
    const content = damagedContent(kind, id, stored.text);
    await this.commit([{ ...key, over: stored.version, content }]);
    this.damaged.add(nameOf(kind, id));
  }

  /** Puts back in their indexes the records set aside that can now be read. The rest are logged again. */
  async restoreMended<T extends object>(kind: Kind<T>): Promise<void> {
    const range = { above: nameOf(kind, ''), below: nameOf(kind, '\x7f'), limit: 1000 };
    for (const entry of await this.store.page(DAMAGED, range).catch(this.health.refuse)) {
      const id = entry.slice(range.above.length);
      await this.update(entry, async (transaction) => {
        transaction.set(kind, id, await transaction.get(kind, id));
      }).catch((error: unknown) => {
        if (!isRefusal(error, 'damaged') && !isRefusal(error, 'newer-format')) throw error;
      });
    }
  }

  /** Resolves when no update is under way. */
  async idle(): Promise<void> {
    while (this.queues.size > 0) await Promise.all(this.queues.values());
  }

  private async transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      const transaction = new Transaction((kind, id) => this.load(kind, id, !this.store.shared));
      const result = await work(transaction);
      const { writes, reads } = transaction;
      if (writes.length === 0) return result;
      const keepers = [...writes, ...reads].map(({ kind, id }) =>
        this.kept.expect(nameOf({ name: kind }, id)),
      );
      let version: string | null = null;
      try {
        version = await this.commit(writes, reads);
      } finally {
        // After a conflict or a failure, none of what was read can be trusted.
        if (!version) keepers.forEach((keep) => keep(null));
      }
      if (version) {
        writes.forEach(({ record }, at) => keepers[at]({ record, version: record && version }));
        return result;
      }
      if (tries === MOST_TRIES)
        throw new Error(
          `A commit of ${writes.map(({ kind }) => kind).join(', ')} always conflicts.`,
        );
    }
  }

  private commit(writes: readonly Write[], reads: readonly Read[] = []): Promise<string | null> {
    return this.metrics
      .timed('save', () => this.store.commit(writes, reads))
      .catch(this.health.refuse);
  }

  private async load<T extends object>(
    kind: Kind<T>,
    id: string,
    trusting: boolean,
  ): Promise<Loaded<T>> {
    const name = nameOf(kind, id);
    // A name belongs to one kind, so what is kept under it has that kind's type.
    const kept = this.kept.get(name) as Loaded<T> | null;
    if (kept && trusting) return kept;
    const keep = this.kept.expect(name);
    const stored = await this.metrics
      .timed('load', () => this.store.load({ kind: kind.name, id }))
      .catch(this.health.refuse);
    const loaded =
      kept && kept.version === stored?.version ? kept : await this.parse(kind, id, stored);
    keep(loaded);
    return loaded;
  }

  private async parse<T extends object>(
    kind: Kind<T>,
    id: string,
    stored: Stored | null,
  ): Promise<Loaded<T>> {
    if (!stored) return { record: null, version: null };
    try {
      return { record: parseRecord(kind, stored.text), version: stored.version };
    } catch (error) {
      if (isRefusal(error, 'newer-format')) throw error;
      if (kind.disposable) return { record: null, version: stored.version };
      if (!this.damaged.has(nameOf(kind, id))) await this.setAside(kind, id, error);
      throw new Refusal(
        'damaged',
        `This ${kind.name} was damaged in the server's store. Whoever hosts it can find the cause in the log.`,
      );
    }
  }
}
