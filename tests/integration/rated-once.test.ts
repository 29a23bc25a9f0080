import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { placeFor, seated, siteWith, started } from '../support/servers.ts';
import { STORES } from '../support/stores.ts';

const RATED = { rated: true, speed: 60 };

/** Two newcomers' ratings, by Glicko-2, after one has beaten the other. */
const AFTER_ONE = [1337.69, 1662.31];

async function ratingsOf(server, names) {
  const players = await Promise.all(names.map((name) => server.as(name).me()));
  return players
    .map(({ rating, record }) => [rating.value, rating.matches, record.wins + record.losses])
    .sort(([a], [b]) => a - b);
}

const ONCE = AFTER_ONE.map((value) => [value, 1, 1]);
const NEVER = [0, 1].map(() => [1500, 0, 0]);

/** A rated match with both in its last round, and only orange yet to lock in. */
async function atLastMove(site, names) {
  const match = await site.startMatch(RATED, names);
  const { blue, orange } = match;
  for (let round = 1; round <= 6; round++) {
    await blue.place(round === 1 ? LIVELY.blue : [], true);
    if (round === 6) return match;
    await orange.place(round === 1 ? LIVELY.orange : [], true);
    await blue.reaches('running');
    await site.clock.advance(2600);
    for (const client of [blue, orange])
      await client.until(({ view }) => view.phase === 'placing' && view.round > round);
  }
}

describe.each(STORES)('a rating on %s', (store) => {
  test('does not change, and nothing tells of the result, until the frames reach it', async () => {
    const site = await siteWith({ where: (await placeFor(store)).where });
    const names = ['ada', 'bob'];
    const { room, blue, orange } = await atLastMove(site, names);
    const { id } = await site.as('ada').me();
    const news = await site.follow('ada');
    const told = () =>
      Promise.all(
        ['me', `players/${id}`, `players/${id}/matches`, 'leaderboard'].map((path) =>
          site.as('ada').get(path),
        ),
      );
    const before = await told();
    await orange.place([], true);
    await blue.reaches('running');
    expect((await site.storedRoom(room)).result).not.toBe(null);
    // The last of 30 frames is due 2,500 ms after the reveal.
    for (const ms of [0, 1500, 999]) {
      await site.clock.advance(ms);
      expect(await told()).toEqual(before);
      expect(await site.as('ada').seats()).toMatchObject([{ id: room, phase: 'running' }]);
      expect(
        JSON.stringify([blue.transcript, news.transcript, await site.as('ada').get('me/export')]),
      ).not.toMatch(/winner|"after"/);
    }
    await site.clock.advance(1);
    await blue.until(({ view }) => view.ratings);
    expect(blue.generations.at(-1)).toBe(180);
    expect(blue.view.ratings[blue.view.result.winner]).toEqual({
      before: { value: 1500, deviation: 350 },
      after: { value: 1662.31, deviation: 290.32 },
    });
    expect(await ratingsOf(site, names)).toEqual(ONCE);
  });

  test('changes once, whichever commit the server dies at, and whether or not that was made', async () => {
    const site = await siteWith({ where: (await placeFor(store)).where });
    const diedAt = new Set();
    for (let count = 0, died = true; died; count++) {
      for (const isMade of [false, true]) {
        const names = ['ada', 'bob'].map((name) => `${name}${count}${isMade}`);
        const { room, orange } = await atLastMove(site, names);
        const commit = site.store.commit.bind(site.store);
        let left = count;
        site.store.commit = async (writes, reads) => {
          if (left-- > 0) return commit(writes, reads);
          if (left === -1)
            diedAt.add(
              writes
                .map(({ kind }) => kind)
                .sort()
                .join(),
            );
          if (left === -1 && isMade) await commit(writes, reads);
          throw new Error('Killed');
        };
        await orange.place([], true);
        await site.clock.advance(2600);
        died = left < 0;
        await site.halt();
        await site.boot();

        const back = await site.join(room, names[1]);
        if (back.view.phase === 'placing') await back.place([], true);
        await site.runUntil(back, ({ view }) => view.phase === 'finished');
        await site.clock.advance(11_000);
        expect(await ratingsOf(site, names), `commit ${count}`).toEqual(ONCE);
      }
    }
    expect([...diedAt]).toEqual(
      expect.arrayContaining(['room', 'code,edit,edit,player,player,room,summary']),
    );
  });

  test('changes once through a real kill -9 as a resignation is being saved', async () => {
    const { flags } = await placeFor(store);
    let server = await started(flags);
    const room = await server.createRoom(RATED);
    const [blue, orange] = [
      await seated(server, room, 'blue'),
      await seated(server, room, 'orange'),
    ];
    await orange.reaches('placing');
    orange.socket.emit('command', { type: 'resign' });
    // Any moment will do. This one is near the commit.
    await sleep(5);
    await server.program.kill('SIGKILL');
    server = await started(flags, server.port);
    expect([NEVER, ONCE]).toContainEqual(await ratingsOf(server, ['blue', 'orange']));
    await (await server.join(room, 'orange')).send({ type: 'resign' });
    await blue.until(({ view }) => view.ratings);
    expect(await ratingsOf(server, ['blue', 'orange'])).toEqual(ONCE);
  });

  test('changes once when two servers race to end the match', async () => {
    const { where } = await placeFor(store);
    const one = await siteWith({ where });
    // A folder admits one process, so there the second server shares the first one's store.
    const shared = new Proxy(one.store, {
      get: (target, key) =>
        key === 'close' ? async () => {} : (target[key]?.bind?.(target) ?? target[key]),
    });
    const two = await siteWith({
      clock: one.clock,
      ...(store === 'Redis' ? { where } : { store: shared }),
    });
    one.clock.waits.add(two.server.idle);
    const names = ['ada', 'bob'];
    const { room, blue, orange } = await atLastMove(one, names);
    await orange.place([], true);
    await blue.reaches('running');

    // Neither commit goes out until both servers have worked it out.
    const [held, versions] = [[], []];
    for (const each of store === 'Redis' ? [one.store, two.store] : [one.store]) {
      const commit = each.commit.bind(each);
      each.commit = async (writes, reads) => {
        if (!writes.some(({ kind }) => kind === 'player')) return commit(writes, reads);
        await new Promise((resolve) => held.push(resolve) >= 2 && held.forEach((go) => go()));
        versions.push(await commit(writes, reads));
        return versions.at(-1);
      };
    }
    one.clock.time += 2500;
    const views = await Promise.all([one, two].map((site) => site.request(`api/rooms/${room}`)));
    expect(versions.map(Boolean).sort()).toEqual([false, true]);
    expect(views[0].body.ratings).toEqual(views[1].body.ratings);
    for (const site of [one, two]) expect(await ratingsOf(site, names)).toEqual(ONCE);
  });

  test('takes in each of several matches that end at the same moment', async () => {
    const site = await siteWith({ where: (await placeFor(store)).where });
    const matches = [];
    for (const rival of ['b', 'c', 'd', 'e'])
      matches.push(await site.startMatch(RATED, ['ada', rival]));
    await Promise.all(matches.map(({ orange }) => orange.send({ type: 'resign' })));
    const { rating, ratings, record } = await site.as('ada').me();
    expect([rating.matches, new Set(ratings.map(([, value]) => value)).size, record.wins]).toEqual([
      4, 4, 4,
    ]);
  });
});
