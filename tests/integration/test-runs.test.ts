import { expect } from 'vitest';
import { openArena } from '../support/arenas.ts';
import { blockAt, LIVELY } from '../support/openings.ts';
import { test } from '../support/site-test.ts';

const ROUNDS = { mode: 'campaign', generations: 4, speed: 60 };
const take = (client, used, cells?) => client.send({ type: 'test', round: 2, used, cells });

async function inRound2(site, options) {
  const match = await site.revealMatch({ ...ROUNDS, ...options }, LIVELY);
  await site.runUntil(match.blue, ({ view }) => view.phase === 'placing');
  return match;
}

test.for([
  [{}, null],
  [{ testRuns: 0 }, 0],
  [{ testRuns: 20 }, 20],
  [{ rated: true }, 3],
  [{ rated: true, testRuns: null }, 3],
])('a room made with %j has testRuns %s', async ([body, testRuns], { site }) => {
  const room = await site.createRoom({ ...body, public: true });
  expect((await site.request(`api/rooms/${room}`)).body).toMatchObject({
    testRuns,
    forecast: true,
  });
  await expect
    .poll(async () => (await site.request('api/rooms')).body)
    .toMatchObject([{ testRuns }]);
});

test.for([
  [{ testRuns: 21 }, 'testRuns must be a whole number from 0 to 20'],
  [{ testRuns: 1.5 }, 'testRuns must be a whole number'],
  [{ rated: true, testRuns: 5 }, 'always 3 in a rated match'],
])('%j is refused', async ([body, error], { site }) => {
  expect((await site.request('api/rooms', body)).body.error).toContain(error);
});

test('a quick match has three, and a rematch and an arena’s rooms keep their number', async ({
  site,
}) => {
  const { id } = (await site.as('ada').post('quick-match')).body;
  const { blue, orange } = await site.startMatch({ testRuns: 2 });
  await orange.send({ type: 'resign' });
  for (const client of [blue, orange]) await client.send({ type: 'rematch' });
  await blue.until(({ view }) => view.rematch?.room);
  const arena = await openArena(site, ['cy', 'di'], { testRuns: 1 });
  await arena.host({ type: 'start' });
  const rooms = [id, blue.view.rematch.room, (await arena.you('cy')).room];
  const views = await Promise.all(rooms.map((room) => site.request(`api/rooms/${room}`)));
  expect([...views.map(({ body }) => body.testRuns), (await arena.view()).testRuns]).toEqual([
    3, 2, 1, 1,
  ]);
});

test('the count only rises, stops at the limit, outlasts a restart, and starts afresh each round', async ({
  site,
}) => {
  const { room, blue } = await inRound2(site, { testRuns: 3 });
  const drafts = [2, 5, 8].map((x) => blockAt(x, 2));
  for (const used of [1, 1, 2, 1, 3])
    expect((await take(blue, used, drafts[used - 1])).ok, `run ${used}`).toBe(true);
  expect(await take(blue, 4)).toMatchObject({ code: 'not-now', detail: { max: 3 } });
  await blue.place(drafts[0]);

  await site.halt();
  await site.boot();
  const back = await site.join(room, 'blue');
  expect(back.view.draft).toMatchObject({ testRunsUsed: 3, tested: drafts, cells: drafts[0] });
  await back.place(drafts[0], true);
  await (await site.join(room, 'orange')).place([], true);
  await site.runUntil(back, ({ view }) => view.round === 3);
  expect((await take(back, 3)).ok).toBe(true);
  expect(back.view.draft).toMatchObject({ testRunsUsed: 0, tested: [] });
});

test('a second device sees the count and cannot share a run, and nobody else hears of it', async ({
  site,
}) => {
  const { room, blue, orange } = await inRound2(site, { testRuns: 3 });
  const [phone, spectator] = [await site.join(room, 'blue'), await site.join(room)];
  await site.clock.advance(2000);
  const heard = async () => {
    await Promise.all([orange.flush(), spectator.flush()]);
    return [orange.transcript.length, spectator.transcript.length];
  };
  const before = await heard();
  await take(blue, 1, blockAt(2, 2));
  await phone.until(({ view }) => view.draft.testRunsUsed === 1);
  expect([
    (await take(phone, 1, blockAt(5, 2))).code,
    (await take(phone, 2, blockAt(40, 28))).code,
    (await phone.send({ type: 'test', round: 3, used: 1 })).code,
  ]).toEqual(['stale', 'illegal-cells', 'not-now']);
  expect(await heard()).toEqual(before);
  expect((await take(spectator, 1)).code).toBe('not-seated');
});

test('test runs are free on an empty board, and where the room has no limit', async ({ site }) => {
  const opening = await site.startMatch({ testRuns: 3 });
  const later = await inRound2(site, {});
  expect([
    (await opening.blue.send({ type: 'test', round: 1, used: 9 })).ok,
    (await take(later.blue, 99)).ok,
  ]).toEqual([true, true]);
});

test('a history says which matches were practice', async ({ site }) => {
  for (const settings of [{}, { testRuns: 3 }, { rated: true }, { forecast: false }])
    await site.resignedMatch(settings, ['ada', 'bob']);
  const matches = await site.as('ada').matches();
  expect(matches.map(({ practice }) => practice)).toEqual([false, false, false, true]);
});
