import Database from 'libsql';
import * as z from 'zod/mini';
import { messageOf } from '../../../shared/text/refusal.ts';
import { StoreDamage } from '../store.ts';

type Value = string | number;

/** Tells damage by the error's message, since nothing else of an error survives a crossing between threads. */
export function storeErrorOf(error: unknown): Error {
  const message = messageOf(error);
  return /malformed|not a database/.test(message) ? new StoreDamage(message) : new Error(message);
}

/** A connection to SQLite, with checked rows, and each statement prepared once. */
export class SqliteConnection {
  private readonly db: Database.Database;
  private readonly statements = new Map<string, Database.Statement<[Value[]]>>();

  constructor(file: string) {
    this.db = new Database(file);
  }

  select<T>(row: z.ZodMiniType<T>, query: string, ...values: Value[]): T[] {
    return this.guarded(() => this.statement(query).all(values)).map((got) => z.parse(row, got));
  }

  /** Gives how many rows it changed. */
  run(query: string, ...values: Value[]): number {
    return this.guarded(() => this.statement(query).run(values)).changes;
  }

  script(queries: string): void {
    this.guarded(() => this.db.exec(queries));
  }

  /**
   * Every write must be in a transaction. libsql does not reset a prepared statement that fails on another
   * program's lock, and nothing after it would commit; so the lock is taken first, unprepared.
   */
  transaction<T>(work: () => T): T {
    this.script('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.script('COMMIT');
      return result;
    } finally {
      // After some failures, such as a full disk, SQLite has rolled back by itself.
      if (this.db.inTransaction) this.script('ROLLBACK');
    }
  }

  close(): void {
    this.statements.clear();
    this.db.close();
  }

  private statement(query: string): Database.Statement<[Value[]]> {
    const statement = this.statements.get(query) ?? this.db.prepare<[Value[]]>(query);
    this.statements.set(query, statement);
    return statement;
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw storeErrorOf(error);
    }
  }
}
