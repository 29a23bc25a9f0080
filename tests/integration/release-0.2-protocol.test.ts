// What release 0.2 added to the routes and sockets, as a program of that day would use it.
import { expect } from 'vitest';
import {
  BLINKER,
  BLOCK,
  call,
  dial,
  dialRoom,
  get,
  lockIn,
  SMALL,
  startedRoom,
  tokenFor,
} from '../support/outside-program.ts';
import { test } from '../support/site-test.ts';

const [NUMBER, TEXT] = [expect.any(Number), expect.any(String)];
const DAY = 86_400_000;
/** The end of a small match between the blinker and the block, and its last board as a snapshot. */
const RESULT = { winner: 'blue', reason: 'score', score: { blue: 5, orange: 4 } };
const LAST_BOARD = 'CoaJAAIAFtACAAAAAfgB+AA';
const UNRATED = { value: 1500, deviation: 350 };

test('a rated match makes two players, with ratings, a history, an export and news', async ({
  site,
}) => {
  const news = dial(site, '/me', { token: tokenFor('Ada') });
  await news.hears('news', { player: null, seats: [], arenas: [] });
  expect(news.all('news')[0][1]).toBe(site.clock.now());

  const { room, blue, orange } = await startedRoom(site, { rated: true });
  const ada = await get(site, 'Ada', 'me');
  expect(ada).toMatchObject({
    ...{ id: TEXT, name: 'Ada', rating: { ...UNRATED, matches: 0 } },
    ...{ record: { wins: 0, losses: 0, draws: 0 }, levelBeaten: 0, ratings: [] },
  });
  const settings = { mode: 'campaign', width: 48, height: 32, rounds: 6, seconds: 120 };
  expect(blue.latest('view')).toMatchObject({
    ...{ settings, rated: true, days: null, arena: null, reaction: null, claimAt: null },
    seats: { blue: { player: ada.id, program: false, rating: UNRATED, said: null } },
  });
  const players = { blue: 'Ada', orange: 'Bo' };
  const seat = {
    ...{ id: room, phase: 'placing', round: 1, rated: true, days: null, settings, players },
    ...{ side: 'blue', deadline: blue.latest('view').deadline, needsYou: true },
  };
  expect(await get(site, 'Ada', 'me/seats')).toMatchObject({ seats: [seat] });
  await news.hearsInTime('news', { player: ada, seats: [seat] });

  await orange.send('resign');
  const after = (value) => ({ value: expect.closeTo(value, 0), deviation: expect.closeTo(290, 0) });
  const ratings = {
    blue: { before: UNRATED, after: after(1662) },
    orange: { before: UNRATED, after: after(1338) },
  };
  await blue.hearsInTime('view', { phase: 'finished', ratings });
  const winner = {
    rating: { ...after(1662), matches: 1 },
    record: { wins: 1, losses: 0, draws: 0 },
    ratings: [[NUMBER, 1662]],
  };
  await news.hearsInTime('news', { player: winner, seats: [] });
  expect(await get(site, null, `players/${ada.id}`)).toMatchObject({ name: 'Ada', ...winner });
  expect(await get(site, null, 'leaderboard')).toMatchObject({ players: [], next: null });

  const result = { winner: 'blue', reason: 'resignation' };
  const match = { endedAt: NUMBER, settings, side: 'blue', players, result, ratings, board: null };
  for (const [asker, id] of [
    ['Ada', room],
    [null, null],
  ]) {
    const history = await get(site, asker, `players/${ada.id}/matches`);
    expect(history).toMatchObject({ matches: [{ ...match, id }], next: null });
  }
  expect(await get(site, 'Ada', 'me/export')).toMatchObject({
    player: { id: ada.id, ...winner },
    matches: [{ ...match, id: room, replay: { format: 'p2life-replay', version: 1, result } }],
  });
});

