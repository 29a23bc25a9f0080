import { expect, onTestFinished, test } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { PushService } from '../support/push-service.ts';
import { placeFor, refusedStart, siteWith } from '../support/servers.ts';
import { SHARED_STORES } from '../support/stores.ts';
import { tokenOf } from '../support/visitors.ts';

const HOUR = 3600_000;
const DAY = 24 * HOUR;

async function pushService() {
  const service = await PushService.start();
  onTestFinished(() => service.stop());
  return service;
}

/** A site on which Ada and Bob have played, and both have subscribed. */
async function subscribed(options = {}) {
  const service = await pushService();
  const site = await siteWith({ pushHosts: [service.host], ...options });
  const ids = await site.players('ada', 'bob');
  for (const name of ['ada', 'bob'])
    await site.as(name).post('me/push', service.subscription(name));
  const challenge = async (terms = { days: 3 }, [from, to] = ['ada', 'bob']) =>
    (await site.as(from).post('rooms', { opponent: ids[to], ...terms })).body.id;
  return { service, site, ids, challenge };
}

test('a challenge, a move, a near deadline and an end are each told once, to the one who is away', async () => {
  const { service, site, challenge } = await subscribed();
  const room = await challenge({ days: 3, rounds: 2, generations: 10 });
  await site.visit(room, 'blue', 'ada', (ada) => ada.place(LIVELY.blue, true));
  const { key } = (await site.request('api/push-key')).body;
  expect(service.received).toMatchObject([
    {
      ...{ to: 'bob', title: 'ada challenges you', body: 'Unrated, 3 days a round.' },
      ...{ url: site.urlOf(room), key, claims: { aud: `https://${service.host}` } },
    },
  ]);
  expect(JSON.stringify(service.received[0].headers)).not.toContain(room);

  await site.visit(room, 'orange', 'bob', async (bob) => {
    await bob.place(LIVELY.orange, true);
    await site.runUntil(bob, ({ view }) => view.round === 2 && view.phase === 'placing');
    await site.clock.advance(6000);
    await bob.place([], true);
  });
  expect(service.received.at(-1)).toMatchObject({ to: 'ada', body: 'Round 2 of 2: 2d 23h left.' });
  await site.skipTime(2 * DAY + 11 * HOUR);
  await site.clock.advance(10_000);
  expect(service.received).toHaveLength(2);
  for (const hours of [2, 11]) {
    await site.skipTime(hours * HOUR);
    await site.clock.advance(30_000);
  }
  expect(service.titlesFor('ada')).toEqual([
    'Your move against Orange',
    'Time is running out against Orange',
    'Your match against Orange has ended',
  ]);
  expect(service.titlesFor('bob')).toEqual([
    'ada challenges you',
    'Your match against ada has ended',
  ]);
});

test('each device is told in its own language', async () => {
  const { service, site, challenge } = await subscribed();
  await site.as('bob').post('me/push?lang=de', service.subscription('bob'));
  await site.visit(await challenge(), 'blue', 'ada', (ada) => ada.place(LIVELY.blue, true));
  expect(service.received).toMatchObject([{ to: 'bob', body: expect.stringContaining('3 Tage') }]);
});

test('a challenger who is away is told that a live challenge was accepted', async () => {
  const { service, site, challenge } = await subscribed();
  await site.visit(await challenge({}), 'orange', 'bob');
  await site.clock.advance(10_000);
  expect(service.titlesFor('ada')).toEqual(['Orange accepted your challenge']);
});

test('nothing is sent for an edit, or before the frames reach the result, and no score is ever', async () => {
  const { service, site } = await subscribed();
  const room = await site.createRoom({ days: 1, generations: 60, speed: 1 });
  await site.visit(room, 'blue', 'ada', (ada) => ada.place(LIVELY.blue, true));
  const bob = await site.seat(room, 'orange', 'bob');
  await bob.place(LIVELY.orange);
  await site.clock.advance(10_000);
  await bob.place(LIVELY.orange, true);
  await site.runUntil(bob, ({ view }) => view.phase === 'finished');
  expect(service.received).toEqual([]);
  await site.clock.advance(6000);
  expect(service.received.map(({ text }) => JSON.parse(text))).toEqual([
    {
      title: 'Your match against Orange has ended',
      body: 'See how it went.',
      url: site.urlOf(room),
    },
  ]);
});

test('a page that is open but out of view does not count as looking', async () => {
  const { service, site, challenge } = await subscribed();
  const room = await challenge();
  await site.open({ room, token: tokenOf('ada'), hidden: true }).reaches('waiting');
  await site.visit(room, 'orange', 'bob');
  expect(service.titlesFor('ada')).toEqual(['Your move against Orange']);
});

test.for(SHARED_STORES)(
  'two servers on %s share one key, and send each notification once',
  async (store) => {
    const { where } = await placeFor(store);
    const { service, site, ids } = await subscribed({ where });
    const other = await siteWith({ where, clock: site.clock, pushHosts: [service.host] });
    site.clock.waits.add(other.server.idle);
    const keys = await Promise.all([site, other].map((each) => each.request('api/push-key')));
    expect(keys[0]).toEqual(keys[1]);
    const rooms = [];
    for (let count = 0; count < 8; count++)
      rooms.push(
        (await [site, other][count % 2].as(`fan${count}`).post('rooms', { opponent: ids.bob })).body
          .id,
      );
    await site.clock.advance(30_000);
    expect(service.received.map(({ url }) => url).sort()).toEqual(
      rooms.map((room) => site.urlOf(room)).sort(),
    );
  },
);

