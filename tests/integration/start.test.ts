import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { randomSecrets } from '../../server/system/secrets.ts';
import { chooseDraft } from '../../shared/bots/search.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { blockAt, LIVELY, pentominoAt, typed } from '../support/openings.ts';
import { jsonLines, p2life } from '../support/program.ts';
import { count, referenceDuel, rowsWith } from '../support/reference.ts';
import { test } from '../support/site-test.ts';
import { SEED } from '../support/site.ts';

const SIZE = { width: 48, height: 32 };
const board = rowsWith(SIZE, { blue: blockAt(30, 2), orange: pentominoAt(40, 25) });
const territory = board.with(15, 'B'.repeat(48));
const START = { board, territory };
const full = (mark) => Array(32).fill(mark.repeat(48));

test('a match from a position follows the rules from there, and so does its replay', async ({
  site,
}) => {
  const settings = { ...SIZE, generations: 12 };
  const { room, blue, orange } = await site.startMatch({ ...settings, start: START });
  expect(blue.view).toMatchObject({ start: 'position', rated: false, round: 1 });
  expect(blue.transcript[0][0]).toBe('frame');
  expect(blue.positions).toMatchObject([{ round: 0, generation: 0 }]);
  expect(rowsOf(blue.positions[0].territory)).toEqual(territory);
  expect((await blue.place([[30, 2]])).error).toContain('already holds a live cell');
  expect((await blue.place([[40, 2]])).error).toContain('more than 3 squares from your cells');

  // Blue places beside its block, outside its zone, and orange may pass.
  const placements = { blue: [[32, 2]], orange: [] };
  await blue.place(placements.blue, true);
  await orange.place([], true);
  await site.runUntil(blue, ({ view }) => view.phase === 'finished');
  const { boards, score } = referenceDuel(settings, placements, SEED, {
    boards: [board],
    territory,
  });
  expect(blue.boards).toEqual([board, ...boards]);
  expect(blue.view.result).toMatchObject({ reason: 'score', score });

  expect((await site.request(`api/rooms/${room}/replay`)).body).toMatchObject({
    version: 2,
    start: START,
  });
  const { stdout } = await p2life(['replay', site.urlOf(room), '--json']).ended;
  expect(jsonLines(stdout).flatMap(({ rows }) => (rows ? [rows] : []))).toEqual(blue.boards);
});

test('a match resigned at its start has that score, picture and history', async ({ site }) => {
  const room = await site.resignedMatch({ start: START });
  const score = { blue: 4, orange: count(territory, 'B') };
  expect(await site.as('blue').matches()).toMatchObject([
    { result: { score }, board: expect.any(String) },
  ]);
  expect((await p2life(['replay', site.urlOf(room)]).ended).stdout).toContain('result is right');
  expect((await fetch(`${site.urlOf(room)}/preview.png`)).status).toBe(200);
});

test.for([
  ['shuffled', false],
  [START, true],
])(
  'a start outlasts a restart, and a rematch keeps only a chosen one (%#)',
  async ([start, isKept], { site }) => {
    let seed = 0;
    site.options.secrets = { ...randomSecrets, seed: () => ++seed };
    await site.halt();
    await site.boot();
    const { room, blue, orange } = await site.startMatch({ start });
    await orange.send({ type: 'resign' });
    for (const client of [blue, orange]) await client.send({ type: 'rematch' });
    await blue.until(({ view }) => view.rematch?.room);
    await site.halt();
    await site.boot();
    expect((await site.join(room)).boards).toEqual(blue.boards);
    const next = await site.join(blue.view.rematch.room);
    expect(next.view.start).toBe(blue.view.start);
    expect(count(next.boards[0], 'A')).toBeGreaterThan(0);
    expect(String(next.boards) === String(blue.boards)).toBe(isKept);
  },
);

