import { expect } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { test } from '../support/site-test.ts';

const HOUR = 3600_000;
const DAY = 24 * HOUR;

const viewOf = async (site, room) => (await site.request(`api/rooms/${room}`)).body;

test('days are 1 to 7, in place of seconds', async ({ site }) => {
  const errorOf = async (body) => (await site.request('api/rooms', body)).body.error;
  for (const days of [0, 8, 1.5, '3'])
    expect(await errorOf({ days })).toBe('days must be a whole number from 1 to 7.');
  expect(await errorOf({ days: 3, seconds: 60 })).toContain('only one of them');
});

test('a round runs once both have locked in, though they never meet; absence gives no claim', async ({
  site,
}) => {
  const room = await site.createRoom({ days: 3, rounds: 2, generations: 10, public: true });
  await site.visit(room, 'blue', 'blue', (blue) => blue.place(LIVELY.blue, true));
  await site.skipTime(HOUR / 2);
  expect((await site.request('api/rooms')).body).toMatchObject([{ id: room, days: 3 }]);
  await site.skipTime(3 * DAY + HOUR);
  expect((await site.request('api/rooms')).body).toEqual([]);
  await site.visit(room, 'orange', 'orange', (orange) => orange.place(LIVELY.orange, true));
  const { deadline, round } = await viewOf(site, room);
  expect([round, Math.round((deadline - site.clock.now()) / HOUR)]).toEqual([2, 72]);

  await site.skipTime(2 * DAY);
  await site.visit(room, 'blue', 'blue', async (blue) => {
    await blue.place([], true);
    expect(blue.view.claimAt).toBe(null);
    expect((await blue.send({ type: 'claim' })).error).toContain('nobody need be here');
    await blue.send({ type: 'hurry', round: 2 });
  });
  await site.skipTime(DAY - HOUR);
  expect(await viewOf(site, room)).toMatchObject({ phase: 'placing', deadline });
  await site.skipTime(HOUR);
  await site.clock.advance(25_000);
  expect(await site.storedRoom(room)).toMatchObject({ code: null, result: { reason: 'score' } });
});

test('a rated one is lost by letting a deadline pass untouched, and its rematch starts by itself', async ({
  site,
}) => {
  const room = await site.createRoom({ days: 1, rated: true });
  for (const side of ['blue', 'orange'])
    await site.visit(room, side, side, (client) => client.place(LIVELY[side], true));
  await site.visit(room, 'orange', 'orange', (orange) => orange.place([], true));
  await site.skipTime(DAY);
  expect((await viewOf(site, room)).result).toMatchObject({ winner: 'orange', reason: 'forfeit' });

  for (const side of ['blue', 'orange'])
    await site.visit(room, side, side, (client) => client.send({ type: 'rematch' }));
  await site.clock.advance(10_000);
  expect(await site.storedRoom((await viewOf(site, room)).rematch.room)).toMatchObject({
    days: 1,
    started: true,
  });
});

test('a rated offer of a rematch lapses, so that nobody loses by one that they forgot', async ({
  site,
}) => {
  const { room, blue, orange } = await site.startMatch({ days: 2, rated: true });
  await blue.send({ type: 'resign' });
  await blue.send({ type: 'rematch' });
  await site.skipTime(DAY);
  await orange.send({ type: 'say', phrase: 'good-game' });
  await site.skipTime(DAY);
  await orange.send({ type: 'rematch' });
  expect((await viewOf(site, room)).rematch).toEqual({
    offers: { blue: false, orange: true },
    room: null,
  });
});

test('a room by days waits a month for the friend, and says until when', async ({ site }) => {
  const room = await site.createRoom({ days: 3 });
  const { expiresAt } = await site.visit(room, 'blue', 'ada', async (ada) => {
    await ada.place(LIVELY.blue, true);
    return ada.view;
  });
  expect(Math.round((expiresAt - site.clock.now()) / DAY)).toBe(30);
  expect(await site.as('ada').seats()).toMatchObject([{ expiresAt, locked: true }]);
  await site.skipTime(29 * DAY);
  expect(await viewOf(site, room)).toMatchObject({
    expiresAt: null,
    seats: { blue: { locked: true } },
  });
  await site.skipTime(DAY);
  expect((await viewOf(site, room)).code).toBe('unknown-room');
});