test('what falls due while no server runs, or was being sent as one stopped, is sent by the next', async () => {
  const { service, site, challenge } = await subscribed();
  await challenge();
  await site.halt();
  await site.boot();
  service.answers.push(null);
  site.clock.waits.clear();
  await expect.poll(() => site.clock.advance(500).then(() => service.received)).toHaveLength(1);
  await site.halt();
  await site.boot();
  await site.clock.advance(300_000);
  const [first, second, ...more] = service.received;
  expect([second.text, second.headers.topic, more]).toEqual([first.text, first.headers.topic, []]);
});

test('a service that never answers holds up no other, and is tried again', async () => {
  const [quick, slow] = [await pushService(), await pushService()];
  const site = await siteWith({ pushHosts: [quick.host, slow.host] });
  const ids = await site.players('ada', 'bob', 'eve');
  await site.as('ada').post('me/push', slow.subscription('ada'));
  await site.as('bob').post('me/push', quick.subscription('bob'));
  slow.answers.push(null);
  site.clock.waits.clear();
  for (const [to, service] of Object.entries({ ada: slow, bob: quick })) {
    await site.as('eve').post('rooms', { opponent: ids[to], days: 1 });
    await site.clock.advance(2000);
    await expect.poll(() => service.received).toHaveLength(1);
  }
  await site.clock.advance(10_000);
  site.clock.waits.add(site.server.idle);
  await site.clock.advance(50_000);
  expect([slow.received.length, quick.received.length]).toEqual([2, 1]);
});

test.for(['seconds', 'a date'])(
  'a 429 is followed by the pause that it asks for in %s',
  async (form) => {
    const { service, site, ids, challenge } = await subscribed();
    const date = new Date(site.clock.now() + 300_000).toUTCString();
    service.answers.push([429, { 'retry-after': form === 'seconds' ? '300' : date }]);
    await challenge();
    await site.clock.advance(10_000);
    await site.as('eve').post('rooms', { opponent: ids.bob, days: 1 });
    await site.clock.advance(280_000);
    expect(service.received).toHaveLength(1);
    await site.clock.advance(30_000);
    expect(service.received).toHaveLength(3);
  },
);

test('one that is no longer true when the service recovers is dropped, and a redirect is not followed', async () => {
  const { service, site, challenge } = await subscribed();
  const elsewhere = await pushService();
  service.answers.push([503], [307, { location: elsewhere.subscription('bob').endpoint }]);
  const room = await challenge();
  await site.clock.advance(5000);
  await site.as('ada').delete(`me/seats/${room}`);
  await site.clock.advance(60_000);
  expect(service.received).toHaveLength(1);
  await challenge();
  await site.clock.advance(120_000);
  expect([service.received.length, elsewhere.received.length]).toEqual([2, 0]);
});

const subscriptionsIn = async (site) => {
  const found = [];
  for await (const records of site.store.scan('subscription')) found.push(...records);
  return found.map(({ text }) => JSON.parse(text).endpoint.split('/').at(-1)).sort();
};

test('a subscription goes with its device or player, on request, or when the service says that it is gone', async () => {
  const { service, site, challenge } = await subscribed();
  for (const name of ['phone', 'tablet', 'laptop']) {
    await site.as(name).post('link', (await site.as('bob').post('me/link')).body);
    await site.as(name).post('me/push', service.subscription(name));
  }
  await site
    .as('bob')
    .delete(`me/devices/${(await site.as('bob').get('me/devices')).body.devices[1].id}`);
  await site.as('tablet').delete('me/push');
  service.answers.push([410], [404]);
  await challenge();
  await site.clock.advance(60_000);
  expect(service.received.map(({ to }) => to).sort()).toEqual(['bob', 'laptop']);
  expect(await subscriptionsIn(site)).toEqual(['ada']);
  await site.as('ada').delete('me');
  expect(await subscriptionsIn(site)).toEqual([]);
  expect(site.logs.join()).not.toContain('/laptop');
});

test('only an HTTPS address of an allowed service is taken, with keys that work', async () => {
  const { service, site } = await subscribed();
  const other = await pushService();
  const { endpoint, keys } = service.subscription('ada');
  const errorOf = async (body) =>
    (await site.as('ada').post('me/push', { endpoint, keys, ...body })).body.error;
  for (const host of [other.host, '127.0.0.1', service.host.replace('127.0.0.1', 'localhost')])
    expect(await errorOf({ endpoint: `https://${host}/fcm.googleapis.com` })).toContain(
      `through ${host}.`,
    );
  for (const address of [
    `http://${service.host}/`,
    `https://fcm.googleapis.com@${other.host}/`,
    'nonsense',
  ])
    expect(await errorOf({ endpoint: address })).toContain('must be an HTTPS address');
  for (const bad of [{ p256dh: 'A'.repeat(87) }, { auth: 'short' }])
    expect(await errorOf({ keys: { ...keys, ...bad } })).toContain('keys must be');
  expect(await errorOf({ keys: undefined })).toBe('keys is missing.');
  expect((await site.as('nobody').post('me/push', { endpoint, keys })).status).toBe(404);
});

test('a host that the owner has dropped gets nothing more, and a mistyped one stops the start', async () => {
  const { service, site, challenge } = await subscribed();
  await challenge();
  await site.halt();
  site.options = {};
  await site.boot();
  await site.clock.advance(20_000);
  expect(service.received).toEqual([]);
  const { stderr } = await refusedStart(['--push-hosts', `https://${service.host}`]);
  expect(stderr).toContain('is not a push host');
});
