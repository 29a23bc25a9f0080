import { describe, expect, test } from 'vitest';
import { endingOf, seenBy } from '../support/endings.ts';
import { LIVELY } from '../support/openings.ts';
import { placeFor, seated, started } from '../support/servers.ts';
import { SHARED_STORES } from '../support/stores.ts';
import { tokenOf } from '../support/visitors.ts';

describe.each(SHARED_STORES)('two servers on %s', (store) => {
  async function cluster() {
    const { database, flags } = await placeFor(store);
    const [one, two] = await Promise.all([1, 2].map(() => started(flags)));
    return { database, one, two };
  }

  test('quick match, presence, the lobby, rematch and bots work across them', async () => {
    const { one, two } = await cluster();
    const ask = async (server, name) =>
      (await server.request('api/quick-match', { token: tokenOf(name) })).body.id;
    const room = await ask(one, 'a');
    const host = await one.join(room, 'a');
    await expect
      .poll(async () => (await two.request('api/rooms')).body)
      .toMatchObject([{ id: room }]);
    expect(await ask(two, 'b')).toBe(room);
    const guest = await two.join(room, 'b');
    await Promise.all([one.join(room), two.join(room)]);
    await host.until(({ view }) => view.phase === 'placing' && view.spectators === 2);

    await guest.send({ type: 'resign' });
    await Promise.all([host, guest].map((client) => client.send({ type: 'rematch' })));
    await host.until(({ view }) => view.rematch?.room);
    expect((await two.join(host.view.rematch.room, 'a')).view.you).toBe('orange');

    const exhibition = await one.createRoom({
      generations: 10,
      speed: 60,
      bots: { blue: 'easy', orange: 'medium' },
    });
    const viewers = await Promise.all([one.join(exhibition), two.join(exhibition)]);
    expect(await seenBy(viewers[0])).toEqual(await seenBy(viewers[1]));
  });

  test('when one is killed mid-match, its clients finish on the other', async () => {
    const { one, two } = await cluster();
    const room = await one.createRoom({ rounds: 2, generations: 40, speed: 30, seconds: null });
    const [blue, orange] = [await seated(one, room, 'blue'), await seated(two, room, 'orange')];
    await blue.place(LIVELY.blue, true);
    await orange.place(LIVELY.orange, true);
    await blue.until(({ generations }) => generations.at(-1) > 5);
    await one.program.kill('SIGKILL');
    await orange.until(({ view }) => view.seats.blue.goneSince !== null);

    const moved = await two.join(room, 'blue');
    for (const player of [moved, orange]) {
      await player.reaches('placing');
      await player.place([], true);
    }
    const seen = [await seenBy(moved), await seenBy(orange)];
    const { ending } = await endingOf(two, room);
    expect(seen).toEqual([ending, ending]);
  });

  test('while the store is down rounds stream on and commands are put off, and all recovers unaided', async () => {
    const { database, one, two } = await cluster();
    const room = await one.createRoom({ rounds: 2, generations: 40, speed: 30, seconds: 900 });
    const [blue, orange] = [await seated(one, room, 'blue'), await seated(two, room, 'orange')];
    await blue.place(LIVELY.blue, true);
    await orange.place(LIVELY.orange, true);
    await Promise.all([blue, orange].map((client) => client.reaches('running')));
    await database.crash();

    await Promise.all([blue, orange].map((client) => client.reaches('placing')));
    expect(orange.generations).toEqual(Array.from({ length: 41 }, (_, generation) => generation));
    expect(await blue.place([], true)).toMatchObject({
      code: 'unavailable',
      error: expect.stringContaining('Try again'),
    });
    await expect
      .poll(() => two.request('healthz'))
      .toMatchObject({ status: 503, body: { error: expect.stringContaining(store) } });

    await database.boot();
    for (const server of [one, two])
      await expect.poll(async () => (await server.request('healthz')).status).toBe(200);
    for (const player of [blue, orange]) expect((await player.place([], true)).ok).toBe(true);
    const seen = [await seenBy(blue), await seenBy(orange)];
    const { ending } = await endingOf(two, room);
    expect(seen).toEqual([ending, ending]);
    const { code, stderr } = await one.program.kill();
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(new RegExp(`${store} is unavailable.*${store} is back.*Closed`, 's')),
    ]);
  });
});
