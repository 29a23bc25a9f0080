import * as z from 'zod/mini';
import { codeOf } from '../../../shared/text/refusal.ts';
import { Batcher } from '../batcher.ts';
import { Connection } from '../connection.ts';
import { recordName } from '../kind.ts';
import { newVersion, storedRow, TOP_ENTRY, wholeRow } from '../layout.ts';
import type {
  Commit,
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
import { connect, refusalFor } from './client.ts';
import { type Link, prepare } from './prepare.ts';

/** A batch locks each of its records, and PostgreSQL has room for only some thousands of locks. */
const MOST_COMMITS = 50;

const SCAN_ROWS = 200;
const SCAN_TIMEOUT_MS = 60_000;

const PAGE = 'SELECT entry FROM p2life.indexes WHERE name = $1 AND entry > $2 AND entry < $3';

/** Each is prepared once a connection, under its name here. */
const QUERIES = {
  load: 'SELECT record AS text, version FROM p2life.records WHERE kind = $1 AND id = $2',
  ascending: `${PAGE} ORDER BY entry LIMIT $4`,
  descending: `${PAGE} ORDER BY entry DESC LIMIT $4`,
  count: 'SELECT count(*)::integer AS count FROM p2life.indexes WHERE name = $1',
  commit: "CALL p2life.commit($1, $2, $3, '{}')",
  subscribe: `WITH removed AS (DELETE FROM p2life.subscriptions WHERE name = ANY ($2) AND listener = $3)
    INSERT INTO p2life.subscriptions SELECT unnest($1::text[]), $3 ON CONFLICT DO NOTHING`,
};

/** A client may ask for any id, but PostgreSQL's text holds neither NUL nor half a surrogate pair. */
function storable(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, '\uFFFD');
}

function nameOf({ kind, id }: Key): string {
  return recordName(kind, storable(id));
}

/** The store of any number of servers, on PostgreSQL. It reconnects by itself. */
export class PostgresStore implements Store {
  readonly name = 'PostgreSQL';
  readonly shared = true;
  private readonly connection: Connection<Link>;
  private readonly commits = new Batcher(this.commitAll.bind(this), MOST_COMMITS);
  private readonly subscriptions: Subscriptions = new Subscriptions((added, removed) =>
    this.connection.useOrReconnect(async () => {
      await this.query(z.object({}), 'subscribe', added, removed, this.listener);
    }),
  );
  /** The id under which the present link listens. */
  private listener = 0;

  private constructor(
    private readonly url: string,
    mayCreate: boolean,
  ) {
    this.connection = new Connection<Link>(
      {
        async connect(attempt) {
          const [reader, writer] = await Promise.all([
            connect(url, attempt),
            connect(url, attempt),
          ]);
          return { reader, writer };
        },
        prepare: async (link) => {
          this.listener = await prepare(link, mayCreate);
          link.reader.on('notification', ({ payload = '' }) => {
            const [version] = payload.split(' ', 1);
            this.subscriptions.notify(payload.slice(version.length + 1), version);
          });
        },
        ping: ({ reader, writer }) => [reader.query(''), writer.query('')],
        isReadOnly: (error) => codeOf(error) === '25006',
        refusalFor,
      },
      () => this.subscriptions.registerAll(),
    );
  }

  /** Without `mayCreate` it refuses a database that has no tables of ours yet. */
  static async open(url: string, mayCreate: boolean): Promise<PostgresStore> {
    const store = new PostgresStore(url, mayCreate);
    await store.connection.open();
    return store;
  }

  async load({ kind, id }: Key): Promise<Stored | null> {
    return (await this.query(storedRow, 'load', kind, storable(id))).at(0) ?? null;
  }

  async commit(writes: readonly Write[], reads: readonly Read[] = []): Promise<string | null> {
    const version = await this.commits.add({ writes, reads });
    // PostgreSQL tells only the other servers.
    if (version) for (const write of writes) this.subscriptions.notify(nameOf(write), version);
    return version;
  }

  async page(index: string, range: Range): Promise<string[]> {
    const { above = '', below = TOP_ENTRY, descending, limit } = range;
    const values = [...[index, above, below].map(storable), limit];
    const order = descending ? 'descending' : 'ascending';
    const rows = await this.query(z.object({ entry: z.string() }), order, ...values);
    return rows.map(({ entry }) => entry);
  }

  async count(index: string): Promise<number> {
    return (await this.query(z.object({ count: z.int() }), 'count', index))[0].count;
  }

  /** A cursor needs a connection of its own. It reads the table as it was when it was declared. */
  async *scan(kind?: string): AsyncGenerator<WholeRecord[]> {
    const attempt = new AbortController();
    const giveUp = setTimeout(() => attempt.abort(), SCAN_TIMEOUT_MS);
    try {
      const client = await connect(this.url, attempt);
      await client.query(`BEGIN READ ONLY; DECLARE scan CURSOR FOR
        SELECT kind, id, version, entries::text, record AS text FROM p2life.records
        ${kind ? `WHERE kind = ${client.escapeLiteral(kind)}` : ''}`);
      for (;;) {
        giveUp.refresh();
        const { rows } = await client.query(`FETCH ${SCAN_ROWS} FROM scan`);
        if (rows.length === 0) return;
        yield z.parse(z.array(wholeRow), rows);
      }
    } finally {
      clearTimeout(giveUp);
      attempt.abort();
    }
  }

  snapshot(): AsyncIterable<WholeRecord[]> {
    return this.scan();
  }

  subscribe(key: Key, subscriber: Subscriber): () => void {
    return this.subscriptions.add(nameOf(key), subscriber);
  }

  /** PostgreSQL reuses the space of old rows when it vacuums. */
  requestErasure(): Promise<void> {
    return Promise.resolve();
  }

  close(): Promise<void> {
    this.connection.close();
    return Promise.resolve();
  }

  private async commitAll(batch: readonly Commit[]): Promise<(string | null)[]> {
    const commits = batch.map(({ writes, reads }) => ({
      version: newVersion(),
      expected: [...writes, ...reads].map(({ kind, id, expectedVersion }) => ({
        kind,
        id: storable(id),
        version: expectedVersion,
      })),
      writes: writes.map(({ kind, id, content }) => ({ kind, id: storable(id), ...content })),
    }));
    const names = commits.flatMap(({ expected }) => expected.map(nameOf));
    const [{ made }] = await this.query(
      z.object({ made: z.array(z.string()) }),
      'commit',
      JSON.stringify(commits),
      names,
      this.listener,
    );
    return commits.map(({ version }) => (made.includes(version) ? version : null));
  }

  private async query<T>(
    row: z.ZodMiniType<T>,
    name: keyof typeof QUERIES,
    ...values: unknown[]
  ): Promise<T[]> {
    const { rows } = await this.connection.use(({ reader, writer }) =>
      (name === 'commit' ? writer : reader).query({ name, text: QUERIES[name], values }),
    );
    return rows.map((each) => z.parse(row, each));
  }
}
