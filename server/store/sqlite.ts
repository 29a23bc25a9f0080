import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import * as z from 'zod/mini';
import { messageOf, Refusal } from '../../shared/text/refusal.ts';
import { LAYOUT, parseEntries, requireFormat1Stopped, requireKnownLayout } from './layout.ts';
import { drainFormat1, lastFormat1Beat } from './sqlite-format1.ts';
import { Sql } from './sqlite-statements.ts';
import { SqliteWriter } from './sqlite-writer.ts';
import { applyCommit } from './sqlite-writes.ts';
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
} from './store.ts';

const TABLES = `
  CREATE TABLE records (
    kind TEXT NOT NULL, id TEXT NOT NULL, version TEXT NOT NULL, entries TEXT NOT NULL,
    record TEXT NOT NULL, PRIMARY KEY (kind, id)
  );
  CREATE TABLE indexes (
    name TEXT NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (name, entry)
  ) WITHOUT ROWID;
  PRAGMA user_version = ${LAYOUT};
`;

const SCAN_ROWS = 200;

/** It sorts after every entry. */
const TOP = '\x7f';

const storedRow = z.object({ text: z.string(), version: z.string() });
const wholeRow = z.object({
  kind: z.string(),
  id: z.string(),
  ...storedRow.shape,
  entries: z.string(),
});
const entryRow = z.object({ entry: z.string() });

/** The system drops this lock when its process ends, however that happens. */
function lockFolder(folder: string): Database.Database {
  mkdirSync(folder, { recursive: true });
  const lock = new Database(join(folder, 'p2life.lock'));
  try {
    // Unlike EXCLUSIVE, this is one step, so of two who start together one always gets it.
    lock.exec('PRAGMA journal_mode = OFF; BEGIN IMMEDIATE');
    return lock;
  } catch (error) {
    lock.close();
    if (!(error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY')) throw error;
    throw new Refusal(
      'busy',
      `Another P2life is using ${folder}. Stop it first; or, to run several servers, give them one Redis with --redis.`,
    );
  }
}

/** Runs synchronous work so that a throw becomes a rejection. */
function promised<T>(work: () => T): Promise<T> {
  return new Promise((resolve) => resolve(work()));
}

/** Makes the tables, or brings them up to today's layout. */
async function prepare(sql: Sql, file: string, upgrade: Format1Upgrade | null): Promise<void> {
  const [{ user_version: layout }] = sql.select(
    z.object({ user_version: z.int() }),
    'PRAGMA user_version',
  );
  requireKnownLayout(layout, file);
  if (!upgrade) {
    if (layout === LAYOUT) return;
    throw new Refusal('invalid', `${file} is of an older format. Start the server on it first.`);
  }
  sql.script('PRAGMA journal_mode = WAL');
  if (layout === LAYOUT) return;
  if (layout === 1) await requireFormat1Stopped(() => lastFormat1Beat(sql));
  // One transaction, so a kill half way leaves format 1 as it was.
  sql.transaction(() => {
    sql.script(TABLES);
    for (const writes of layout === 1 ? drainFormat1(sql, upgrade) : [])
      if (!applyCommit(sql, { writes, reads: [] }))
        throw new Error(`the room ${writes[0].id} has another's code`);
  });
}

/** The store of a single server: one file in a folder. */
export class SqliteStore implements Store {
  readonly name = 'the database';
  readonly shared = false;
  private readonly subscribers = new Set<Subscriber>();

  private constructor(
    private readonly sql: Sql,
    private readonly writer: SqliteWriter,
    private readonly lock: Database.Database | undefined,
  ) {}

  /**
   * With no `upgrade` it is a visit, which takes no lock. The server hears nothing of a visitor's
   * commits, so a visitor may write only records that a server never keeps in memory.
   */
  static async open(folder: string, upgrade: Format1Upgrade | null): Promise<SqliteStore> {
    const file = join(folder, 'p2life.db');
    let lock, sql, writer;
    try {
      if (!upgrade && !existsSync(file))
        throw new Refusal('invalid', `There is no p2life.db in ${folder}.`);
      lock = upgrade ? lockFolder(folder) : undefined;
      sql = new Sql(file);
      await prepare(sql, file, upgrade);
      writer = new SqliteWriter(file);
      // With a write-ahead log, NORMAL keeps every commit through a crash of the process, and spares
      // an fsync for each stroke of each draft.
      await writer.script('PRAGMA synchronous = NORMAL');
      if (!upgrade) await writer.script('PRAGMA busy_timeout = 5000');
      return new SqliteStore(sql, writer, lock);
    } catch (error) {
      await writer?.close().catch(() => undefined);
      sql?.close();
      lock?.close();
      if (error instanceof Refusal) throw error;
      throw new Refusal('unavailable', `Cannot open ${file}: ${messageOf(error)}.`);
    }
  }

  load({ kind, id }: Key): Promise<Stored | null> {
    const query = 'SELECT record AS text, version FROM records WHERE kind = ? AND id = ?';
    return promised(() => this.sql.select(storedRow, query, kind, id).at(0) ?? null);
  }

  async commit(writes: readonly Write[], reads: readonly Read[] = []): Promise<string | null> {
    const version = await this.writer.commit({ writes, reads });
    if (version === null) return null;
    for (const { kind, id } of writes)
      for (const subscriber of this.subscribers) subscriber({ kind, id, version });
    return version;
  }

  page(index: string, { above = '', below = TOP, descending, limit }: Range): Promise<string[]> {
    const query = `SELECT entry FROM indexes WHERE name = ? AND entry > ? AND entry < ?
      ORDER BY entry ${descending ? 'DESC' : 'ASC'} LIMIT ?`;
    return promised(() =>
      this.sql.select(entryRow, query, index, above, below, limit).map(({ entry }) => entry),
    );
  }

  count(index: string): Promise<number> {
    const query = 'SELECT count(*) AS count FROM indexes WHERE name = ?';
    return promised(() => this.sql.select(z.object({ count: z.int() }), query, index)[0].count);
  }

  async *scan(): AsyncGenerator<(Key & Stored & Content)[]> {
    const query = `SELECT kind, id, version, entries, record AS text FROM records
      WHERE (kind, id) > (?, ?) ORDER BY kind, id LIMIT ${SCAN_ROWS}`;
    const after = ({ kind, id }: Key): Promise<z.infer<typeof wholeRow>[]> =>
      promised(() => this.sql.select(wholeRow, query, kind, id));
    for (
      let rows = await after({ kind: '', id: '' });
      rows.length > 0;
      rows = await after(rows[rows.length - 1])
    )
      yield rows.map((row) => ({ ...row, entries: parseEntries(row.entries) }));
  }

  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  }

  async close(): Promise<void> {
    await this.writer.close();
    this.sql.close();
    this.lock?.close();
  }
}
