import { expect, test, vi } from 'vitest';
import { KEPT_DAYS } from '../../shared/protocol/site.ts';
import { DAY_MS } from '../../shared/protocol/views.ts';
import { PLAIN_ENV } from '../support/program.ts';
import { placeFor, refusedStart, siteWith, started } from '../support/servers.ts';
import { SHARED_STORES } from '../support/stores.ts';

const SECRET = 'correct horse battery stäple';
const ROUTES = ['overview', 'notice', 'find', 'rename', 'remove', 'dismiss'];

const ownerOf =
  (site, secret = SECRET) =>
  (path, body?) =>
    site.request(`api/owner/${path}`, { secret, ...body });
const reportsOn = async (site) => (await ownerOf(site)('overview')).body.stored.reports;
const pageStatus = async (site, path) => (await fetch(site.root + path)).status;

test('without a secret the page, its routes and reports are off', async () => {
  const site = await siteWith();
  for (const route of ROUTES) expect((await ownerOf(site, '')(route)).status).toBe(403);
  expect((await site.as('ada').post('players/1/report')).status).toBe(403);
  expect([await pageStatus(site, 'owner'), await pageStatus(site, 'about')]).toEqual([404, 200]);
  expect((await site.request('api/site')).body).toEqual({
    ...{ name: null, contact: null, about: null, keepDays: null, notice: null },
    hasOwnerPage: false,
  });
});

test('the settings come from the environment, and the secret must be long and is never printed', async () => {
  const { flags } = await placeFor('SQLite');
  const env = {
    ...PLAIN_ENV,
    P2LIFE_SITE_NAME: 'Club',
    P2LIFE_KEEP_DAYS: '9',
    P2LIFE_OWNER_SECRET: `${SECRET}\n`,
  };
  const refused = await refusedStart(flags, { env: { ...env, P2LIFE_OWNER_SECRET: 'horse' } });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('at least 24') });
  const server = await started([...flags, '--log-level', 'debug', '--contact', 'Room 4'], 0, {
    env,
  });
  const { body } = await server.request('api/site');
  expect(body).toMatchObject({ name: 'Club', contact: 'Room 4', keepDays: 9, hasOwnerPage: true });
  const answers = [
    await ownerOf(server)('overview'),
    await ownerOf(server)('notice', { notice: 7 }),
    await server.request('api/owner/overview', `{"secret":"${SECRET}"`),
  ];
  expect([...answers.map(({ status }) => status), await pageStatus(server, 'owner')]).toEqual([
    200, 400, 400, 200,
  ]);
  expect(JSON.stringify([refused, body, answers, await server.program.kill()])).not.toContain(
    'horse',
  );
});

test('every route needs the secret, and guesses are limited even when they come at once', async () => {
  const site = await siteWith({ ownerSecret: SECRET });
  for (let times = 0; times < 15; times++)
    expect((await ownerOf(site)('overview')).status).toBe(200);
  const guesses = await Promise.all(
    [...ROUTES, ...ROUTES].map((route) => ownerOf(site, 'guess')(route)),
  );
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(403), 429, 429]);
  expect((await ownerOf(site)('overview')).status).toBe(429);
});

test('a reported name reaches the owner once, who renames the player everywhere', async () => {
  const site = await siteWith({ ownerSecret: SECRET });
  const owner = ownerOf(site);
  const { room, blue } = await site.startMatch({}, ['ada', 'bob']);
  await blue.send({ type: 'sit', name: '<b>Smelly</b>' });
  const contest = (await site.as('bob').post('contests')).body.id;
  await site
    .as('ada')
    .post(`contests/${contest}/entries`, { name: 'Smelly', language: 'python', source: '1' });
  const { id } = await site.as('ada').me();
  for (const name of ['bob', 'bob', 'onlooker'])
    await site.as(name).post(`players/${id}/report`, { room });
  expect(await reportsOn(site)).toMatchObject([{ player: id, names: ['<b>Smelly</b>'] }]);
  const damaged = { text: '{', entries: {} };
  await site.store.commit([{ kind: 'player', id: '0', expectedVersion: null, content: damaged }]);
  expect((await owner('find', { text: 'SMELL' })).body).toMatchObject({
    players: [{ id }],
    total: 1,
  });

  expect((await owner('rename', { player: id, name: ' ' })).status).toBe(400);
  expect((await owner('rename', { player: id, name: 'Ada' })).status).toBe(200);
  await blue.until(({ view }) => view.seats.blue.name === 'Ada');
  expect((await site.as('bob').get(`contests/${contest}`)).body.entries[0].name).toBe('Ada');
  expect(await reportsOn(site)).toEqual([]);
});

test('a report goes when it is ignored, when it is old, and with its player', async () => {
  const site = await siteWith({ ownerSecret: SECRET });
  await site.resignedMatch({}, ['ada', 'bob']);
  const { id } = await site.as('ada').me();
  const endings = [
    () => ownerOf(site)('dismiss', { player: id }),
    () => site.skipTime(KEPT_DAYS.report * DAY_MS).then(() => site.clock.advance(11_000)),
    () => ownerOf(site)('remove', { player: id }),
  ];
  for (const end of endings) {
    await site.as('bob').post(`players/${id}/report`);
    expect(await reportsOn(site)).toHaveLength(1);
    await end();
    expect(await reportsOn(site)).toEqual([]);
  }
  expect((await site.as('ada').get('me')).body.code).toBe('signed-out');
  expect((await ownerOf(site)('remove', { player: id })).status).toBe(404);
});

test('while the store is away the overview says why, and the site still describes itself', async () => {
  const site = await siteWith({ ownerSecret: SECRET });
  for (const method of ['load', 'count'])
    vi.spyOn(site.store, method).mockRejectedValue(new Error('it is on fire'));
  expect((await ownerOf(site)('overview')).body).toMatchObject({
    stored: null,
    fault: expect.stringContaining('on fire'),
  });
  expect((await site.request('api/site')).status).toBe(200);
});

test.for(SHARED_STORES)('on %s the notice and the figures are of all servers', async (store) => {
  const { flags } = await placeFor(store);
  const env = { ...PLAIN_ENV, P2LIFE_OWNER_SECRET: SECRET };
  const [one, two] = await Promise.all([1, 2].map(() => started(flags, 0, { env })));
  const room = await one.createRoom();
  await Promise.all([one.seat(room, 'blue'), one.follow('blue'), two.seat(room, 'orange')]);
  await expect
    .poll(async () => (await ownerOf(one)('overview')).body)
    .toMatchObject({ servers: 2, online: 2, store, stored: { openRooms: 1, finishedRooms: 0 } });
  for (const notice of ['Back at six', null]) {
    await ownerOf(one)('notice', { notice: notice ?? '' });
    await expect.poll(async () => (await two.request('api/site')).body.notice).toBe(notice);
  }
});