test('one that aborts at its first deadline stays, for both players to see', async ({ site }) => {
  const room = await site.createRoom({ days: 3 });
  for (const side of ['blue', 'orange']) await site.visit(room, side, side);
  await site.skipTime(3 * DAY);
  await site.clock.advance(10_000);
  await site.skipTime(20 * DAY);
  expect((await viewOf(site, room)).result.reason).toBe('aborted');
  for (const side of ['blue', 'orange'])
    expect((await site.as(side).get('me/seats')).body.ended).toMatchObject([{ id: room, side }]);
});

test('a match that ends without a player is listed apart from their seats, until they look', async ({
  site,
}) => {
  const endedFor = async (name) =>
    (await site.as(name).get('me/seats')).body.ended.map(({ id }) => id);
  const rooms = [];
  for (let count = 0; count < 2; count++) {
    rooms.unshift(await site.createRoom({ days: 1, generations: 10 }));
    await site.visit(rooms[0], 'blue', 'ada', (ada) => ada.place(LIVELY.blue, true));
    await site.visit(rooms[0], 'orange', 'bob', async (bob) => {
      await bob.place(LIVELY.orange, true);
      expect(await endedFor('ada')).not.toContain(rooms[0]);
      await site.runUntil(bob, ({ view }) => view.phase === 'finished');
    });
  }
  expect([await endedFor('ada'), await endedFor('bob')]).toEqual([rooms, []]);
  expect(await site.as('ada').seats()).toEqual([]);

  await site.as('bob').delete(`me/seats/${rooms[0]}`);
  await site.visit(rooms[1], 'blue', 'ada');
  expect(await site.as('ada').matches()).toMatchObject([{ unseen: true }, { unseen: false }]);
  await site.as('ada').delete(`me/seats/${rooms[0]}`);
  expect(await endedFor('ada')).toEqual([]);
});

test('someone who holds both seats is told on each device of its own seat’s move', async ({
  site,
}) => {
  const room = await site.createRoom({ days: 1 });
  await site.visit(room, 'blue', 'desk', (desk) => desk.place(LIVELY.blue, true));
  await site.visit(room, 'orange', 'phone');
  await site.as('phone').post('link', (await site.as('desk').post('me/link')).body);
  expect(await site.as('desk').seats()).toMatchObject([{ side: 'blue', needsYou: false }]);
  expect(await site.as('phone').seats()).toMatchObject([{ side: 'orange', needsYou: true }]);
});

test('a player’s news lists every seat, those that need them first, and keeps up', async ({
  site,
}) => {
  const news = await site.follow('ada');
  expect(news.news).toEqual({ player: null, seats: [], ended: [], arenas: [] });
  const shows = async (...wanted) => {
    await site.clock.advance(1000);
    await expect
      .poll(() => news.news.seats.map(({ id, phase, needsYou }) => [id, phase, needsYou]))
      .toEqual(wanted);
  };
  const waiting = await site.createRoom();
  const host = await site.seat(waiting, 'blue', 'ada');
  await shows([waiting, 'waiting', false]);
  const { room, blue, orange } = await site.startMatch({ days: 2, rounds: 2, generations: 10 }, [
    'ada',
    'bob',
  ]);
  await shows([room, 'placing', true], [waiting, 'waiting', false]);
  await host.send({ type: 'leave' });
  await blue.place(LIVELY.blue, true);
  await shows([room, 'placing', false]);

  const heard = news.transcript.length;
  await orange.place(LIVELY.orange);
  await site.clock.advance(2000);
  await orange.place(LIVELY.orange, true);
  await shows([room, 'running', false]);
  expect(news.transcript).toHaveLength(heard + 1);
  await site.clock.advance(2000);
  await shows([room, 'placing', true]);
  await orange.send({ type: 'resign' });
  await shows();
  expect(news.news.player.record.wins).toBe(1);
  await orange.send({ type: 'rematch' });
  await shows([room, 'finished', true]);
  await blue.send({ type: 'rematch' });
  await blue.until(({ view }) => view.rematch.room);
  await shows([blue.view.rematch.room, 'placing', true]);
});
