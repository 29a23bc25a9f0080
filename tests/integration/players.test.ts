import { describe, expect, test } from 'vitest';
import { hashToken } from '../../server/system/secrets.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { LIVELY } from '../support/openings.ts';
import {
  connect,
  playToEnd,
  recorded,
  restoreRelease,
  ROOMS,
  STOPPED_AT,
} from '../support/release.ts';
import { placeFor, siteWith } from '../support/servers.ts';
import { tokenOf } from '../support/visitors.ts';
import { STORES } from '../support/stores.ts';

const PAIR = ['ada', 'bob'];

/** Every page of a history, as one who asks with `api` gets it. */
async function pagesOf(api, id) {
  const pages = [(await api.get(`players/${id}/matches`)).body];
  while (pages.at(-1).next)
    pages.push((await api.get(`players/${id}/matches?after=${pages.at(-1).next}`)).body);
  return pages;
}

async function everythingIn(store) {
  const all = [];
  for await (const records of store.scan()) all.push(...records);
  return all;
}

test('a player comes into being with the first seat, under a name that can be changed', async () => {
  const site = await siteWith({});
  const ada = site.as('ada');
  const { room } = await site.startMatch();
  expect((await (await site.join(room, 'ada')).send({ type: 'sit' })).code).toBe('room-full');
  expect(await ada.get('me')).toMatchObject({ status: 404, body: { code: 'unknown-player' } });

  const seated = await site.seat(await site.createRoom(), 'blue', 'ada');
  const me = await ada.me();
  expect(me).toMatchObject({
    id: seated.view.seats.blue.player,
    name: expect.stringMatching(/^[A-Z][a-z]+ [A-Z][a-z]+$/),
    rating: { value: 1500, deviation: 350, matches: 0 },
  });
  await seated.send({ type: 'sit', name: 'Ada' });
  expect((await site.request(`api/players/${me.id}`)).body).toEqual({ ...me, name: 'Ada' });
  expect((await ada.post('me', { name: ' <b>\u202eAda ' })).body.name).toBe('<b>Ada');
  for (const name of [' ', 'x'.repeat(25), 5])
    expect((await ada.post('me', { name })).body.error).toMatch(/^name must/);
  for (const id of ['0123456789abcdef', hashToken(tokenOf('ada')), '%00'])
    expect((await site.request(`api/players/${id}`)).status).toBe(404);
});

test('one address can make only so many players, and a proxy’s password is no obstacle', async () => {
  const site = await siteWith({ limits: { 'players-per-address': 2 } });
  await site.resignedMatch({}, PAIR);
  await expect(site.seat(await site.createRoom(), 'blue', 'cy')).rejects.toThrow('new players');
  await site.seat(await site.createRoom(), 'blue', 'ada');
  const headers = { authorization: 'Basic YTpi', 'x-p2life-token': tokenOf('ada') };
  expect((await fetch(`${site.root}api/me`, { headers })).status).toBe(200);
});

test('no route acts on a cookie, or for a page of another site', async () => {
  const site = await siteWith({ publicUrl: 'https://life.test/game/' });
  await site.resignedMatch({}, PAIR);
  const authorization = `Bearer ${tokenOf('ada')}`;
  const setCookie = (await fetch(`${site.root}api/me`, { headers: { authorization } })).headers.get(
    'set-cookie',
  );
  expect(setCookie).toMatch(
    /^p2life\.1\.token=%22ada-+%22; Max-Age=\d+; Path=\/game\/;.*Secure; SameSite=Lax$/,
  );
  const cookie = setCookie.split(';')[0];
  const before = await everythingIn(site.store);
  for (const route of [
    ...['me', 'me/seats', 'me/devices', 'me/export'].map((path) => `GET ${path}`),
    ...['me', 'me/link', 'me/recovery-key', 'link'].map((path) => `POST ${path}`),
    ...['me', 'me/devices/0'].map((path) => `DELETE ${path}`),
  ]) {
    const [method, path] = route.split(' ');
    const body = method === 'POST' ? '{"name":"x","code":"x"}' : undefined;
    const statusWith = async (headers) =>
      (await fetch(`${site.root}api/${path}`, { method, body, headers })).status;
    expect(await statusWith({ cookie }), route).toBe(401);
    expect(await statusWith({ authorization, origin: 'https://other.test' }), route).toBe(403);
    expect(await statusWith({ authorization: 'Bearer short' }), route).toBe(400);
  }
  expect(await everythingIn(site.store)).toEqual(before);
  const { id } = await site.as('ada').me();
  const asCookie = await fetch(`${site.root}api/players/${id}/matches`, { headers: { cookie } });
  expect((await asCookie.json()).matches).toEqual([]);
});