test('a player is renamed, gains and loses devices, and is deleted', async ({ site }) => {
  const { room, orange } = await startedRoom(site, SMALL);
  await orange.send('resign');
  const renamed = await call(site, 'Ada', 'POST me', { name: 'Zoë' });
  expect(renamed).toMatchObject({ status: 200, body: { id: TEXT, name: 'Zoë' } });
  const player = { id: renamed.body.id, name: 'Zoë' };
  const byOwnHeader = await fetch(`${site.root}api/me`, {
    headers: { 'x-p2life-token': tokenFor('Ada'), authorization: 'Basic cHJveHk6cGFzc3dvcmQ=' },
  });
  expect(await byOwnHeader.json()).toMatchObject(player);

  const link = await call(site, 'Ada', 'POST me/link');
  const expiresAt = site.clock.now() + 600_000;
  const code = expect.stringMatching(/^[A-Z\d]{12}$/);
  expect(link).toMatchObject({ status: 200, body: { code, expiresAt } });
  const key = await call(site, 'Ada', 'POST me/recovery-key');
  expect(key).toMatchObject({ status: 200, body: { code: TEXT } });
  for (const [name, { body }] of Object.entries({ phone: link, tablet: key })) {
    const linked = await call(site, name, 'POST link', { code: body.code });
    expect(linked, name).toMatchObject({ status: 200, body: player });
  }

  const device = (current) => ({ id: TEXT, label: TEXT, addedAt: NUMBER, current });
  const listed = await get(site, 'phone', 'me/devices');
  expect(listed).toMatchObject({
    devices: [false, true, false].map(device),
    recoveryKeyAt: site.clock.now(),
  });
  const tablet = dial(site, '/me', { token: tokenFor('tablet') });
  await tablet.hears('news', { player });
  expect(await call(site, 'phone', `DELETE me/devices/${listed.devices[2].id}`)).toMatchObject({
    status: 200,
    body: { devices: listed.devices.slice(0, 2) },
  });
  await tablet.hearsInTime('problem', { code: 'signed-out' });

  expect(await call(site, 'phone', 'DELETE me')).toMatchObject({ status: 200, body: {} });
  expect((await call(site, null, `GET players/${player.id}`)).status).toBe(404);
  const { players } = await get(site, null, `rooms/${room}/replay`);
  expect(players).toEqual({ blue: 'Former player', orange: 'Bo' });
});

test('a room takes the new options and every level, and quick match a token in the header', async ({
  site,
}) => {
  const viewOfNew = async (order) =>
    get(site, null, `rooms/${(await call(site, null, 'POST rooms', order)).body.id}`);
  expect(await viewOfNew({})).toMatchObject({ forecast: true, rated: false, days: null });
  expect(await viewOfNew({ forecast: false })).toMatchObject({ forecast: false });
  for (const bot of [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `level${number}`))
    expect(await viewOfNew({ bots: { orange: bot } })).toMatchObject({
      seats: { orange: { bot, player: null } },
    });

  const { blue } = await startedRoom(site, { days: 3 });
  const { days, settings, deadline } = blue.latest('view');
  expect({ days, seconds: settings.seconds }).toEqual({ days: 3, seconds: null });
  expect((deadline - site.clock.now()) / DAY).toBeCloseTo(3);

  const quick = await call(site, 'Cy', 'POST quick-match');
  expect(quick).toMatchObject({ status: 200, body: { url: `${site.root}r/${quick.body.id}` } });
  await dialRoom(site, quick.body.id, 'Cy').hears('view', { you: 'blue', rated: true });
});

test('a program says that it is one, probes, and is spared the echo of its drafts', async ({
  site,
}) => {
  const room = (await call(site, null, 'POST rooms', SMALL)).body.id;
  const ordinary = dialRoom(site, room, 'program');
  await ordinary.send('sit', { program: true });
  const program = dialRoom(site, room, 'program', { echo: false });
  for (const connection of [ordinary, program])
    await connection.hears('view', { you: 'blue', seats: { blue: { program: true } } });

  const draft = { cells: [[1, 1]], locked: false };
  const reply = await program.send('draft', { round: 1, revision: 0, ...draft });
  expect(reply).toMatchObject({ ok: true, side: 'blue', revision: 1 });
  await ordinary.hears('view', { draft });
  expect(await program.socket.emitWithAck('probe')).toMatchObject({ ok: true });
  expect(program.latest('view').draft.cells).toEqual([]);
});