test.for([
  [{ start: 'random' }, 'start must be "shuffled", or {board, territory}'],
  [{ start: { board: board.slice(2) } }, "start.board has 30 rows, and the board's height is 32."],
  [
    { start: { board }, width: 40 },
    "start.board has 48 squares in row 0, and the board's width is 40.",
  ],
  [{ start: { board, territory: [] } }, 'start.territory has 0 rows'],
  [{ start: { board: board.with(3, 'o'.repeat(48)) } }, 'start.board has "o" in row 3.'],
  [{ start: { board, teritory: board } }, 'teritory'],
  [{ start: { board: full('B') } }, 'The start leaves blue nowhere to place.'],
  [
    { start: { board: full('A').with(0, '.'.repeat(20) + 'A'.repeat(28)) } },
    'leaves orange nowhere',
  ],
  [{ start: 'shuffled', rated: true }, 'A match with a start cannot be rated.'],
])('a bad start is refused with its cause (%#)', async ([body, error], { site }) => {
  expect(await site.request('api/rooms', body)).toMatchObject({
    status: 400,
    body: { code: 'invalid', error: expect.stringContaining(error) },
  });
});

test('the largest start is taken, and an empty one is none', async ({ site }) => {
  const rows = Array(128).fill('AB'.padEnd(128, '.'));
  const largest = { width: 128, height: 128, start: { board: rows, territory: rows } };
  expect((await site.request('api/rooms', JSON.stringify(largest, null, 4))).status).toBe(201);
  const empty = await site.join(await site.createRoom({ start: { board: full('.') } }));
  expect([empty.view.start, empty.positions]).toEqual([null, []]);
});

test.for([
  ['shuffled', 1],
  [{ board, territory: full('A') }, 0],
])(
  'only a start that was not chosen can beat a level (%#)',
  async ([start, levelBeaten], { site }) => {
    const room = await site.createRoom({
      start,
      generations: 10,
      bots: { orange: 'easy' },
      seconds: null,
    });
    const blue = await site.seat(room, 'blue');
    await site.runUntil(blue, ({ view }) => view.phase === 'placing');
    const turn = makeTurn(blue.view.settings, blue.positions[0], 'blue');
    await blue.place(chooseDraft('level5', turn, seededRandom(1)), true);
    await site.runUntil(blue, ({ view }) => view.phase === 'finished');
    expect(blue.view.result.winner).toBe('blue');
    await expect.poll(site.as('blue').me).toMatchObject({ record: { wins: 1 }, levelBeaten });
  },
);

test('p2life play places by the start, with cells or a bot', async ({ site }) => {
  const room = await site.createRoom({ start: START, generations: 1 });
  const url = site.urlOf(room);
  const refused = await p2life(['play', url, '--side', 'blue', '--cells', '30,2']).ended;
  expect(refused.stderr).toContain('(30,2) already holds a live cell.');
  const cells = [...LIVELY.blue, [32, 2]];
  const players = [
    p2life(['play', url, '--side', 'blue', '--cells', typed(cells)]),
    p2life(['play', url, '--side', 'orange', '--bot', 'easy']),
  ];
  await Promise.all(players.map((player) => player.prints(/round 1 is locked in/)));
  await site.runUntil(await site.join(room), ({ view }) => view.phase === 'finished');
  for (const player of players) expect((await player.ended).code).toBe(0);
  expect((await site.request(`api/rooms/${room}/replay`)).body.rounds[0].placements.blue).toEqual(
    cells,
  );
});

test('the example bots play shuffled starts without a fault, and each game has its own', async ({
  folder,
}) => {
  const bots = ['greedy.js', 'memorised.js', 'newcomer.js'].map((name) => `examples/bots/${name}`);
  const options = ['--start', 'shuffled', '--games', '2', '--replays', folder];
  expect(await p2life(['tournament', ...bots, ...options]).ended).toMatchObject({
    code: 0,
    stderr: '',
  });
  const replays = readdirSync(folder).map((name) =>
    JSON.parse(readFileSync(join(folder, name), 'utf8')),
  );
  expect(new Set(replays.map(({ start }) => String(start.board))).size).toBe(6);
  for (const { rounds } of replays)
    expect(
      Math.min(rounds[0].placements.blue.length, rounds[0].placements.orange.length),
    ).toBeGreaterThan(20);
});
