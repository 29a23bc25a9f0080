import { describe, expect, test } from 'vitest';
import { spokenCode } from '../../shared/protocol/code.ts';
import { LIVELY } from '../support/openings.ts';
import { placeFor, siteWith } from '../support/servers.ts';
import { STORES } from '../support/stores.ts';

async function link(site, from, to) {
  const { code } = (await site.as(from).post('me/link')).body;
  return site.as(to).post('link', { code });
}

describe.each(STORES)('devices on %s', (store) => {
  /** With Redis, `other` is a second server. */
  async function start(options = {}) {
    const { where } = await placeFor(store);
    const site = await siteWith({ where, ...options });
    return { site, other: store === 'Redis' ? await siteWith({ where }) : site };
  }

  test('a device that is added holds the same seat and draft, even on a connection already open', async () => {
    const { site, other } = await start();
    const { room, blue } = await site.startMatch({}, ['desk', 'bob']);
    await blue.place(LIVELY.blue);
    const phone = await other.join(room, 'phone');
    expect(phone.view.you).toBe(null);
    expect((await link(site, 'desk', 'phone')).body).toEqual(await site.as('desk').me());
    await phone.until(({ view }) => view.you === 'blue');
    expect(phone.view.draft.cells).toEqual(LIVELY.blue);
    await phone.place(LIVELY.blue, true);
    await blue.until(({ view }) => view.draft.locked);
  });

  test('a removed device is cut off at once, even the one that took the seat', async () => {
    const { site, other } = await start();
    const room = await site.createRoom();
    const desk = await other.seat(room, 'blue', 'desk');
    const news = await other.follow('desk');
    await link(site, 'desk', 'phone');
    const { code } = (await site.as('desk').post('me/link')).body;
    const { devices } = (await site.as('phone').get('me/devices')).body;
    expect(devices.map(({ current }) => current)).toEqual([false, true]);
    await site.resignedMatch({}, ['eve', 'bob']);
    await site.as('eve').delete(`me/devices/${devices[0].id}`);
    expect((await site.as('desk').get('me')).status).toBe(200);

    for (const attempt of ['first', 'again'])
      expect(
        (await site.as('phone').delete(`me/devices/${devices[0].id}`)).body.devices,
        attempt,
      ).toHaveLength(1);
    for (const client of [desk, news, other.open(desk.socket.auth)])
      await client.until(({ problems }) => problems[0]?.code === 'signed-out');
    expect((await site.as('desk').get('me')).status).toBe(401);
    expect((await site.as('desk').post('quick-match')).status).toBe(401);
    expect((await site.as('desk').post('link', { code })).body.code).toBe('unknown-code');
    expect((await site.join(room, 'phone')).view.you).toBe('blue');
  });

  test('of several who race for one code, one gets it; and asking again is harmless', async () => {
    const { site, other } = await start();
    await site.resignedMatch({}, ['desk', 'bob']);
    const { code } = (await site.as('desk').post('me/link')).body;
    const race = () =>
      Promise.all(
        [site, other, site, other].map(
          async (server, at) => (await server.as(`new${at}`).post('link', { code })).status,
        ),
      );
    const statuses = await race();
    expect(statuses.toSorted()).toEqual([200, 404, 404, 404]);
    expect(await race()).toEqual(statuses);
  });

  test('a device’s own matches and seats come along, and one against itself is not rated', async () => {
    const { site } = await start();
    const rooms = [
      await site.resignedMatch({ rated: true }, ['phone', 'bob']),
      await site.resignedMatch({}, ['bob', 'desk']),
    ];
    const own = await site.startMatch({ rated: true }, ['desk', 'phone']);
    const live = await site.startMatch({}, ['phone', 'bob']);
    const [desk, phone] = [await site.as('desk').me(), await site.as('phone').me()];
    await link(site, 'desk', 'phone');
    expect(await site.as('phone').me()).toMatchObject({
      id: desk.id,
      name: desk.name,
      rating: phone.rating,
      record: { wins: 1, losses: 1 },
    });
    expect((await site.request(`api/players/${phone.id}`)).body.id).toBe(desk.id);
    expect((await site.join(live.room, 'desk')).view.you).toBe('blue');

    expect(await own.orange.send({ type: 'resign' })).toMatchObject({ side: 'orange' });
    await live.orange.send({ type: 'resign' });
    const ids = (await site.as('desk').matches()).map(({ id }) => id);
    expect(ids.sort()).toEqual([...rooms, own.room, live.room].sort());
    expect(await site.as('desk').me()).toMatchObject({
      rating: phone.rating,
      record: { wins: 2, losses: 1 },
    });
  });
});

