import { Refusal } from '../../../shared/text/refusal.ts';
import { Batcher } from '../batcher.ts';
import { Connection } from '../connection.ts';
import { LAYOUT_VERSION, newVersion, requireKnownLayout } from '../layout.ts';
import type {
  Commit,
  Format1Upgrade,
  Key,
  Range,
  Read,
  Store,
  Stored,
  Subscriber,
  WholeRecord,
  Write,
} from '../store.ts';
import { Subscriptions } from '../subscriptions.ts';
import { type Client, connect, isReply, type Link } from './client.ts';
import { requireRights } from './rights.ts';
import { scan, snapshot } from './scan.ts';
import { INDEXES, keyOf, LAYOUT_KEY } from './scripts.ts';
import { upgradeFormat1 } from './upgrade.ts';

async function prepare(link: Link, upgrade: Format1Upgrade | null): Promise<void> {
  await requireRights(link);
  const [layout, upgrading] = await link.client.hmGet(LAYOUT_KEY, ['layout', 'upgrading']);
  requireKnownLayout(Number(layout), 'This Redis');
  if (Number(layout) === LAYOUT_VERSION && !upgrading) return;
  if (upgrade) return upgradeFormat1(link.client, upgrade);
  throw new Refusal(
    'invalid',
    'This Redis holds nothing of P2life, or an older format. Start the server on it first.',
  );
}

/** INFO is asked, as hosted Redis often forbids CONFIG. If that is forbidden too, nothing is known. */
async function evictionWarning(client: Client): Promise<string | null> {
  const memory = await client.info('memory').catch(() => '');
  const [, policy] = /^maxmemory_policy:(allkeys-\S+)/m.exec(memory) ?? [];
  if (!policy) return null;
  return `Redis's maxmemory-policy is ${policy}, so it deletes players and matches when it is full. Set it to noeviction.`;
}

/** The store of any number of servers, on Redis or Valkey. It reconnects by itself. */
export class RedisStore implements Store {
  readonly name = 'Redis';
  readonly shared = true;
  private readonly connection: Connection<Link>;

  /** Each record has a channel, which is named as its key is. */
  private readonly subscriptions: Subscriptions = new Subscriptions((added, removed) =>
    this.connection.useOrReconnect(async ({ subscriber }) => {
      if (added.length > 0) await subscriber.subscribe(added, this.hear);
      if (removed.length > 0) await subscriber.unsubscribe(removed);
    }),
  );

  /** The commits of a batch are sent in one write, and share one fsync. */
  private readonly commits = new Batcher((batch: readonly Commit[]) =>
    this.connection.use(({ client }) =>
      Promise.all(
        batch.map(async ({ writes, reads }) => {
          const version = newVersion();
          return (await client.commit(writes, reads, version)) ? version : null;
        }),
      ),
    ),
  );

  private constructor(url: string, upgrade: Format1Upgrade | null, warn: (text: string) => void) {
    this.connection = new Connection<Link>(
      {
        connect: (attempt) => connect(url, attempt),
        async prepare(link) {
          await prepare(link, upgrade);
          const warning = await evictionWarning(link.client);
          if (warning) warn(warning);
        },
        ping: ({ client, subscriber }) => [client.ping(), subscriber.ping()],
        isReadOnly: (error) => isReply(error, /\bREADONLY\b/),
        refusalFor: (error) =>
          isReply(error, /^(WRONGPASS|NOAUTH)/)
            ? new Refusal('invalid', 'Redis did not accept the user name and password in its URL.')
            : null,
      },
      () => this.subscriptions.registerAll(),
    );
  }

  /** With a null `upgrade` it refuses a Redis that is not of today's format, and changes nothing. */
  static async open(
    url: string,
    upgrade: Format1Upgrade | null,
    warn: (text: string) => void,
  ): Promise<RedisStore> {
    const store = new RedisStore(url, upgrade, warn);
    await store.connection.open();
    return store;
  }

  async load(key: Key): Promise<Stored | null> {
    const [text, version] = await this.connection.use(({ client }) =>
      client.hmGet(keyOf(key), ['record', 'version']),
    );
    return version === null ? null : { text: text ?? '', version };
  }

  commit(writes: readonly Write[], reads: readonly Read[] = []): Promise<string | null> {
    return this.commits.add({ writes, reads });
  }

  page(index: string, { above, below, descending, limit }: Range): Promise<string[]> {
    const [key, low, high] = [
      INDEXES + index,
      above ? `(${above}` : '-',
      below ? `(${below}` : '+',
    ];
    return this.connection.use(({ client }) =>
      descending
        ? // node-redis has this only as ZRANGE … REV, which Redis lacks before 6.2.
          client.sendCommand<string[]>(['ZREVRANGEBYLEX', key, high, low, 'LIMIT', '0', `${limit}`])
        : client.zRangeByLex(key, low, high, { LIMIT: { offset: 0, count: limit } }),
    );
  }

  count(index: string): Promise<number> {
    return this.connection.use(({ client }) => client.zCard(INDEXES + index));
  }

  scan(kind?: string): AsyncIterable<WholeRecord[]> {
    return scan(this.connection, kind);
  }

  snapshot(): AsyncIterable<WholeRecord[]> {
    return snapshot(this.connection);
  }

  subscribe(key: Key, subscriber: Subscriber): () => void {
    return this.subscriptions.add(keyOf(key), subscriber);
  }

  /** Redis rewrites its own files, when its settings say so. */
  requestErasure(): Promise<void> {
    return Promise.resolve();
  }

  close(): Promise<void> {
    this.connection.close();
    return Promise.resolve();
  }

  private readonly hear = (version: string, key: string): void =>
    this.subscriptions.notify(key, version);
}
