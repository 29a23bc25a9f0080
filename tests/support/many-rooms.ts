import { join } from 'node:path';
import Database from 'libsql';
import { createClient } from 'redis';
import { restoreRelease, ROOMS } from './release.ts';

const MODEL = ROOMS['finished by score'].id;

/** Restores release 0.1's rooms, with enough copies of a finished one that work on them takes steps. */
export async function restoreWithCopies(store, place, stoppedAt?) {
  await restoreRelease(store, place, stoppedAt);
  const ids = Array.from({ length: 450 }, (_, index) => `copy${index}`);
  if (store === 'SQLite') {
    const database = new Database(join(place.where, 'p2life.db'));
    const copy = (id) => `INSERT INTO rooms SELECT '${id}', 1, NULL, NULL, NULL,
      replace(record, '${MODEL}', '${id}') FROM rooms WHERE id = '${MODEL}';`;
    database.exec(`BEGIN; ${ids.map(copy).join('')} COMMIT`);
    database.close();
  } else {
    const client = await createClient({ url: place.where }).connect();
    const record = await client.hGet(`p2life:room:${MODEL}`, 'record');
    await Promise.all(
      ids.map((id) =>
        client.hSet(`p2life:room:${id}`, {
          version: 1,
          code: '',
          record: record.replace(MODEL, id),
        }),
      ),
    );
    await client.close();
  }
  return [...ids, ...Object.values(ROOMS).map(({ id }) => id)].sort();
}

export async function roomIdsIn(store) {
  const ids = [];
  for await (const records of store.scan())
    ids.push(...records.filter(({ kind }) => kind === 'room').map(({ id }) => id));
  return ids.sort();
}
