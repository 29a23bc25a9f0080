import { expect } from 'vitest';
import { Client } from '../support/client.ts';
import { LIVELY } from '../support/openings.ts';
import { siteWith } from '../support/servers.ts';
import { test } from '../support/site-test.ts';
import { tokenOf } from '../support/visitors.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const challenge = (site, name, opponent, terms = {}) =>
  site.as(name).post('rooms', { opponent, ...terms });
const stateOf = async (site, room) =>
  (await site.request(`api/rooms/${room}`)).body.challenge.state;
const opponentsOf = async (site, name) => (await site.as(name).get('me/opponents')).body.opponents;

test('a challenge is among the opponent’s seats, and nobody else can take it', async ({ site }) => {
  const ids = await site.players('ada', 'bob', 'eve');
  const news = await site.follow('bob');
  const { status, body } = await challenge(site, 'ada', ids.bob, { rated: true });
  expect(status).toBe(201);
  await news.until(({ news }) => news.seats.length > 0);
  expect(news.news.seats).toMatchObject([
    {
      id: body.id,
      side: 'orange',
      needsYou: true,
      rated: true,
      players: { blue: 'ada', orange: null },
    },
  ]);

  const [ada, eve] = [await site.join(body.id, 'ada'), await site.join(body.id, 'eve')];
  expect(ada.view).toMatchObject({ you: 'blue', challenge: { name: 'bob', state: 'open' } });
  expect((await eve.send({ type: 'sit' })).error).toContain('kept for the player');
  expect((await ada.send({ type: 'bot', side: 'orange', level: 'easy' })).ok).toBe(false);
  await eve.send({ type: 'leave' });
  await site.as('eve').delete(`me/seats/${body.id}`);
  expect(await stateOf(site, body.id)).toBe('open');

  const bob = await site.seat(body.id, 'orange', 'bob');
  await site.runUntil(bob, ({ view }) => view.phase === 'placing');
  expect((await site.storedRoom(body.id)).challenge).toBe(null);
  expect((await site.as('bob').delete(`me/seats/${body.id}`)).body.code).toBe('not-now');
});

test('declining, withdrawing and waiting too long each end it, and the other side is told', async ({
  site,
}) => {
  const ids = await site.players('ada', 'bob');
  const endings = {
    declined: (room) => site.as('bob').delete(`me/seats/${room}`),
    withdrawn: (room) => site.as('ada').delete(`me/seats/${room}`),
    expired: () => site.skipTime(10 * MINUTE).then(() => site.clock.advance(10_000)),
  };
  for (const [state, end] of Object.entries(endings)) {
    const room = (await challenge(site, 'ada', ids.bob)).body.id;
    const [ada, bob] = [await site.join(room, 'ada'), await site.join(room, 'bob')];
    await end(room);
    for (const client of [ada, bob])
      await client.until(({ view }) => view.challenge.state === state);
    expect((await bob.send({ type: 'sit' })).error).toBe('This challenge is no longer open.');
    expect(await site.as('bob').seats()).toEqual([]);
  }
});

test('one by days waits for two weeks, and starts as it is accepted', async ({ site }) => {
  const ids = await site.players('ada', 'bob');
  const room = (await challenge(site, 'ada', ids.bob, { days: 3 })).body.id;
  await site.skipTime(13 * DAY);
  expect((await site.seat(room, 'orange', 'bob')).view.phase).toBe('placing');
});

test('the player who is challenged learns nothing of the challenger’s edits', async ({ site }) => {
  const ids = await site.players('ada', 'bob');
  const room = (await challenge(site, 'ada', ids.bob, { days: 3 })).body.id;
  const [ada, bob, news] = [
    await site.join(room, 'ada'),
    await site.join(room, 'bob'),
    await site.follow('bob'),
  ];
  await site.clock.advance(3000);
  await bob.flush();
  const heard = () => [bob.transcript.length, news.transcript.length];
  const before = heard();
  await ada.place(LIVELY.blue);
  await ada.send({ type: 'test', round: 1, used: 1 });
  await site.clock.advance(3000);
  await bob.flush();
  expect(heard()).toEqual(before);
});

test('the same challenge sent twice is one, and a bad one is refused by its cause', async ({
  site,
}) => {
  const ids = await site.players('ada', 'bob');
  const [first, second] = await Promise.all([1, 2].map(() => challenge(site, 'ada', ids.bob)));
  expect(second.body.id).toBe(first.body.id);
  const errorOf = async (...request) => (await challenge(site, 'ada', ...request)).body.error;
  expect(await errorOf(ids.bob, { days: 1 })).toContain('already, on other terms');
  expect(await errorOf(ids.ada)).toBe('You cannot challenge yourself.');
  expect(await errorOf('0123')).toContain('no such player');
  expect(await errorOf(ids.bob, { public: true })).toContain('neither public');
  expect(await errorOf(7)).toBe('opponent must be of type string.');
  expect((await site.request('api/rooms', { opponent: ids.bob })).status).toBe(401);
});

