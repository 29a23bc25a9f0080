import { expect } from 'vitest';
import { test } from '../support/site-test.ts';
import { tokenOf } from '../support/site.ts';

const ask = async (site, name) =>
  (await site.request('api/quick-match', { token: tokenOf(name) })).body.id;

async function arrive(site, room, name) {
  const client = await site.join(room, name);
  await site.clock.advance(1000);
  return client;
}

test('the lobby lists open and live public rooms, and no private, deserted or finished one', async ({
  site,
}) => {
  await site.createRoom();
  await site.disconnect(await site.seat(await site.createRoom({ public: true }), 'blue'));
  const open = await site.createRoom({ public: true });
  await site.seat(open, 'blue');
  await site.clock.advance(1);
  const live = await site.startMatch({ public: true });
  expect((await site.request('api/rooms')).body).toMatchObject([
    { id: live.room, phase: 'placing' },
    { id: open, players: { blue: 'Blue', orange: null } },
  ]);
  await live.blue.send({ type: 'resign' });
  expect((await site.request('api/rooms')).body).toMatchObject([{ id: open }]);
});

test('quick match pairs two strangers, and gives a third a room of their own', async ({ site }) => {
  const room = await ask(site, 'first');
  const first = await arrive(site, room, 'first');
  expect([await ask(site, 'first'), await ask(site, 'second'), await ask(site, 'second')]).toEqual([
    room,
    room,
    room,
  ]);
  expect(await ask(site, 'third')).not.toBe(room);
  await arrive(site, room, 'second');
  await first.reaches('placing');
});

test('quick match never pairs with a host who has left', async ({ site }) => {
  const room = await ask(site, 'first');
  await site.disconnect(await arrive(site, room, 'first'));
  await site.clock.advance(1000);
  expect(await ask(site, 'second')).not.toBe(room);
});

test('two who came at the same moment meet when they ask again', async ({ site }) => {
  const rooms = await Promise.all([ask(site, 'a'), ask(site, 'b')]);
  expect(rooms[0]).not.toBe(rooms[1]);
  await arrive(site, rooms[0], 'a');
  await arrive(site, rooms[1], 'b');
  const [one, other] = await Promise.all([ask(site, 'a'), ask(site, 'b')]);
  expect(one).toBe(other);
});

test('a stranger who never turns up loses the seat', async ({ site }) => {
  const room = await ask(site, 'first');
  await arrive(site, room, 'first');
  await ask(site, 'ghost');
  await site.clock.advance(10_000);
  expect([await ask(site, 'first'), await ask(site, 'third')]).toEqual([room, room]);
});
