import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { restoreWithCopies, roomIdsIn } from '../support/many-rooms.ts';
import { freePort, p2life } from '../support/program.ts';
import { answersAbout, lobbyWithAllBack, recorded, ROOMS, STOPPED_AT } from '../support/release.ts';
import { killedAt, placeFor, refusedStart, siteWith, started } from '../support/servers.ts';
import { ALL_STORES } from '../support/stores.ts';

const copy = (from, to, options?) => p2life(['copy-store', from.where, to.where], options).ended;
const refusal = (text) => ({ code: 1, stdout: '', stderr: expect.stringContaining(text) });

async function withRoom(store) {
  const place = await placeFor(store);
  const site = await siteWith({ where: place.where });
  const room = await site.createRoom();
  await site.halt();
  return { ...place, room };
}

describe.each(ALL_STORES)('copy-store, with %s', (store) => {
  test('there and back, every seat, clock, code, replay and listing is kept', async () => {
    const [home, away, back] = [
      await placeFor('SQLite'),
      await placeFor(store),
      await placeFor('SQLite'),
    ];
    const ids = await restoreWithCopies('SQLite', home);
    for (const [from, to] of [
      [home, away],
      [away, back],
    ])
      expect((await copy(from, to)).stdout).toMatch(`Copied ${ids.length} rooms`);
    const answers = recorded('answers.json');
    for (const { where } of [away, back]) {
      const site = await siteWith({ where, time: STOPPED_AT });
      expect(await roomIdsIn(site.store)).toEqual(ids);
      for (const [name, room] of Object.entries(ROOMS))
        expect(await answersAbout(site, room), name).toMatchObject(answers[name]);
      expect(await lobbyWithAllBack(site)).toMatchObject(recorded('lobby.json'));
    }
  });

  test('a copy that was killed is never served, and is mended by copying again', async () => {
    const [from, to] = [await placeFor('SQLite'), await placeFor(store)];
    const ids = await restoreWithCopies('SQLite', from);
    await (await siteWith({ where: from.where, time: STOPPED_AT })).halt();
    expect((await copy(from, to, killedAt(300, 'rooms-played'))).stdout).toBe('');
    expect(await refusedStart(to.flags)).toMatchObject(refusal('Run copy-store again'));
    expect((await copy(from, to)).code).toBe(0);
    expect(await roomIdsIn((await siteWith({ where: to.where })).store)).toEqual(ids);
  });

  test('it leaves alone a store that has rooms, but takes one where a server was only tried', async () => {
    const [from, used, tried] = [
      await withRoom('SQLite'),
      await withRoom(store),
      await placeFor(store),
    ];
    expect(await copy(from, used)).toMatchObject(refusal('TO is not empty'));
    expect(await roomIdsIn((await siteWith({ where: used.where })).store)).toEqual([used.room]);
    await (await siteWith({ where: tried.where })).halt();
    expect((await copy(from, tried)).stdout).toMatch('Copied 1 room,');
  });

  test('it refuses while a server runs on either end', async () => {
    const [live, idle, empty] = [
      await placeFor(store),
      await withRoom('SQLite'),
      await placeFor('SQLite'),
    ];
    await started(live.flags);
    expect(await Promise.all([copy(live, empty), copy(idle, live)])).toMatchObject([
      refusal('Stop it first'),
      refusal('Stop it first'),
    ]);
  });
});

test('copy-store names a source that is missing, unreachable or the target itself', async () => {
  const place = await withRoom('SQLite');
  const missing = { where: join(place.where, 'typo') };
  expect(await copy(missing, place)).toMatchObject(refusal('There is no p2life.db in'));
  expect(existsSync(missing.where)).toBe(false);
  expect(await copy(place, place)).toMatchObject(refusal('the same store'));
  const unreachable = { where: `redis://127.0.0.1:${await freePort()}` };
  expect(await copy(unreachable, place)).toMatchObject(refusal('Cannot read FROM (ECONNREFUSED)'));
});
