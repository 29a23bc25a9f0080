// Reading all of Redis's records. It has no snapshots of its own that a client can read.
import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { Refusal } from '../../../shared/text/refusal.ts';
import type { Connection } from '../connection.ts';
import { parseEntries } from '../layout.ts';
import type { WholeRecord } from '../store.ts';
import type { Link } from './client.ts';
import { RECORDS, SNAPSHOT_KEY } from './scripts.ts';

const BATCH = 200;

/** A snapshot whose reader has died is dropped after this long. */
const SNAPSHOT_SECONDS = 30;

/** A record's version, entries and text. In the script's JSON, a field that is missing is false. */
type Fields = readonly (string | false | null)[];
const fieldsSchema = z.array(z.union([z.string(), z.literal(false)]));

function recordsOf(key: string, [version, entries, text]: Fields): WholeRecord[] {
  if (!version || typeof text !== 'string') return [];
  const [kind, ...id] = key.slice(RECORDS.length).split(':');
  return [{ kind, id: id.join(':'), text, version, entries: parseEntries(entries || '{}') }];
}

/** Gives each key that starts so, with its fields as they are when it is reached. */
async function* scanKeys(
  connection: Connection<Link>,
  prefix: string,
): AsyncGenerator<(readonly [key: string, fields: Fields])[]> {
  // SCAN may give a key twice.
  const seen = new Set<string>();
  let cursor = '0';
  do {
    yield await connection.use(async ({ client }) => {
      const found = await client.scan(cursor, { MATCH: `${prefix}*`, COUNT: BATCH });
      cursor = found.cursor;
      const fresh = found.keys.filter((key) => !seen.has(key) && seen.add(key));
      const fields = await Promise.all(
        fresh.map((key) => client.hmGet(key, ['version', 'entries', 'record'])),
      );
      return fresh.map((key, at) => [key, fields[at]] as const);
    });
  } while (cursor !== '0');
}

export async function* scan(
  connection: Connection<Link>,
  kind?: string,
): AsyncGenerator<WholeRecord[]> {
  for await (const batch of scanKeys(connection, kind ? `${RECORDS}${kind}:` : RECORDS))
    yield batch.flatMap(([key, fields]) => recordsOf(key, fields));
}

/**
 * Copy on write: while the snapshot's hash exists, a commit first keeps there what it overwrites.
 * So the records that are not in it, and those that it holds, are together the store as it was.
 */
export async function* snapshot(connection: Connection<Link>): AsyncGenerator<WholeRecord[]> {
  const reader = randomUUID();
  const hold = async (begins: boolean): Promise<void> => {
    if (await connection.use(({ client }) => client.holdSnapshot(reader, SNAPSHOT_SECONDS, begins)))
      return;
    throw new Refusal(
      'busy',
      begins
        ? `Another backup of this Redis is running, or died in the last ${SNAPSHOT_SECONDS} seconds.`
        : 'Redis dropped the snapshot before the backup was complete.',
    );
  };

  await hold(true);
  try {
    const given = new Set(['reader']);
    for await (const batch of scanKeys(connection, RECORDS)) {
      const keys = ['reader', ...batch.map(([key]) => key)];
      const [, ...kept] = await connection.use(({ client }) => client.hmGet(SNAPSHOT_KEY, keys));
      await hold(false);
      yield batch
        .filter(([key], at) => kept[at] === null && given.add(key))
        .flatMap(([key, fields]) => recordsOf(key, fields));
    }
    let cursor = '0';
    do {
      const found = await connection.use(({ client }) =>
        client.hScan(SNAPSHOT_KEY, cursor, { COUNT: BATCH }),
      );
      cursor = found.cursor;
      await hold(false);
      yield found.entries
        .filter(({ field }) => !given.has(field) && given.add(field))
        .flatMap(({ field, value }) => recordsOf(field, z.parse(fieldsSchema, JSON.parse(value))));
    } while (cursor !== '0');
  } finally {
    // No time to live removes it at once. If this fails, it expires.
    await connection.use(({ client }) => client.holdSnapshot(reader, 0, false)).catch(() => false);
  }
}
