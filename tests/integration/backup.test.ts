import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { restoreWithCopies, roomIdsIn } from '../support/many-rooms.ts';
import { freePort, p2life } from '../support/program.ts';
import { restoreRelease } from '../support/release.ts';
import { killedAt, placeFor, refusedStart, siteWith, started } from '../support/servers.ts';
import { ALL_STORES } from '../support/stores.ts';

const backup = (folder, flags, options?) => p2life(['backup', folder, ...flags], options).ended;
const copy = (from, to) => p2life(['copy-store', from.where, to.where]).ended;
const refusal = (text) => ({ code: 1, stdout: '', stderr: expect.stringContaining(text) });

/** Two players resign match after match. Each ending is one commit to a room and to both of them. */
async function keepPlaying(server, [winner, loser], load) {
  for (let played = 0; !load.isOver && played < 500; played++) {
    const room = await server.createRoom({ days: 1 });
    const clients = [
      await server.seat(room, 'blue', winner),
      await server.seat(room, 'orange', loser),
    ];
    expect((await clients[1].send({ type: 'resign' })).ok).toBe(true);
    load.finished.push(room);
    for (const client of clients) client.close();
  }
}

async function allOf(store, kind) {
  const records = [];
  for await (const batch of store.scan(kind))
    records.push(...batch.map(({ text }) => JSON.parse(text)));
  return records;
}

test.for(ALL_STORES)(
  'a backup of %s that is taken under load restores to one moment',
  async (store) => {
    const [seed, live] = [await placeFor('SQLite'), await placeFor(store)];
    const [saved, restored] = [await placeFor('SQLite'), await placeFor(store)];
    const oldRooms = await restoreWithCopies('SQLite', seed, Date.now());
    expect((await copy(seed, live)).code).toBe(0);
    const server = await started([...live.flags, '--limits', 'rooms-per-address=99999']);
    const pairs = [0, 1, 2, 3].map((at) => [`winner${at}`, `loser${at}`]);
    const load = { isOver: false, finished: [] };
    const playing = Promise.all(pairs.map((pair) => keepPlaying(server, pair, load)));
    await expect.poll(() => load.finished.length).toBeGreaterThan(20);
    const before = [...load.finished];
    const { stdout } = await backup(saved.where, live.flags);
    load.isOver = true;
    await playing;
    expect(stdout).toMatch(new RegExp(`^Copied \\d+ rooms, in [\\d,]+ records, from ${store}`));
    expect(load.finished.length).toBeGreaterThan(before.length);

    expect((await copy(saved, restored)).code).toBe(0);
    for (const { where } of [saved, restored]) {
      const site = await siteWith({ where, time: Date.now() });
      expect(await roomIdsIn(site.store)).toEqual(expect.arrayContaining([...oldRooms, ...before]));
      const rooms = await allOf(site.store, 'room');
      for (const [winner, loser] of pairs) {
        const [won, lost] = [await site.as(winner).me(), await site.as(loser).me()];
        const played = rooms.filter(
          ({ seats, result }) => result && seats.blue.player === won.id,
        ).length;
        const listed = await site.store.count(`rooms-played:${won.id}`);
        expect([won.record.wins, lost.record.losses, listed]).toEqual([played, played, played]);
      }
    }
  },
);

describe('backup', () => {
  test('it overwrites no site, and its own half-made folder is never served', async () => {
    const [live, saved] = [await placeFor('SQLite'), await placeFor('SQLite')];
    await restoreWithCopies('SQLite', live, Date.now());
    await started(live.flags);
    expect((await backup(saved.where, live.flags, killedAt(300, 'rooms-played'))).stdout).toBe('');
    expect(await refusedStart(saved.flags)).toMatchObject(refusal('cut short'));
    expect((await backup(saved.where, live.flags)).code).toBe(0);
    for (const { where } of [saved, live])
      expect(await backup(where, live.flags)).toMatchObject(refusal('holds a site already'));
  });

  test('it does not upgrade the store that it is given', async () => {
    const [old, saved] = [await placeFor('SQLite'), await placeFor('SQLite')];
    await restoreRelease('SQLite', old);
    const before = readFileSync(join(old.where, 'p2life.db'));
    expect(await backup(saved.where, old.flags)).toMatchObject(refusal('older format'));
    expect(readFileSync(join(old.where, 'p2life.db')).equals(before)).toBe(true);
  });

  test.for(ALL_STORES)(
    'an empty or unreachable %s is refused, and no folder is made',
    async (store) => {
      const [empty, folder] = [
        await placeFor(store),
        join((await placeFor('SQLite')).where, 'new'),
      ];
      expect(await backup(folder, empty.flags)).toMatchObject(
        refusal(/SQL$|Redis/.test(store) ? 'nothing of P2life' : 'no p2life.db'),
      );
      const away = ['--postgres', `postgres://127.0.0.1:${await freePort()}/life`];
      expect(await backup(folder, away)).toMatchObject(
        refusal('Cannot read PostgreSQL (ECONNREFUSED)'),
      );
      expect(existsSync(folder)).toBe(false);
    },
  );
});