test('players hurry, talk and withdraw an offer, and spectators react', async ({ site }) => {
  const { room, blue, orange } = await startedRoom(site, { ...SMALL, seconds: null });
  for (const [index, phrase] of [
    'hello',
    'luck',
    'nice',
    'oops',
    'good-game',
    'thanks',
  ].entries()) {
    const at = site.clock.now();
    expect(await blue.send('say', { phrase }), phrase).toMatchObject({ ok: true });
    await orange.hears('view', { seats: { blue: { said: { phrase, at } } } });
    const reaction = ['applause', 'wow', 'fire', 'thinking'][index];
    if (reaction) {
      expect(await dialRoom(site, room).send('react', { reaction })).toMatchObject({ ok: true });
      await orange.hearsInTime('view', { reaction: { reaction, at } });
    }
    await site.clock.advance(4000);
  }

  await lockIn(blue, BLINKER);
  expect(await blue.send('hurry', { round: 1 })).toMatchObject({ ok: true });
  await orange.hears('view', { deadline: site.clock.now() + 120_000 });
  await lockIn(orange, BLOCK);
  await blue.hearsInTime('view', { phase: 'finished', result: RESULT, ratings: null });
  for (const [type, offered] of Object.entries({ rematch: true, withdraw: false })) {
    expect(await blue.send(type)).toMatchObject({ ok: true });
    await orange.hears('view', { rematch: { offers: { blue: offered }, room: null } });
  }

  const { id } = await get(site, 'Ada', 'me');
  const { matches } = await get(site, 'Ada', `players/${id}/matches`);
  expect(matches).toMatchObject([{ result: RESULT, ratings: null, board: LAST_BOARD }]);
  const picture = await fetch(`${site.root}r/${room}/preview.png`);
  expect(picture.headers.get('content-type')).toBe('image/png');
  expect(Buffer.from(await picture.arrayBuffer()).toString('latin1', 1, 4)).toBe('PNG');
});

test('/lobby sends changes and the featured board to those who ask for them', async ({ site }) => {
  const lobby = dial(site, '/lobby', { changes: true, featured: true });
  await lobby.hears('rooms', []);
  const changes = (kind) => lobby.all('changes').flatMap(([change]) => change[kind]);
  const changesInTime = (kind) =>
    expect.poll(async () => (await site.clock.advance(250), changes(kind)));

  const twoRounds = { ...SMALL, mode: 'campaign', rounds: 2, public: true };
  const { room, blue, orange } = await startedRoom(site, twoRounds);
  await changesInTime('added').toMatchObject([
    { id: room, round: 1, settings: twoRounds, rated: false, rating: null, days: null },
  ]);
  await lockIn(blue, BLINKER);
  await lockIn(orange, BLOCK);
  await changesInTime('changed').toContainEqual(expect.objectContaining({ id: room, round: 2 }));
  await lobby.hearsInTime('featured', { room, frame: LAST_BOARD });
  await orange.send('resign');
  await changesInTime('gone').toEqual([room]);
  await expect.poll(() => lobby.latest('featured')).toBeNull();
  expect(lobby.all('rooms')).toHaveLength(1);
});

test('the new pages answer', async ({ site }) => {
  const { id } = (await call(site, 'host', 'POST arenas')).body;
  const room = (await call(site, null, 'POST rooms')).body.id;
  const player = (await get(site, 'host', 'me')).id;
  const pages = 'puzzles puzzles/daily puzzles/five-cells review me link leaderboard'.split(' ');
  for (const path of [...pages, `a/${id}`, `r/${room}/review`, `players/${player}`]) {
    const response = await fetch(site.root + path);
    expect(response.status, path).toBe(200);
    expect(await response.text(), path).toMatch(/^<!doctype html>/i);
  }
});