test('a player can send only so many in an hour, and be sent only so many at once', async ({
  site,
}) => {
  const ids = await site.players('ada', 'bob');
  for (let count = 0; count < 20; count++)
    await site.as('ada').delete(`me/seats/${(await challenge(site, 'ada', ids.bob)).body.id}`);
  expect((await challenge(site, 'ada', ids.bob)).status).toBe(429);
  for (let count = 0; count < 20; count++) await challenge(site, `fan${count}`, ids.ada);
  expect((await challenge(site, 'bob', ids.ada)).body.error).toContain('too many challenges');
});

test('refusing one person declines what they sent, and holds when they merge with another', async ({
  site,
}) => {
  const ids = await site.players('ada', 'bob', 'eve', 'eve2');
  const rooms = [];
  for (const name of ['eve', 'bob']) rooms.push((await challenge(site, name, ids.ada)).body.id);
  const choose = async (choice) => (await site.as('ada').post('me/challenges', choice)).body;
  expect(await choose({ player: ids.eve, refuse: true })).toEqual({
    refusesAll: false,
    refused: [{ id: ids.eve, name: 'eve' }],
  });
  expect([await stateOf(site, rooms[0]), await stateOf(site, rooms[1])]).toEqual([
    'declined',
    'open',
  ]);

  await site.as('eve').post('link', (await site.as('eve2').post('me/link')).body);
  expect((await challenge(site, 'eve2', ids.ada)).body.error).toBe('ada is not taking challenges.');
  await choose({ player: ids.eve2, refuse: false });
  expect((await challenge(site, 'eve2', ids.ada)).status).toBe(201);
  await choose({ refuse: true });
  expect(await site.as('ada').seats()).toEqual([]);
  expect((await challenge(site, 'bob', ids.ada)).body.error).toBe('ada is not taking challenges.');
});

test('a deleted player leaves no name in a challenge to them', async ({ site }) => {
  const ids = await site.players('ada', 'bob');
  const room = (await challenge(site, 'ada', ids.bob)).body.id;
  await site.as('bob').delete('me');
  expect((await site.storedRoom(room)).challenge).toMatchObject({
    state: 'declined',
    player: '',
    name: 'Former player',
  });
});

test('a feed of challenges alone has no other seat in it', async ({ site }) => {
  const ids = await site.players('ada', 'bob');
  await site.startMatch({}, ['bob', 'eve']);
  const news = new Client(`${site.root}me`, { token: tokenOf('bob'), challengesOnly: true });
  site.clients.push(news);
  await news.until(({ news }) => news);
  const { id } = (await challenge(site, 'ada', ids.bob)).body;
  await news.until(({ news }) => news.seats.length > 0);
  expect(news.news.seats).toMatchObject([{ id }]);
});

test('recent opponents are listed newest first, and are here while any living server has their page', async ({
  site,
}) => {
  const ids = await site.players('ada', 'bob', 'eve');
  const other = await siteWith({ where: site.where, clock: site.clock });
  site.clock.waits.add(other.server.idle);
  await site.clock.advance(2000);
  const here = async () => {
    await site.clock.advance(11_000);
    return (await opponentsOf(site, 'ada')).filter(({ isHere }) => isHere).map(({ name }) => name);
  };
  expect(await opponentsOf(site, 'ada')).toEqual([
    { id: ids.eve, name: 'eve', isHere: false },
    { id: ids.bob, name: 'bob', isHere: false },
  ]);
  const [eve] = [await site.follow('eve'), await other.follow('bob')];
  expect(await here()).toEqual(['eve', 'bob']);
  for (const player of [ids.ada, undefined]) {
    await site.as('bob').post('me/challenges', { player, refuse: true });
    expect(await here()).toEqual(['eve']);
    await site.as('bob').post('me/challenges', { player, refuse: false });
  }
  await site.disconnect(eve);
  expect(await here()).toEqual(['bob']);
  await other.halt();
  await site.clock.advance(20_000);
  expect(await here()).toEqual([]);
  await site.skipTime(DAY);
  await site.clock.advance(10_000);
  expect(await site.stored('visit', ids.bob)).toBe(null);
});

test('two players have one challenge between them until it starts, and it then waits for the challenger', async ({
  site,
}) => {
  const ids = await site.players('ada', 'bob');
  const room = (await challenge(site, 'ada', ids.bob)).body.id;
  expect((await challenge(site, 'bob', ids.ada)).body.id).toBe(room);
  expect((await challenge(site, 'bob', ids.ada, { days: 1 })).body.error).toContain('already');
  await site.visit(room, 'orange', 'bob');
  expect((await challenge(site, 'ada', ids.bob)).body.id).toBe(room);
  expect(await site.as('ada').seats()).toMatchObject([{ needsYou: true }]);
  expect(await site.as('bob').seats()).toMatchObject([{ needsYou: false }]);
});
