// The thread that writes to the database. See sqlite-writer.ts.
import { workerData } from 'piscina';
import { Sql } from './sqlite-statements.ts';
import { applyCommit, type Commit } from './sqlite-writes.ts';

const sql = new Sql(String(workerData));

export function commit(group: readonly Commit[]): (string | null)[] {
  return sql.transaction(() => group.map((each) => applyCommit(sql, each)));
}

export function script(queries: string): void {
  sql.script(queries);
}

export function close(): void {
  sql.close();
}
