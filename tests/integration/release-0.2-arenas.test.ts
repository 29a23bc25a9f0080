// Release 0.2's routes and sockets for arenas, as a program of that day would use them.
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
  tokenFor,
} from '../support/outside-program.ts';
import { test } from '../support/site-test.ts';

const [NUMBER, TEXT] = [expect.any(Number), expect.any(String)];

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

test('an arena has the same defaults', async ({ site }) => {
  const { id } = (await call(site, 'host', 'POST arenas')).body;
  expect(await get(site, null, `arenas/${id}`)).toMatchObject({
    ...{ name: 'Arena', seconds: 1200, forecast: true },
    settings: { mode: 'campaign', rounds: 4, seconds: 60, public: false },
  });
});
