import { describe, expect } from 'vitest';
import { openArena, SHORT_MATCH } from '../support/arenas.ts';
import { Client } from '../support/client.ts';
import { blockAt, pentominoAt } from '../support/openings.ts';
import { test } from '../support/site-test.ts';
import { tokenOf } from '../support/visitors.ts';

async function connect(site, { id }, name) {
  const client = new Client(`${site.root}arena`, { arena: id, token: name && tokenOf(name) });
  site.clients.push(client);
  client.heard = (wanted) =>
    client.transcript.filter(([event]) => event === wanted).map(([, ...values]) => values);
  await site.runUntil(client, () => client.heard('arena').length > 0);
  await site.clock.advance(400);
  return client;
}

test('an arena is opened with a lesson’s defaults, is found by its code, and refuses what will not do', async ({
  site,
}) => {
  const { status, body } = await site.as('host').post('arenas');
  expect([status, body.url]).toEqual([201, `${site.root}a/${body.id}`]);
  expect((await site.request(`api/codes/${body.code.toLowerCase()}`)).body).toEqual({
    id: body.id,
    url: body.url,
    arena: true,
  });
  expect((await site.request(`api/arenas/${body.id}`)).body).toMatchObject({
    phase: 'waiting',
    seconds: 1200,
    settings: { rounds: 4, seconds: 60 },
    players: [],
    matches: [],
  });
  for (const [order, error] of [
    [{ seconds: 29 }, 'seconds must be a whole number from 30'],
    [{ settings: { seconds: null } }, 'need a clock'],
    [{ settings: { width: 1 } }, 'width must be'],
    [{ minutes: 5 }, 'unknown field "minutes"'],
  ])
    expect((await site.as('host').post('arenas', order)).body.error).toContain(error);
  expect([
    (await site.request('api/arenas', {})).status,
    (await site.request('api/arenas/none')).status,
  ]).toEqual([401, 404]);
});

test('only the host commands, and each command is harmless to send twice', async ({ site }) => {
  const arena = await openArena(site, ['ada', 'bob', 'cy']);
  const player = (await arena.you('cy')).id;
  for (const command of [
    { type: 'set', open: false, bot: null },
    { type: 'start' },
    { type: 'pause' },
    { type: 'extend', to: 2000 },
    { type: 'resume' },
    { type: 'rename', player, name: 'Cyril' },
    { type: 'remove', player },
    { type: 'end' },
  ]) {
    const before = await arena.view();
    for (const name of ['ada', 'stranger'])
      expect((await arena.send(name, command)).status, command.type).toBe(403);
    expect(await arena.view()).toEqual(before);
    await arena.host(command);
    const after = await arena.view();
    expect(after).not.toEqual(before);
    expect([(await arena.host(command)).status, await arena.view()]).toEqual([200, after]);
  }
  expect((await site.as('ada').get(`arenas/${arena.id}/results.csv`)).status).toBe(403);
});

test('a pause stops the clock and the pairing; a match under way at the end is played out and counts', async ({
  site,
}) => {
  const arena = await openArena(site, ['ada', 'bob'], {
    seconds: 30,
    settings: { ...SHORT_MATCH, seconds: 100 },
  });
  await arena.host({ type: 'start' });
  await site.join((await arena.you('ada')).room, 'ada');
  await site.clock.advance(10_000);
  await arena.host({ type: 'pause' });
  await arena.resign('bob');
  await site.clock.advance(60_000);
  expect(await arena.view()).toMatchObject({
    phase: 'running',
    msLeft: 20_000,
    matches: [{ result: { reason: 'resignation' } }],
  });
  await arena.host({ type: 'resume' });
  await site.clock.advance(20_000);
  expect((await arena.join('late')).body.error).toContain('Time is up');

  const { room } = await arena.you('ada');
  const players = [await site.join(room, 'ada'), await site.join(room, 'bob')];
  for (const [at, client] of players.entries())
    await client.place(
      (at === 0 ? pentominoAt : blockAt)(client.view.you === 'blue' ? 3 : 11, 4),
      true,
    );
  await site.clock.advance(2100);
  expect(await arena.view()).toMatchObject({
    phase: 'running',
    players: [{ points: 2 }, { points: 0 }],
    matches: [{}, { result: null }],
  });
  await site.clock.advance(100);
  expect(await arena.view()).toMatchObject({
    phase: 'finished',
    players: [{ name: 'ada', points: 4, rank: 1 }, { rank: 2 }],
  });
  expect((await players[0].send({ type: 'rematch' })).error).toContain('own pairing');
  expect((await site.request(`api/codes/${arena.code}`)).body.id).toBe(arena.id);
  expect(await site.as('ada').matches()).toHaveLength(2);
});

