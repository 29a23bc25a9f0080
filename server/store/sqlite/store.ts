import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Database from 'libsql';
import * as z from 'zod/mini';
import { messageOf, Refusal } from '../../../shared/text/refusal.ts';
import {
  LAYOUT_VERSION,
  requireFormat1Stopped,
  requireKnownLayout,
  storedRow,
  TOP_ENTRY,
  wholeRow,
} from '../layout.ts';
import { recordName } from '../kind.ts';
import { Subscriptions } from '../subscriptions.ts';
import { drainFormat1, lastFormat1Beat } from './upgrade.ts';
import { SqliteConnection } from './connection.ts';
import { SqliteWriter } from './writer.ts';
import { applyCommit } from './commit.ts';
import type {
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

const TABLES = `
  CREATE TABLE records (
    kind TEXT NOT NULL, id TEXT NOT NULL, version TEXT NOT NULL, entries TEXT NOT NULL,
    record TEXT NOT NULL, PRIMARY KEY (kind, id)
  );
  CREATE TABLE indexes (
    name TEXT NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (name, entry)
  ) WITHOUT ROWID;
  PRAGMA user_version = ${LAYOUT_VERSION};
`;

const SCAN_ROWS = 200;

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
      `Another P2life is using ${folder}. Stop it first; or, to run several servers, give them one store with --postgres or --redis.`,
    );
  }
}

/** Runs synchronous work so that a throw becomes a rejection. */
function promised<T>(work: () => T): Promise<T> {
  return new Promise((resolve) => resolve(work()));
}

async function* scanRecords(sql: SqliteConnection, kind?: string): AsyncGenerator<WholeRecord[]> {
  const query = `SELECT kind, id, version, entries, record AS text FROM records
    WHERE (kind, id) > (?, ?) AND kind <= ? ORDER BY kind, id LIMIT ${SCAN_ROWS}`;
  for (let last = { kind: kind ?? '', id: '' }; ; await setImmediate()) {
    const rows = sql.select(wholeRow, query, last.kind, last.id, kind ?? TOP_ENTRY);
    if (rows.length === 0) return;
    yield rows;
    last = rows[rows.length - 1];
  }
}

/** Makes the tables, or brings them up to today's layout. */
async function prepare(
  sql: SqliteConnection,
  file: string,
  upgrade: Format1Upgrade | null,
): Promise<void> {
  const [{ user_version: layout }] = sql.select(
    z.object({ user_version: z.int() }),
    'PRAGMA user_version',
  );
  requireKnownLayout(layout, file);
  if (!upgrade) {
    if (layout === LAYOUT_VERSION) return;
    throw new Refusal('invalid', `${file} is of an older format. Start the server on it first.`);
  }
  sql.script('PRAGMA journal_mode = WAL');
  if (layout === LAYOUT_VERSION) return;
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
  private readonly subscriptions = new Subscriptions();

  private constructor(
    private readonly file: string,
    private readonly sql: SqliteConnection,
    private readonly writer: SqliteWriter,
    private readonly lock: Database.Database | undefined,
    /** This file exists from a request for erasure until that has been done, even across a crash. */
    private readonly erasureMarker: string,
  ) {}

  /**
   * With a null `upgrade` it opens the file beside a running server, and takes no lock. That server
   * hears nothing of the commits made here, so they may write only records that it never follows.
   */
  static async open(folder: string, upgrade: Format1Upgrade | null): Promise<SqliteStore> {
    const file = join(folder, 'p2life.db');
    let lock, sql, writer;
    try {
      if (!upgrade && !existsSync(file))
        throw new Refusal('invalid', `There is no p2life.db in ${folder}.`);
      lock = upgrade ? lockFolder(folder) : undefined;
      sql = new SqliteConnection(file);
      await prepare(sql, file, upgrade);
      writer = new SqliteWriter(file);
      // With a write-ahead log, NORMAL keeps every commit through a crash of the process, and spares
      // an fsync for each stroke of each draft.
      await writer.script('PRAGMA synchronous = NORMAL');
      if (!upgrade) await writer.script('PRAGMA busy_timeout = 5000');
      return new SqliteStore(file, sql, writer, lock, join(folder, 'p2life.erase'));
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
    for (const { kind, id } of writes) this.subscriptions.notify(recordName(kind, id), version);
    return version;
  }

  page(
    index: string,
    { above = '', below = TOP_ENTRY, descending, limit }: Range,
  ): Promise<string[]> {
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

  scan(kind?: string): AsyncIterable<WholeRecord[]> {
    return scanRecords(this.sql, kind);
  }

  /** It reads in one transaction, on a connection of its own, and so sees no later commit. */
  async *snapshot(): AsyncGenerator<WholeRecord[]> {
    const sql = new SqliteConnection(this.file);
    sql.script('BEGIN');
    try {
      yield* scanRecords(sql);
    } finally {
      sql.script('ROLLBACK');
      sql.close();
    }
  }

  subscribe({ kind, id }: Key, subscriber: Subscriber): () => void {
    return this.subscriptions.add(recordName(kind, id), subscriber);
  }

  requestErasure(): Promise<void> {
    return promised(() => writeFileSync(this.erasureMarker, ''));
  }

  async close(): Promise<void> {
    // Old text lingers in free space and in the write-ahead log, and only a rebuild is sure to clear
    // it. If that fails, as on a full disk, the marker stays for the next close.
    if (this.lock && existsSync(this.erasureMarker)) {
      await this.writer.script('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)').then(
        () => rmSync(this.erasureMarker),
        () => undefined,
      );
    }
    // This leaves p2life.db whole by itself, for whoever copies only that.
    if (this.lock)
      await this.writer.script('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => undefined);
    await this.writer.close();
    this.sql.close();
    this.lock?.close();
  }
}
