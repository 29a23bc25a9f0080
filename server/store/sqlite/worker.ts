// The thread that writes to the database. See writer.ts.
import { workerData } from 'piscina';
import { SqliteConnection } from './connection.ts';
import { applyCommit } from './commit.ts';
import type { Commit } from '../store.ts';

const sql = new SqliteConnection(String(workerData));

export function commit(batch: readonly Commit[]): (string | null)[] {
  return sql.transaction(() => batch.map((each) => applyCommit(sql, each)));
}

export function script(queries: string): void {
  sql.script(queries);
}

export function close(): void {
  sql.close();
}
