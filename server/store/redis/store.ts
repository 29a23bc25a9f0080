import * as z from 'zod/mini';
import { Refusal } from '../../../shared/text/refusal.ts';
import { LAYOUT_VERSION, newVersion, parseEntries, requireKnownLayout } from '../layout.ts';
import { upgradeFormat1 } from './upgrade.ts';
import { type Client, isReply, RedisConnection } from './connection.ts';
import { requireRights } from './rights.ts';
import { INDEXES, keyOf, LAYOUT_KEY, RECORDS } from './scripts.ts';
import type {
  Content,
  Format1Upgrade,
  Key,
  Range,
  Read,
  Store,
  Stored,
  Subscriber,
  Write,
} from '../store.ts';

const noticeSchema = z.array(z.object({ kind: z.string(), id: z.string(), version: z.string() }));

async function prepare(client: Client, subscriber: Client, upgrade: Format1Upgrade): Promise<void> {
  await requireRights(client, subscriber);
  const [layout, upgrading] = await client.hmGet(LAYOUT_KEY, ['layout', 'upgrading']);
  requireKnownLayout(Number(layout), 'This Redis');
  if (Number(layout) < LAYOUT_VERSION || upgrading) await upgradeFormat1(client, upgrade);
}

/** The store of any number of servers, on Redis or Valkey. It reconnects by itself. */
export class RedisStore implements Store {
  readonly name = 'Redis';
  readonly shared = true;
  private readonly subscribers = new Set<Subscriber>();
  private readonly connection: RedisConnection;

  private constructor(url: string, upgrade: Format1Upgrade) {
    this.connection = new RedisConnection(url, {
      prepare: (client, subscriber) => prepare(client, subscriber, upgrade),
      notice: (message) => this.notify(message),
    });
  }

  /** Rejects for what only the owner can mend, such as a wrong password. If Redis is merely down, the store keeps trying. */
  static async open(url: string, upgrade: Format1Upgrade): Promise<RedisStore> {
    const store = new RedisStore(url, upgrade);
    try {
      await store.connection.connect();
    } catch (error) {
      const refusal = isReply(error, /^(WRONGPASS|NOAUTH)/)
        ? new Refusal('invalid', 'Redis did not accept the user name and password in its URL.')
        : error;
      if (!(refusal instanceof Refusal)) return store;
      await store.close();
      throw refusal;
    }
    return store;
  }

  async load(key: Key): Promise<Stored | null> {
    const [text, version] = await this.connection.use((client) =>
      client.hmGet(keyOf(key), ['record', 'version']),
    );
    return version === null ? null : { text: text ?? '', version };
  }

  async commit(writes: readonly Write[], reads: readonly Read[] = []): Promise<string | null> {
    const version = newVersion();
    return (await this.connection.use((client) => client.commit(writes, reads, version)))
      ? version
      : null;
  }

  page(index: string, { above, below, descending, limit }: Range): Promise<string[]> {
    const [key, low, high] = [
      INDEXES + index,
      above ? `(${above}` : '-',
      below ? `(${below}` : '+',
    ];
    return this.connection.use((client) =>
      descending
        ? // node-redis has this only as ZRANGE … REV, which Redis lacks before 6.2.
          client.sendCommand<string[]>(['ZREVRANGEBYLEX', key, high, low, 'LIMIT', '0', `${limit}`])
        : client.zRangeByLex(key, low, high, { LIMIT: { offset: 0, count: limit } }),
    );
  }

  count(index: string): Promise<number> {
    return this.connection.use((client) => client.zCard(INDEXES + index));
  }

  async *scan(): AsyncGenerator<(Key & Stored & Content)[]> {
    // SCAN may give a key twice.
    const seen = new Set<string>();
    let cursor = '0';
    do {
      const found = await this.connection.use((client) =>
        client.scan(cursor, { MATCH: `${RECORDS}*`, COUNT: 200 }),
      );
      const fresh = found.keys.filter((key) => !seen.has(key) && seen.add(key));
      yield (await Promise.all(fresh.map((key) => this.loadWhole(key)))).flat();
      cursor = found.cursor;
    } while (cursor !== '0');
  }

  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  }

  /** Redis rewrites its own files, when its settings say so. */
  requestErasure(): Promise<void> {
    return Promise.resolve();
  }

  close(): Promise<void> {
    this.connection.close();
    return Promise.resolve();
  }

  private async loadWhole(key: string): Promise<(Key & Stored & Content)[]> {
    const [text, version, entries] = await this.connection.use((client) =>
      client.hmGet(key, ['record', 'version', 'entries']),
    );
    if (text === null || version === null) return [];
    const [kind, ...id] = key.slice(RECORDS.length).split(':');
    return [{ kind, id: id.join(':'), text, version, entries: parseEntries(entries ?? '{}') }];
  }

  private notify(message: string | null): void {
    // A server of format 1 publishes a bare id, of a room that is not among today's keys.
    if (message?.startsWith('[') === false) return;
    const changes = message === null ? [null] : z.parse(noticeSchema, JSON.parse(message));
    for (const change of changes) for (const subscriber of this.subscribers) subscriber(change);
  }
}