describe('who is paired', () => {
  const statuses = async (arena) =>
    Object.fromEntries((await arena.view()).players.map(({ name, status }) => [name, status]));

  test('not one who sits out or has gone, until they are back; and a latecomer at once', async ({
    site,
  }) => {
    const arena = await openArena(site, ['ada', 'bob', 'cy']);
    await site.disconnect(await connect(site, arena, 'bob'));
    await arena.send('cy', { type: 'rest' });
    await site.clock.advance(400);
    await arena.host({ type: 'start' });
    expect(await statuses(arena)).toEqual({ ada: 'ready', bob: 'away', cy: 'resting' });
    await arena.join('di');
    await arena.join('cy');
    expect(await statuses(arena)).toEqual({
      ada: 'playing',
      bob: 'away',
      cy: 'ready',
      di: 'playing',
    });
    await connect(site, arena, 'bob');
    expect(Object.values(await statuses(arena))).toEqual(Array(4).fill('playing'));
    await arena.host({ type: 'set', open: false });
    expect([(await arena.join('eve')).body.error, (await arena.join('ada')).status]).toEqual([
      'The host has closed the door.',
      200,
    ]);
  });

  test('not one who never came to their match, which they forfeit; and a bot can fill in', async ({
    site,
  }) => {
    const arena = await openArena(site, ['ada', 'bob']);
    await arena.host({ type: 'start' });
    const ada = await site.join((await arena.you('ada')).room, 'ada');
    await ada.place(blockAt(ada.view.you === 'blue' ? 3 : 11, 4), true);
    await site.runUntil(ada, ({ view }) => view.phase === 'finished');
    expect((await arena.you('bob')).status).toBe('resting');
    expect(await statuses(arena)).toEqual({ ada: 'ready', bob: 'resting' });

    await arena.host({ type: 'set', bot: 'level2' });
    await arena.resign('ada');
    expect((await arena.view()).players).toMatchObject([
      { name: 'ada', points: 2, rank: 1 },
      { name: 'bob', points: 0 },
      { id: 'bot', name: 'Level 2 bot', points: 2, rank: null },
    ]);
  });

  test('not a script that left its match, until it asks again', async ({ site }) => {
    const arena = await openArena(site, ['ada', 'bob'], {
      settings: { ...SHORT_MATCH, seconds: 100 },
    });
    await arena.host({ type: 'start' });
    await site.clock.advance(10_000);
    await arena.resign('bob');
    expect(await statuses(arena)).toEqual({ ada: 'away', bob: 'ready' });
    expect((await arena.you('ada')).status).toBe('playing');
  });

  test('two hundred and fifty, from one address, and no more', async ({ site }) => {
    const arena = await openArena(
      site,
      Array.from({ length: 250 }, (_, at) => `Pupil_${at}_`),
    );
    expect((await arena.join('extra')).body.error).toContain('at most 250');
    await arena.host({ type: 'start' });
    await site.clock.advance(1500);
    expect((await arena.view()).matches).toHaveLength(125);
    await arena.host({ type: 'end' });
    await site.clock.advance(30_000);
    const { phase, matches } = await arena.view();
    expect([phase, new Set(matches.map(({ room }) => room)).size]).toEqual(['finished', 125]);
  });
});

test('one connection carries the wall, with every frame and nothing of a draft', async ({
  site,
}) => {
  const names = ['ada', 'bob', 'cy', 'di'];
  const arena = await openArena(site, names);
  const [wall, pupil] = [await connect(site, arena), await connect(site, arena, 'ada')];
  wall.socket.emit('wall', true);
  await arena.host({ type: 'start' });
  await arena.host({ type: 'end' });
  await site.clock.advance(1000);
  const players = await Promise.all(
    names.map(async (name) => site.join((await arena.you(name)).room, name)),
  );
  await site.runUntil(wall, () => wall.heard('match').length >= 2);
  await site.clock.advance(2000);
  await wall.flush();
  const heard = wall.transcript.length;
  for (const client of players)
    await client.place(pentominoAt(client.view.you === 'blue' ? 3 : 11, 4));
  await site.clock.advance(1000);
  await wall.flush();
  expect(wall.transcript).toHaveLength(heard);

  for (const client of players) await client.place(client.view.draft.cells, true);
  await site.runUntil(wall, () => wall.heard('arena').at(-1)[0].phase === 'finished');
  for (const client of players) {
    await client.flush();
    const frames = client.transcript
      .filter(([event]) => event === 'frame')
      .map(([, frame]) => [client.view.id, frame]);
    expect([
      frames.length,
      wall.heard('board').filter(([room]) => room === client.view.id),
    ]).toEqual([11, frames]);
  }
  expect([wall.heard('shown').at(-1), pupil.heard('board')]).toEqual([[[]], []]);
});
