import * as z from 'zod/mini';
import { newVersion, parseEntries } from '../layout.ts';
import type { SqliteConnection } from './connection.ts';
import type { Commit, Content, Write } from '../store.ts';

const versionRow = z.object({ version: z.string(), entries: z.string() });

/** Within a transaction: makes the writes and gives their version; or null, if any is out of date. */
export function applyCommit(sql: SqliteConnection, { writes, reads }: Commit): string | null {
  const version = newVersion();
  if (writes.length === 1 && reads.length === 0 && overwrite(sql, writes[0], version))
    return version;
  const query = 'SELECT version, entries FROM records WHERE kind = ? AND id = ?';
  const involved = [...writes, ...reads];
  const rows = involved.map(({ kind, id }) => sql.select(versionRow, query, kind, id).at(0));
  if (involved.some(({ expectedVersion }, at) => expectedVersion !== (rows[at]?.version ?? null)))
    return null;

  for (const [at, { kind, id, content }] of writes.entries()) {
    const [before, after] = [rows[at]?.entries ?? '{}', JSON.stringify(content?.entries ?? {})];
    if (before !== after) reindex(sql, parseEntries(before), content?.entries ?? {});
    if (content) {
      const upsert = `INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT DO UPDATE SET version = ?3, entries = ?4, record = ?5`;
      sql.run(upsert, kind, id, version, after, content.text);
    } else {
      sql.run('DELETE FROM records WHERE kind = ? AND id = ?', kind, id);
    }
  }
  return version;
}

/** The commonest write, such as a draft's, leaves its indexes alone and needs one statement. */
function overwrite(
  sql: SqliteConnection,
  { kind, id, expectedVersion, content }: Write,
  version: string,
): boolean {
  if (!expectedVersion || !content) return false;
  const update = `UPDATE records SET version = ?, record = ?
    WHERE kind = ? AND id = ? AND version = ? AND entries = ?`;
  return (
    sql.run(
      update,
      version,
      content.text,
      kind,
      id,
      expectedVersion,
      JSON.stringify(content.entries),
    ) > 0
  );
}

function reindex(
  sql: SqliteConnection,
  before: Content['entries'],
  after: Content['entries'],
): void {
  for (const [name, entry] of Object.entries(before))
    if (after[name] !== entry)
      sql.run('DELETE FROM indexes WHERE name = ? AND entry = ?', name, entry);
  for (const [name, entry] of Object.entries(after))
    if (before[name] !== entry) sql.run('REPLACE INTO indexes VALUES (?, ?)', name, entry);
}
