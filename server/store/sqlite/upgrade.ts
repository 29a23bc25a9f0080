import * as z from 'zod/mini';
import type { SqliteConnection } from './connection.ts';
import type { Format1Upgrade, Write } from '../store.ts';

const roomRow = z.object({ id: z.string(), record: z.string() });
const pulseRow = z.object({ beatAt: z.number(), downtime: z.number(), resumedAt: z.number() });

export function lastFormat1Beat(sql: SqliteConnection): number {
  return sql.select(z.object({ beat: z.number() }), 'SELECT beat FROM pulse').at(0)?.beat ?? 0;
}

/** Yields what the tables of format 1 hold, and then drops them. Who was connected is not kept. */
export function* drainFormat1(
  sql: SqliteConnection,
  upgrade: Format1Upgrade,
): Generator<Write[], void> {
  const outages = 'SELECT beat AS beatAt, downtime, resumed AS resumedAt FROM pulse';
  yield* sql.select(pulseRow, outages).map((row) => upgrade.outages(row));

  const rooms = 'SELECT id, record FROM rooms WHERE id > ? ORDER BY id LIMIT 200';
  for (let last: string | undefined = ''; last !== undefined;) {
    const rows: z.infer<typeof roomRow>[] = sql.select(roomRow, rooms, last);
    yield* rows.map(({ id, record }) => upgrade.room(id, record));
    last = rows.at(-1)?.id;
  }
  sql.script('DROP TABLE rooms; DROP TABLE presence; DROP TABLE servers; DROP TABLE pulse');
}
