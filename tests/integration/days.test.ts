import { expect } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { test } from '../support/site-test.ts';

const HOUR = 3600_000;
const DAY = 24 * HOUR;

/** Comes, does something, and goes. */
async function visit(site, room, side, action) {
  const client = await site.seat(room, side);
  const outcome = await action(client);
  await site.clock.advance(1000);
  await site.disconnect(client);
  await site.clock.advance(5000);
  return outcome;
}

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
  await visit(site, room, 'blue', (blue) => blue.place(LIVELY.blue, true));
  await site.skipTime(HOUR / 2);
  expect((await site.request('api/rooms')).body).toMatchObject([{ id: room, days: 3 }]);
  await site.skipTime(3 * DAY + HOUR);
  expect((await site.request('api/rooms')).body).toEqual([]);
  await visit(site, room, 'orange', (orange) => orange.place(LIVELY.orange, true));
  const { deadline, round } = await viewOf(site, room);
  expect([round, Math.round((deadline - site.clock.now()) / HOUR)]).toEqual([2, 72]);

  await site.skipTime(2 * DAY);
  await visit(site, room, 'blue', async (blue) => {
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
    await visit(site, room, side, (client) => client.place(LIVELY[side], true));
  await visit(site, room, 'orange', (orange) => orange.place([], true));
  await site.skipTime(DAY);
  expect((await viewOf(site, room)).result).toMatchObject({ winner: 'orange', reason: 'forfeit' });

  for (const side of ['blue', 'orange'])
    await visit(site, room, side, (client) => client.send({ type: 'rematch' }));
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

test('a player’s news lists every seat, those that need them first, and keeps up', async ({
  site,
}) => {
  const news = await site.follow('ada');
  expect(news.news).toEqual({ player: null, seats: [], arenas: [] });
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
