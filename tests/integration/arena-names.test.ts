import { expect } from 'vitest';
import { openArena } from '../support/arenas.ts';
import { test } from '../support/site-test.ts';
import { tokenOf } from '../support/visitors.ts';

const namesIn = ({ players }) => players.map(({ name }) => name);

test('renaming one player changes no other name', async ({ site }) => {
  const arena = await openArena(site);
  for (const token of ['a', 'b']) await arena.join(token, 'Sam');
  const player = (await arena.you('a')).id;
  await arena.host({ type: 'rename', player, name: 'Kim' });
  expect(namesIn(await arena.view())).toEqual(['Kim', 'Sam (2)']);
});

test('equal ones are told apart, rude ones refused, and the host can allow only generated ones', async ({
  site,
}) => {
  const arena = await openArena(site);
  for (const [token, name] of [
    ['a', 'Sam'],
    ['b', 'sam\u200b'],
    ['c', 'Sam (2)'],
    ['d', ''],
  ])
    await arena.join(token, name);
  expect(namesIn(await arena.view()).slice(0, 3)).toEqual(['Sam', 'sam\u200b (2)', 'Sam (2) (2)']);
  expect((await arena.you('d')).name).toMatch(/^[A-Z][a-z]+ [A-Z]/);
  expect((await arena.join('e', 'f u c k')).body.error).toContain('not allowed');
  await arena.host({ type: 'start' });
  await arena.host({ type: 'set', generatedNames: true });
  await arena.join('a', 'Samuel');
  const view = await arena.view();
  const rooms = await Promise.all(
    view.matches.map(({ room }) => site.request(`api/rooms/${room}`)),
  );
  expect(JSON.stringify([view, rooms])).not.toMatch(/"sam/i);
});

test('a rename or a removal reaches every room and replay, and cannot be undone by the player', async ({
  site,
}) => {
  const arena = await openArena(site, ['ada', 'bob']);
  await arena.host({ type: 'start' });
  await arena.resign('bob');
  const { id: player, room } = await arena.you('bob');
  const bob = await site.join(room, 'bob');
  await arena.host({ type: 'rename', player, name: 'Robert' });
  await arena.join('bob', 'Bobby');
  await bob.send({ type: 'sit', name: 'Bobby' });
  const [first] = (await arena.view()).matches;
  const replayNames = async () =>
    Object.values((await site.request(`api/rooms/${first.room}/replay`)).body.players).sort();
  expect([
    namesIn(await arena.view()),
    await replayNames(),
    bob.view.seats[bob.view.you].name,
  ]).toEqual([['ada', 'Robert'], ['Robert', 'ada'], 'Robert']);

  await arena.host({ type: 'remove', player });
  expect(await arena.view('bob')).toMatchObject({
    wasRemoved: true,
    players: [{ name: 'ada', points: 4, status: 'ready' }],
  });
  expect(await replayNames()).toEqual(['Removed player', 'ada']);
  expect((await arena.join('bob')).body.error).toContain('removed you');
  await site.as('ada').delete('me');
  expect((await arena.view()).players).toMatchObject([{ name: 'Former player', points: 4 }]);
});

test('in the CSV, none is a formula or breaks its row', async ({ site }) => {
  const names = ['=1+1', '+SUM(A1)', ' -2', '@x', 'a,"b"', 'c;=1', '＝1', 'Zoë 李'];
  const arena = await openArena(site);
  for (const [at, name] of names.entries()) await arena.join(`p${at}`, name);
  const response = await fetch(`${site.root}api/arenas/${arena.id}/results.csv`, {
    headers: { authorization: `Bearer ${tokenOf('host')}` },
  });
  const cells = ["'=1+1", "'+SUM(A1)", "'-2", "'@x", 'a,""b""', 'c;=1', "'＝1", 'Zoë 李'];
  expect(response.headers.get('content-type')).toContain('text/csv');
  expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(
    `\ufeffname,rank,points,matches,wins,draws,losses,margin\r\n${cells.map((cell) => `"${cell}",1,0,0,0,0,0,0\r\n`).join('')}`,
  );
});

test('a rude one stands between friends, but nowhere public', async ({ site }) => {
  const seatName = async (settings) => {
    const client = await site.join(await site.createRoom(settings), 'ada');
    await client.send({ type: 'sit', name: 'Shithead' });
    await client.until(({ view }) => view.you);
    return client.view.seats.blue.name;
  };
  expect(await seatName({})).toBe('Shithead');
  const { name } = await site.as('ada').me();
  expect([
    name === 'Shithead',
    await seatName({ public: true }),
    await seatName({ rated: true }),
  ]).toEqual([false, name, name]);
  const { id } = (await site.as('ada').post('quick-match', { name: 'Shithead' })).body;
  expect((await site.request(`api/rooms/${id}`)).body.seats.blue.name).toBe(name);
  expect((await site.as('ada').post('me', { name: 'Shithead' })).status).toBe(400);
});
