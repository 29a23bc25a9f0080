import { createClient } from 'redis';
import { expect, onTestFinished, test } from 'vitest';
import { restoreWithCopies, roomIdsIn } from '../support/many-rooms.ts';
import { answersAbout, recorded, ROOMS, STOPPED_AT } from '../support/release.ts';
import { placeFor, siteWith, started } from '../support/servers.ts';

const ANSWERS = recorded('answers.json');

test('servers that start together upgrade format 1 once between them, and close it to old servers', async () => {
  const place = await placeFor('Redis');
  const ids = await restoreWithCopies('Redis', place);
  const sites = await Promise.all(
    [1, 2, 3].map(() => siteWith({ where: place.where, time: STOPPED_AT })),
  );
  expect(await roomIdsIn(sites[0].store)).toEqual(ids);
  for (const [index, [name, room]] of Object.entries(ROOMS).entries())
    expect(await answersAbout(sites[index % 3], room), name).toMatchObject(ANSWERS[name]);

  const admin = await createClient({ url: place.where }).connect();
  onTestFinished(() => admin.destroy());
  expect([await admin.keys('p2life:room:*'), await admin.hGetAll('p2life:pulse')]).toEqual([
    [],
    { layout: '2' },
  ]);
  // This is the first write of a server of format 1 that is making a room.
  await expect(admin.hSetNX('p2life:codes', 'CODE', 'id')).rejects.toThrow('WRONGTYPE');
});

test('a server that started while Redis was away upgrades it when it comes', async () => {
  const place = await placeFor('Redis');
  await restoreWithCopies('Redis', place, Date.now());
  await place.database.program.kill('SIGKILL');
  const server = await started(place.flags);
  const path = `api/rooms/${ROOMS['finished by score'].id}/replay`;
  expect((await server.request(path)).status).toBe(503);
  await place.database.boot();
  const statuses = new Set();
  await expect
    .poll(async () => statuses.add((await server.request(path)).status).has(200), { interval: 50 })
    .toBe(true);
  expect(statuses.has(404)).toBe(false);
});
