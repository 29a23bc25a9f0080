// What release 0.2 added to the routes and sockets, as a program of that day would use it.
import { expect } from 'vitest';
import { call, dial, dialRoom, lockIn, startedRoom, tokenFor } from '../support/outside-program.ts';
import { test } from '../support/site-test.ts';

const [NUMBER, TEXT] = [expect.any(Number), expect.any(String)];
const DAY = 86_400_000;
const SMALL = { width: 12, height: 8, generations: 4, speed: 60 };
const [BLINKER, BLOCK] = ['1,2 2,2 3,2', '9,5 10,5 9,6 10,6'];
/** The end of a small match between those two, and its last board as a snapshot. */
const RESULT = { winner: 'blue', reason: 'score', score: { blue: 5, orange: 4 } };
const LAST_BOARD = 'CoaJAAIAFtACAAAAAfgB+AA';
const UNRATED = { value: 1500, deviation: 350 };

const get = async (site, name, path) => (await call(site, name, `GET ${path}`)).body;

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

test('an arena is opened, ordered about, watched on its wall and played to its results', async ({
  site,
}) => {
  const settings = { ...SMALL, seconds: 600 };
  const order = { name: 'Club', seconds: 600, settings, forecast: false };
  const created = await call(site, 'host', 'POST arenas', order);
  const { id, code } = created.body;
  const url = `${site.root}a/${id}`;
  expect(created).toMatchObject({ status: 201, body: { id: TEXT, url, code: TEXT } });
  expect(await get(site, null, `codes/${code}`)).toMatchObject({ id, url, arena: true });
  expect(await get(site, null, `arenas/${id}`)).toMatchObject({
    ...{ ...order, id, code, phase: 'waiting', endsAt: null, msLeft: 600_000, closing: false },
    ...{ open: true, generatedNames: false, bot: null, count: 0, players: [], matches: [] },
    ...{ you: null, isHost: false, wasRemoved: false },
  });
  await dial(site, '/me', { token: tokenFor('host') }).hears('news', {
    arenas: [{ id, name: 'Club', isFinished: false }],
  });

  const command = async (name, type, fields?) =>
    (await call(site, name, `POST arenas/${id}/commands`, { type, ...fields })).body;
  const join = async (name, fields?) => (await command(name, 'join', { name, ...fields })).you;
  const [ada, bo, cy] = [await join('Ada'), await join('Bob', { program: true }), await join('Cy')];
  expect(bo).toMatchObject({
    ...{ id: TEXT, name: 'Bob', points: 0, rank: 1, wins: 0, draws: 0, losses: 0 },
    ...{ status: 'ready', resting: false, room: null, program: true },
  });
  expect((await command('Cy', 'rest')).you).toMatchObject({ status: 'resting', resting: true });
  expect(await command('host', 'remove', { player: cy.id })).toMatchObject({ count: 2 });
  expect(await get(site, 'Cy', `arenas/${id}`)).toMatchObject({ you: null, wasRemoved: true });
  await command('host', 'rename', { player: bo.id, name: 'Bo' });
  for (const options of [
    { open: false, generatedNames: true, bot: 'level2' },
    { generatedNames: false, bot: null },
  ])
    expect(await command('host', 'set', options)).toMatchObject({ ...options, isHost: true });
  expect(await command('host', 'extend', { to: 900 })).toMatchObject({ seconds: 900 });

  const running = { phase: 'running', endsAt: site.clock.now() + 900_000 };
  expect(await command('host', 'start')).toMatchObject(running);
  expect(await command('host', 'pause')).toMatchObject({ endsAt: null, msLeft: 900_000 });
  expect(await command('host', 'resume')).toMatchObject(running);
  const entrant = dial(site, '/arena', { arena: id, token: tokenFor('Ada') });
  await entrant.hearsInTime('arena', {
    you: { id: ada.id, status: 'playing', room: TEXT },
    matches: [],
  });
  expect(entrant.all('arena').at(-1)[1]).toEqual(NUMBER);
  const { room } = entrant.latest('arena').you;

  const wall = dial(site, '/arena', { arena: id });
  expect(await wall.socket.emitWithAck('wall', true)).toMatchObject({ ok: true });
  await wall.hearsInTime('arena', { matches: [{ room, blue: TEXT, orange: TEXT, result: null }] });
  await wall.hearsInTime('shown', [room]);
  await wall.hearsInTime('match', { id: room, arena: id, you: null, phase: 'placing' });
  expect(await command('host', 'end')).toMatchObject({ phase: 'running', closing: true });

  // Whichever side she has, Ada plays the blinker and wins.
  const isAdaBlue = wall.latest('arena').matches[0].blue === ada.id;
  const openings = isAdaBlue ? [BLINKER, BLOCK] : ['8,2 9,2 10,2', '1,5 2,5 1,6 2,6'];
  for (const [index, name] of ['Ada', 'Bob'].entries()) {
    const player = dialRoom(site, room, name);
    await player.hears('view', { phase: 'placing', you: TEXT, forecast: false, rated: false });
    await lockIn(player, openings[index]);
  }
  await entrant.hearsInTime('arena', { phase: 'finished', you: { rank: 1 } });
  expect(wall.all('board')[0]).toEqual([room, expect.stringMatching(/^[A-Za-z\d+/]+$/)]);
  expect(await get(site, null, `arenas/${id}`)).toMatchObject({
    players: [
      { id: ada.id, name: 'Ada', points: 2, rank: 1, wins: 1, draws: 0, losses: 0, room: null },
      { id: bo.id, name: 'Bo', points: 0, rank: 2, wins: 0, draws: 0, losses: 1, room: null },
    ],
    matches: [{ room, result: { winner: isAdaBlue ? 'blue' : 'orange', reason: 'score' } }],
  });
  const csv = await fetch(`${site.root}api/arenas/${id}/results.csv`, {
    headers: { authorization: `Bearer ${tokenFor('host')}` },
  });
  expect(csv.headers.get('content-type')).toMatch(/^text\/csv/);
  expect(await csv.text()).toMatch(
    /^name,rank,points,matches,wins,draws,losses.*\r\n"Ada",1,2,1,1,0,0.*\r\n"Bo",2,0,1,0,0,1.*\r\n$/,
  );
});

test('an arena has the same defaults, and the new pages answer', async ({ site }) => {
  const { id } = (await call(site, 'host', 'POST arenas')).body;
  expect(await get(site, null, `arenas/${id}`)).toMatchObject({
    ...{ name: 'Arena', seconds: 1200, forecast: true },
    settings: { mode: 'campaign', rounds: 4, seconds: 60, public: false },
  });
  const room = (await call(site, null, 'POST rooms')).body.id;
  const player = (await get(site, 'host', 'me')).id;
  const pages = 'puzzles puzzles/daily puzzles/five-cells review me link leaderboard'.split(' ');
  for (const path of [...pages, `a/${id}`, `r/${room}/review`, `players/${player}`]) {
    const response = await fetch(site.root + path);
    expect(response.status, path).toBe(200);
    expect(await response.text(), path).toMatch(/^<!doctype html>/i);
  }
});