test('a device that leaves a player with other devices leaves its matches to those', async () => {
  const site = await siteWith({});
  const room = await site.resignedMatch({}, ['shared', 'ada']);
  await link(site, 'shared', 'bob');
  await link(site, 'ada', 'shared');
  expect((await site.join(room, 'shared')).view.you).toBe('orange');
  expect(await site.as('bob').matches()).toMatchObject([{ id: room, side: 'blue' }]);
  expect((await site.as('bob').get('me/devices')).body.devices).toHaveLength(1);
});

test('a code lasts ten minutes or until the next, is read however typed, and cannot be guessed at', async () => {
  const site = await siteWith({ limits: { 'failed-lookups': 3 } });
  await site.resignedMatch({}, ['desk', 'bob']);
  const newCode = async () => (await site.as('desk').post('me/link')).body.code;
  const statusOf = async (name, code) => (await site.as(name).post('link', { code })).status;
  const [replaced, late] = [await newCode(), await newCode()];
  expect(await statusOf('a', replaced)).toBe(404);
  site.clock.time += 600_000;
  expect(await statusOf('a', late)).toBe(404);
  const code = await newCode();
  site.clock.time += 599_000;
  expect(await statusOf('a', ` ${spokenCode(code).toLowerCase()}\n`)).toBe(200);
  expect([await statusOf('b', 'BBBBBBBBBBBB'), await statusOf('b', await newCode())]).toEqual([
    404, 429,
  ]);
  expect(site.logs.join()).not.toContain(code);
});

test('a recovery key brings a player back after every device is lost, until it is replaced', async () => {
  const site = await siteWith({});
  const room = await site.resignedMatch({}, ['desk', 'bob']);
  const desk = site.as('desk');
  const [{ id }] = (await desk.get('me/devices')).body.devices;
  expect((await desk.delete(`me/devices/${id}`)).body.error).toContain('recovery key first');
  const old = (await desk.post('me/recovery-key')).body;
  const key = (await desk.post('me/recovery-key')).body;
  await desk.delete(`me/devices/${id}`);
  expect((await site.as('new').post('link', old)).status).toBe(404);

  for (let device = 0; device <= 20; device++) await site.as(`new${device}_`).post('link', key);
  expect(await site.as('new20_').matches()).toMatchObject([{ id: room }]);
  expect((await site.as('new0_').get('me')).body.code).toBe('signed-out');
  expect((await link(site, 'new20_', 'extra')).body.error).toContain('at most 20 devices');
});

test.for([
  ['lower', 'blue', 1],
  ['never raise', 'orange', 0],
])(
  'a rated match that is under way on a joining device can %s the rating',
  async ([, loser, counted]) => {
    const site = await siteWith({});
    await site.resignedMatch({ rated: true }, ['main', 'beaten']);
    const match = await site.startMatch({ rated: true }, ['fresh', 'bob']);
    await link(site, 'main', 'fresh');
    await match[loser].send({ type: 'resign' });
    expect((await site.as('main').me()).rating.matches).toBe(1 + counted);
    expect((await site.as('bob').me()).rating.value).toBe(counted ? 1662.31 : 1337.69);
  },
);

test('a recovery key works until the next has been seen, and one never seen guards no last device', async () => {
  const site = await siteWith();
  await site.players('desk', 'bob');
  const desk = site.as('desk');
  const newKey = async () => (await desk.post('me/recovery-key', { keepOld: true })).body;
  const works = async (name, key) => (await site.as(name).post('link', key)).status === 200;
  const old = await newKey();
  const [{ id }] = (await desk.get('me/devices')).body.devices;
  expect((await desk.delete(`me/devices/${id}`)).body.error).toContain('your only device');
  await desk.post('me/recovery-key/seen', old);

  const [lost, key] = [await newKey(), await newKey()];
  expect([await works('a', old), await works('b', lost), await works('c', key)]).toEqual([
    true,
    false,
    true,
  ]);
  expect((await desk.post('me/recovery-key/seen', lost)).body.code).toBe('stale');
  for (const attempt of [1, 2])
    expect((await desk.post('me/recovery-key/seen', key)).status, `attempt ${attempt}`).toBe(200);
  expect([await works('d', old), await works('e', key)]).toEqual([false, true]);
});
