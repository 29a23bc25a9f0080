import { describe, expect, test } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { placeFor, siteWith } from '../support/servers.ts';
import { STORES } from '../support/stores.ts';

/** Edits a record's text as a host might, leaving it in its indexes. */
async function edit({ store }, kind, id, change) {
  for await (const records of store.scan()) {
    const found = records.find((record) => record.kind === kind && record.id === id);
    if (!found) continue;
    const text = change(found.text);
    await store.commit([
      { kind, id, expectedVersion: found.version, content: { text, entries: found.entries } },
    ]);
    return { before: found.text, after: text };
  }
  throw new Error(`There is no ${kind} ${id}.`);
}

describe.each(STORES)('a damaged record in %s', (store) => {
  const open = async () => siteWith({ where: (await placeFor(store)).where });

  test.for([
    ['lacks a field', (text) => text.replace('"touchedAt"', '"touched"'), 'touchedAt is missing'],
    ['is cut short', (text) => text.slice(0, 50), 'JSON'],
    [
      'holds a broken board',
      (text) => text.replace('"latest":null', '"latest":{"opening":"","closing":""}'),
      'cut short',
    ],
  ])(
    'a room that %s is logged once and set aside, and the sweep goes on',
    async ([, change, reason]) => {
      const site = await open();
      const matches = [
        await site.startMatch({ seconds: 10 }),
        await site.startMatch({ seconds: 10 }),
      ];
      for (const { blue, orange } of matches) {
        await blue.place(LIVELY.blue);
        await orange.place(LIVELY.orange);
        for (const client of [blue, orange]) await site.disconnect(client);
      }
      await site.clock.advance(2000);
      const [bad, good] = matches.map(({ room }) => room);
      const { before, after } = await edit(site, 'room', bad, change);
      await site.clock.advance(40_000);

      expect((await site.storedRoom(good)).rounds).toHaveLength(1);
      expect(site.logs.map((line) => JSON.parse(line))).toMatchObject([
        { kind: 'room', id: bad, reason: expect.stringContaining(reason) },
      ]);
      expect((await site.store.load({ kind: 'room', id: bad })).text).toBe(after);
      expect((await site.request('healthz')).status).toBe(200);
      expect((await site.request(`api/rooms/${bad}`)).status).toBeGreaterThanOrEqual(500);

      await edit(site, 'room', bad, () => before);
      await site.halt();
      await site.boot();
      await site.clock.advance(10_000);
      expect((await site.storedRoom(bad)).rounds).toHaveLength(1);
    },
  );

  test('whoever opens a damaged room is told so', async () => {
    const site = await open();
    const room = await site.createRoom({ public: true });
    await edit(site, 'room', room, () => '{"format":1}');
    const visitor = site.open({ room });
    await visitor.until(({ problems }) => problems.length > 0);
    expect([visitor.problems[0].code, (await site.request('api/rooms')).body]).toEqual([
      'damaged',
      [],
    ]);
  });

  test('damaged presence and heartbeats are written afresh', async () => {
    const site = await open();
    const { room, blue, orange } = await site.startMatch();
    await edit(site, 'presence', room, () => '{');
    await edit(site, 'heartbeats', 'only', () => '{');
    await site.disconnect(orange);
    await site.clock.advance(2000);
    expect((await blue.place(LIVELY.blue)).ok).toBe(true);
    expect((await site.request(`api/rooms/${room}`)).body.seats).toMatchObject({
      blue: { goneSince: null },
      orange: { goneSince: expect.any(Number) },
    });
  });
});
