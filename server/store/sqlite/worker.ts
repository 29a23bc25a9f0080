// The thread that writes to the database. See writer.ts.
import { workerData } from 'piscina';
import { SqliteConnection } from './connection.ts';
import { applyCommit, type Commit } from './commit.ts';

const sql = new SqliteConnection(String(workerData));

export function commit(group: readonly Commit[]): (string | null)[] {
  return sql.transaction(() => group.map((each) => applyCommit(sql, each)));
}

export function script(queries: string): void {
  sql.script(queries);
}

export function close(): void {
  sql.close();
}
