import { expect } from 'vitest';
import { LIVELY, pentominoAt } from '../support/openings.ts';
import { tokenOf } from '../support/visitors.ts';
import { test } from '../support/site-test.ts';

const ask = async (site, name) =>
  (await site.request('api/quick-match', { token: tokenOf(name) })).body.id;

async function arrive(site, room, name) {
  const client = await site.join(room, name);
  await site.clock.advance(1000);
  return client;
}

/** Someone who asked, placed these cells and went back home. */
async function goneBack(site, name, cells = []) {
  const room = await ask(site, name);
  const client = await arrive(site, room, name);
  await client.place(cells, cells.length > 0);
  await site.disconnect(client);
  await site.clock.advance(1000);
  return room;
}

test('it pairs two strangers, and gives a third a room of their own', async ({ site }) => {
  const room = await ask(site, 'first');
  const first = await arrive(site, room, 'first');
  for (const name of ['first', 'second', 'second']) expect(await ask(site, name)).toBe(room);
  expect(await ask(site, 'third')).not.toBe(room);
  await arrive(site, room, 'second');
  await first.reaches('placing');
});

test('sixty who ask at once, each twice, make thirty rooms', async ({ site }) => {
  const names = Array.from({ length: 60 }, (_, index) => `person${index}`);
  const rooms = await Promise.all([...names, ...names].map((name) => ask(site, name)));
  expect(rooms.slice(60)).toEqual(rooms.slice(0, 60));
  expect([new Set(rooms).size, await site.store.count('rooms-unfinished')]).toEqual([30, 30]);
});

test('asking again gives the same room from its start to its last frame, whatever else is public', async ({
  site,
}) => {
  const room = await ask(site, 'first');
  const first = await arrive(site, room, 'first');
  await Promise.all(Array.from({ length: 110 }, () => site.createRoom({ public: true })));
  expect([await ask(site, 'first'), await ask(site, 'second')]).toEqual([room, room]);
  const second = await arrive(site, room, 'second');
  await ask(site, 'third');
  await first.reaches('placing');
  expect(await ask(site, 'first')).toBe(room);
  await first.place(LIVELY.blue, true);
  await second.place(LIVELY.orange, true);
  expect(await ask(site, 'second')).toBe(room);
  await site.runUntil(first, ({ view }) => view.round === 2);
  await first.send({ type: 'resign' });
  expect(await ask(site, 'first')).not.toBe(room);
});

test('nobody is paired with a host who has left, and that host then comes to them', async ({
  site,
}) => {
  const left = await goneBack(site, 'a');
  const room = await ask(site, 'b');
  expect(room).not.toBe(left);
  const b = await arrive(site, room, 'b');
  await b.place(LIVELY.blue, true);
  expect([await ask(site, 'a'), await ask(site, 'b')]).toEqual([room, room]);
  await b.flush();
  expect(b.view.draft).toMatchObject({ cells: LIVELY.blue, locked: true });
});

test('of two who wait apart, the one with no draft moves', async ({ site }) => {
  const room = await goneBack(site, 'a', LIVELY.blue);
  await arrive(site, await ask(site, 'b'), 'b');
  expect([await ask(site, 'a'), await ask(site, 'b')]).toEqual([room, room]);
  expect((await site.join(room, 'a')).view.draft.cells).toEqual(LIVELY.blue);
});

test('if both have drafts, the one who moves brings theirs along, mirrored', async ({ site }) => {
  await goneBack(site, 'a', [
    [0, 1],
    [22, 2],
  ]);
  const room = await ask(site, 'b');
  const b = await arrive(site, room, 'b');
  await b.place(pentominoAt(1, 1));
  expect(await ask(site, 'a')).toBe(room);
  expect((await site.join(room, 'a')).view).toMatchObject({
    you: 'orange',
    draft: {
      cells: [
        [47, 1],
        [25, 2],
      ],
      locked: true,
    },
  });
  expect(b.view.draft.cells).toEqual(pentominoAt(1, 1));
});

test('a stranger who never turns up loses the seat', async ({ site }) => {
  const room = await ask(site, 'first');
  await arrive(site, room, 'first');
  await ask(site, 'ghost');
  await site.clock.advance(10_000);
  expect([await ask(site, 'first'), await ask(site, 'third')]).toEqual([room, room]);
});

test('a host who drops out just as they are paired keeps their draft, and the other goes on', async ({
  site,
}) => {
  const room = await ask(site, 'host');
  const host = await arrive(site, room, 'host');
  await host.place(LIVELY.blue, true);
  await ask(site, 'guest');
  await site.disconnect(host);
  await site.clock.advance(11_000);
  expect(await ask(site, 'guest')).not.toBe(room);
  expect((await site.join(room, 'host')).view.draft.cells).toEqual(LIVELY.blue);
});

test('the answer says whether anyone else is looking', async ({ site }) => {
  const ask = async (name) => (await site.as(name).post('quick-match')).body.othersLooking;
  expect(await ask('ada')).toBe(false);
  // Ada has only just left her room, so she cannot be paired, but may be reloading.
  await goneBack(site, 'ada');
  expect(await ask('bob')).toBe(true);
  await site.clock.advance(11_000);
  expect(await ask('bob')).toBe(false);
});