describe.each(STORES)('players on %s', (store) => {
  const start = async (options = {}) =>
    siteWith({ where: (await placeFor(store)).where, ...options });

  test('a history has each match played once, the newest first, even where they ended together', async () => {
    const site = await start();
    const rooms = [];
    for (const count of [25, 20]) {
      const seats = [];
      while (seats.length < count) {
        const room = await site.createRoom({ days: 1, bots: { orange: 'easy' } });
        seats.push(await site.seat(room, 'blue', 'ada'));
        rooms.push(room);
      }
      for (const seat of seats) await seat.send({ type: 'resign' });
      await site.clock.advance(1);
    }
    // Neither an empty room, nor an aborted match, nor one that was only watched.
    await site.seat(await site.createRoom(), 'blue', 'ada');
    const aborted = await site.startMatch({ seconds: 10 }, PAIR);
    await site.join(await site.resignedMatch({}, ['bob', 'cy']), 'ada');
    await site.runUntil(aborted.blue, ({ view }) => view.phase === 'finished');

    const ada = site.as('ada');
    const pages = await pagesOf(ada, (await ada.me()).id);
    const ids = pages.flatMap(({ matches }) => matches.map(({ id }) => id));
    expect(pages.map(({ matches }) => matches.length)).toEqual([20, 20, 5]);
    expect([ids.slice(20).sort(), ids.slice(0, 20).sort()]).toEqual([
      rooms.slice(0, 25).sort(),
      rooms.slice(25).sort(),
    ]);
    expect((await ada.me()).record).toEqual({ wins: 0, losses: 45, draws: 0 });
    expect((await ada.get(`players/${(await ada.me()).id}/matches?after=x`)).status).toBe(400);
  });

  test('a match that nobody saw end has its true result and board, and counts the level beaten', async () => {
    const site = await start();
    const room = await site.createRoom({ generations: 30, days: 1, bots: { orange: 'easy' } });
    const seat = await site.seat(room, 'blue', 'ada');
    const blocks = Array.from({ length: 6 }, (_, at) =>
      LIVELY.blue.slice(0, 5).map(([x, y]) => [x - (at % 2) * 9, y - 6 + (at >> 1) * 10]),
    );
    await seat.place(blocks.flat(), true);
    await site.runUntil(seat, ({ view }) => view.phase === 'running');
    await site.disconnect(seat);
    site.clock.time += 5000;

    const [match] = await site.as('ada').matches();
    const late = await site.join(room);
    expect(match).toMatchObject({
      id: room,
      side: 'blue',
      result: { ...late.view.result, winner: 'blue' },
    });
    expect(rowsOf(parseFrame(match.board).board)).toEqual(late.boards.at(-1));
    expect(await site.as('ada').me()).toMatchObject({ levelBeaten: 1, record: { wins: 1 } });
  });

  test('a private room’s id never reaches a stranger', async () => {
    const site = await start();
    const stranger = site.as('eve');
    const open = await site.resignedMatch({ public: true }, ['ada', 'eve']);
    const news = await site.follow('eve');
    const secret = [
      await site.resignedMatch({}, PAIR),
      (await site.startMatch({ rated: true }, PAIR)).room,
    ];
    // Enough for a second page, whose cursor must not tell either.
    while (secret.length < 24) secret.push(await site.resignedMatch({ rated: true }, PAIR));
    const { id } = await site.as('ada').me();

    const pages = await pagesOf(stranger, id);
    const told = [
      news.transcript,
      pages,
      await pagesOf({ get: (path) => site.request(`api/${path}`) }, id),
    ];
    for (const path of [
      `players/${id}`,
      'leaderboard',
      'rooms',
      `rooms/${open}`,
      'me',
      'me/seats',
      'me/export',
    ])
      told.push(await stranger.get(path));
    expect(pages.flatMap(({ matches }) => matches.map((match) => match.id))).toEqual([
      ...Array(22).fill(null),
      open,
    ]);
    for (const word of [...secret, hashToken(tokenOf('ada'))])
      expect(JSON.stringify(told)).not.toContain(word);
    expect(JSON.stringify(await site.as('ada').get('me/export'))).toSatisfy((text) =>
      secret.every((room) => text.includes(room)),
    );
  });

  test('matches of release 0.1 join the history of the token that played them, and count once', async () => {
    const place = await placeFor(store);
    await restoreRelease(store, place);
    const site = await siteWith({ where: place.where, time: STOPPED_AT });
    const answers = recorded('answers.json');
    const finished = Object.entries(ROOMS).filter(([name]) => answers[name].replay.result?.winner);
    expect(finished.length).toBeGreaterThan(3);
    for (const [name, { id, tokens }] of finished) {
      for (const [side, token] of Object.entries(tokens)) {
        expect(await site.as('', token).matches(), name).toContainEqual(
          expect.objectContaining({ id, side, result: answers[name].replay.result }),
        );
      }
    }
    for (const room of Object.values(ROOMS)) {
      const { view } = await connect(site, room.id);
      if (view.phase === 'placing' && room.tokens.blue && room.tokens.orange) {
        await playToEnd(site, room);
        const api = site.as('', room.tokens.blue);
        const [{ record }, matches] = [await api.me(), await api.matches()];
        expect(matches[0].id).toBe(room.id);
        return expect(record.wins + record.losses + record.draws).toBe(matches.length);
      }
    }
    throw new Error('The release has no match under way.');
  });

  test('the download holds every replay; deleting leaves nothing but the opponents’ replays', async () => {
    const site = await start();
    const [ada, bob] = PAIR.map((name) => site.as(name));
    const played = await site.startMatch({ generations: 5 }, PAIR);
    await played.blue.send({ type: 'sit', name: 'Lovelace' });
    await played.blue.place(LIVELY.blue, true);
    await played.orange.place(LIVELY.orange, true);
    await site.runUntil(played.orange, ({ view }) => view.phase === 'finished');
    await played.blue.send({ type: 'rematch' });
    const live = await site.startMatch({ rated: true }, PAIR);
    const alone = await site.createRoom({ days: 1, bots: { orange: 'easy' } });
    await (await site.seat(alone, 'blue', 'ada')).send({ type: 'resign' });
    const waiting = await site.createRoom();
    await site.seat(waiting, 'blue', 'ada');
    const { code } = (await ada.post('me/recovery-key')).body;
    const replay = (await site.request(`api/rooms/${played.room}/replay`)).body;
    const { player, matches } = (await ada.get('me/export')).body;
    expect(player).toMatchObject({ name: 'Lovelace', devices: [{ current: true }] });
    expect(matches.find(({ id }) => id === played.room).replay).toEqual(replay);

    expect((await ada.delete('me')).status).toBe(200);
    await live.blue.until(({ problems }) => problems[0]?.code === 'signed-out');
    expect((await ada.delete('me')).body.code).toBe('signed-out');
    expect((await site.as('new').post('link', { code })).status).toBe(404);
    expect((await site.request(`api/rooms/${played.room}/replay`)).body).toEqual({
      ...replay,
      players: { blue: 'Former player', orange: 'Orange' },
    });
    expect((await played.orange.send({ type: 'rematch' })).error).toContain('deleted');
    expect((await bob.me()).rating).toMatchObject({
      matches: 1,
      value: expect.closeTo(1662.31, 1),
    });
    expect((await site.request(`api/rooms/${alone}`)).status).toBe(404);
    expect((await site.request(`api/rooms/${waiting}`)).body.seats.blue).toBe(null);
    expect(JSON.stringify(await everythingIn(site.store))).not.toMatch(
      new RegExp(`Lovelace|${player.id}`),
    );
  });

  test('a deletion that is cut short is finished by the next server', async () => {
    const site = await start();
    for (let count = 0; count < 3; count++) await site.resignedMatch({}, PAIR);
    const { id } = await site.as('ada').me();
    const commit = site.store.commit.bind(site.store);
    let left = 2;
    site.store.commit = (...given) =>
      left-- > 0 ? commit(...given) : Promise.reject(new Error('Killed'));
    expect((await site.as('ada').delete('me')).status).toBe(503);
    await site.halt();
    await site.boot();
    expect((await site.request(`api/players/${id}`)).status).toBe(404);
    expect(JSON.stringify(await everythingIn(site.store))).toContain(id);
    await site.clock.advance(75_000);
    expect(JSON.stringify(await everythingIn(site.store))).not.toContain(id);
    expect(await site.as('bob').matches()).toHaveLength(3);
  });
});
