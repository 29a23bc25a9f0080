// What a server asks of its store. Each test counts calls, and none measures time.
import { expect, test, vi } from 'vitest';
import { openArena } from '../support/arenas.ts';
import { LIVELY } from '../support/openings.ts';
import { placeFor, siteWith } from '../support/servers.ts';
import { SHARED_STORES } from '../support/stores.ts';

/** Gives a function that lists the kinds of record read and written since, but for the servers' own. */
function kindsUsedBy({ store }) {
  const [load, commit] = [vi.spyOn(store, 'load'), vi.spyOn(store, 'commit')];
  return () =>
    [...load.mock.calls.map(([key]) => key), ...commit.mock.calls.flatMap(([writes]) => writes)]
      .map(({ kind }) => kind)
      .filter((kind) => !['heartbeats', 'indexing'].includes(kind));
}

test.for(SHARED_STORES)(
  'on %s an edit is one small write, which reaches only its own player',
  async (store) => {
    const { where } = await placeFor(store);
    const [one, two, three] = [
      await siteWith({ where }),
      await siteWith({ where }),
      await siteWith({ where }),
    ];
    const room = await one.createRoom({ days: 1 });
    const [blue, orange] = [await one.seat(room, 'blue'), await two.seat(room, 'orange')];
    const secondTab = await three.join(room, 'blue');
    await Promise.all([blue, orange, secondTab].map((client) => client.reaches('placing')));
    await blue.place([LIVELY.blue[0]]);
    await orange.place([LIVELY.orange[0]]);

    const [own, opponents] = [one, two].map(kindsUsedBy);
    await blue.place(LIVELY.blue);
    await secondTab.until(({ view }) => view.draft.cells.length === LIVELY.blue.length);
    expect([own(), opponents()]).toEqual([['edit'], []]);
  },
);

test('an edit is not shown to the next person in its seat, and counts at the deadline with nobody there', async () => {
  const site = await siteWith();
  const room = await site.createRoom({ seconds: 30, generations: 5 });
  const first = await site.seat(room, 'blue', 'first');
  await first.place(LIVELY.blue.slice(1));
  await first.send({ type: 'leave' });
  const [blue, orange] = [await site.seat(room, 'blue'), await site.seat(room, 'orange')];
  expect(blue.view.draft.cells).toEqual([]);
  await site.clock.advance(1000);
  await blue.place(LIVELY.blue);
  await orange.place(LIVELY.orange);
  for (const client of [first, blue, orange]) await site.disconnect(client);
  await site.clock.advance(60_000);
  expect((await site.request(`api/rooms/${room}/replay`)).body.rounds[0].placements).toEqual(
    LIVELY,
  );
  expect(await site.stored('edit', `${room}-blue`)).toBeNull();
});

test('arenas that are waiting, empty or paused in mid-match are left alone until their time', async () => {
  const site = await siteWith();
  const [, empty, paused] = [
    await openArena(site, ['ada']),
    await openArena(site, [], { seconds: 600 }),
    await openArena(site, ['ada', 'bob']),
  ];
  for (const arena of [empty, paused]) await arena.host({ type: 'start' });
  await paused.host({ type: 'pause' });
  await site.clock.advance(21_000);
  const used = kindsUsedBy(site);
  await site.clock.advance(300_000);
  expect(used()).toEqual([]);
  await site.clock.advance(300_000);
  expect((await site.stored('arena', empty.id)).code).toBeNull();
});

test('a pause that reached no room is mended by the sweep', async () => {
  const site = await siteWith();
  const arena = await openArena(site, ['ada', 'bob'], { settings: { seconds: 300 } });
  await arena.host({ type: 'start' });
  const { room } = await arena.you('ada');
  const commit = site.store.commit.bind(site.store);
  const failing = vi
    .spyOn(site.store, 'commit')
    .mockImplementation((writes, reads) =>
      writes.some(({ kind }) => kind === 'room')
        ? Promise.reject(new Error('gone'))
        : commit(writes, reads),
    );
  await arena.host({ type: 'pause' });
  await site.halt();
  failing.mockRestore();
  expect((await site.storedRoom(room)).pausedAt).toBeNull();
  await site.boot();
  await site.clock.advance(11_000);
  expect((await site.storedRoom(room)).pausedAt).not.toBeNull();
});

test.for(SHARED_STORES)(
  'on %s servers share the sweep, and take over the share of one that has gone',
  async (store) => {
    const { where } = await placeFor(store);
    const sites = [await siteWith({ where }), await siteWith({ where })];
    const pass = async (seconds, running = sites) => {
      for (let second = 0; second < seconds; second++)
        for (const { clock } of running) await clock.advance(1000);
    };
    // Nobody comes to these, so only a sweep ends them.
    const makeAbandoned = async () => {
      const arena = () => openArena(sites[0], [], { seconds: 30 });
      for (let count = 0; count < 30; count++) await (await arena()).host({ type: 'start' });
    };
    await makeAbandoned();
    const loads = sites.map(({ store }) => vi.spyOn(store, 'load'));
    await pass(41);
    const swept = loads.map(
      ({ mock }) => mock.calls.filter(([{ kind }]) => kind === 'arena').length,
    );
    expect([swept[0] + swept[1], swept.includes(0)]).toEqual([30, false]);

    await makeAbandoned();
    await sites[1].halt();
    await pass(41, [sites[0]]);
    expect(await sites[0].store.count('arenas-finished')).toBe(60);
  },
);

test('a lobby that is too long keeps the rooms where someone waits, and reads no further than it lists', async () => {
  const site = await siteWith();
  const waiting = await site.createRoom({ public: true });
  await site.seat(waiting, 'blue');
  await site.clock.advance(1000);
  for (let count = 0; count < 1020; count++) await site.createRoom({ public: true });
  const used = kindsUsedBy(site);
  const { body } = await site.request('api/rooms');
  expect([body.length, body.at(-1).id]).toEqual([1000, waiting]);
  expect(used().filter((kind) => kind === 'room').length).toBeLessThanOrEqual(1000);
});
