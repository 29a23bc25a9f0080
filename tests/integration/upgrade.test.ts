import { join } from 'node:path';
import Database from 'libsql';
import { createClient } from 'redis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restoreWithCopies, roomIdsIn } from '../support/many-rooms.ts';
import { answersAbout, recorded, restoreRelease, ROOMS, STOPPED_AT } from '../support/release.ts';
import { killedAt, placeFor, refusedStart, siteWith } from '../support/servers.ts';
import { STORES } from '../support/stores.ts';

/** Beats as a server of format 1 does. It gives a function that counts that server's rooms. */
async function oldServerOn(store, { where }) {
  const database = store === 'SQLite' && new Database(join(where, 'p2life.db'));
  const client = !database && (await createClient({ url: where }).connect());
  if (database) database.exec('PRAGMA busy_timeout = 5000');
  const beat = () =>
    database
      ? database.exec(`UPDATE pulse SET beat = ${Date.now()}`)
      : client.hSet('p2life:pulse', 'beat', Date.now());
  await beat();
  const timer = setInterval(beat, 200);
  onTestFinished(() => (clearInterval(timer), (database || client).close()));
  return async () =>
    (database ? database.prepare('SELECT id FROM rooms').all() : await client.keys('p2life:room:*'))
      .length;
}

describe.each(STORES)('upgrading format 1 in %s', (store) => {
  test('it is refused while an old server is running, which carries on', async () => {
    const place = await placeFor(store);
    await restoreRelease(store, place);
    const countRooms = await oldServerOn(store, place);
    expect((await refusedStart(place.flags)).stderr).toContain('An older P2life is running');
    expect(await countRooms()).toBe(Object.keys(ROOMS).length);
  });

  test('killed half way, twice, it loses nothing', async () => {
    const place = await placeFor(store);
    const ids = await restoreWithCopies(store, place);
    for (const count of [300, 100]) {
      const { stdout, stderr } = await refusedStart(place.flags, killedAt(count, '"drafts"'));
      expect(stdout + stderr).toBe('');
    }
    const site = await siteWith({ where: place.where, time: STOPPED_AT });
    expect(await roomIdsIn(site.store)).toEqual(ids);
    const answers = recorded('answers.json');
    for (const [name, room] of Object.entries(ROOMS))
      expect(await answersAbout(site, room), name).toMatchObject(answers[name]);
  });
});

test('a damaged room of format 1 is kept as it is, and the rest are upgraded', async () => {
  const place = await placeFor('SQLite');
  await restoreRelease('SQLite', place);
  const [bad, good] = [ROOMS['waiting and empty'].id, ROOMS['finished by score'].id];
  const database = new Database(join(place.where, 'p2life.db'));
  database.exec(`UPDATE rooms SET record = '{"format":1}' WHERE id = '${bad}'`);
  database.close();
  const site = await siteWith({ where: place.where, time: STOPPED_AT });
  expect(await site.stored('room', bad)).toEqual({ format: 1 });
  expect((await site.request(`api/rooms/${bad}`)).body.code).toBe('damaged');
  expect((await site.request(`api/rooms/${good}/replay`)).status).toBe(200);
});
