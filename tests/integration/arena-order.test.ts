// What a teacher needs to keep order, and what an arena may cost its server.
import { expect, onTestFinished } from 'vitest';
import { DEFAULT_LIMITS } from '../../server/system/limits.ts';
import { RateLimits } from '../../server/transport/rate-limits.ts';
import { MOST_ENTRANTS } from '../../shared/protocol/arenas.ts';
import { RoomConnection } from '../../shared/protocol/connection.ts';
import { DAY_MS } from '../../shared/protocol/views.ts';
import { openArena, SHORT_MATCH } from '../support/arenas.ts';
import { test } from '../support/site-test.ts';
import { Site } from '../support/site.ts';
import { tokenOf } from '../support/visitors.ts';

async function startMatch(site, settings = SHORT_MATCH) {
  const arena = await openArena(site, ['Ada', 'Bo'], { settings });
  await arena.host({ type: 'start' });
  const { room } = await arena.you('Ada');
  const [ada, bo] = [await site.join(room, 'Ada'), await site.join(room, 'Bo')];
  const open = (client) => client.place([[client.view.you === 'blue' ? 0 : 15, 0]], true);
  return { arena, room, ada, bo, open };
}

async function limitedSite(limits) {
  const site = await Site.start({ limits });
  onTestFinished(() => site.stop());
  return site;
}

test('in a pause the placing clock stands, and nobody forfeits or can be claimed against', async ({
  site,
}) => {
  const { arena, ada, bo, open } = await startMatch(site, { ...SHORT_MATCH, seconds: 300 });
  await site.clock.advance(4000);
  const msLeft = ada.view.deadline - site.clock.now();
  await open(ada);
  await arena.host({ type: 'pause' });
  await ada.until(({ view }) => view.pause);
  expect(ada.view).toMatchObject({ pause: { msLeft }, deadline: null });

  await site.disconnect(bo);
  await site.clock.advance(400_000);
  expect((await ada.send({ type: 'claim' })).error).toBe('The host has paused the arena.');
  await arena.host({ type: 'resume' });
  await ada.until(({ view }) => !view.pause);
  expect(ada.view).toMatchObject({ phase: 'placing', deadline: site.clock.now() + msLeft });
  expect((await ada.send({ type: 'claim' })).code).toBe('not-now');
});

test('a round that opens in a pause gets its whole clock, and End starts the clocks again', async ({
  site,
}) => {
  const { arena, ada, bo, open } = await startMatch(site, { ...SHORT_MATCH, rounds: 2 });
  await Promise.all([open(ada), open(bo)]);
  await arena.host({ type: 'pause' });
  await site.clock.advance(60_000);
  await ada.until(({ view }) => view.round === 2);
  expect(ada.view).toMatchObject({ phase: 'placing', pause: { msLeft: 5000 } });
  await arena.host({ type: 'end' });
  await ada.until(({ view }) => view.deadline === site.clock.now() + 5000);
  await site.runUntil(ada, ({ view }) => view.phase === 'finished');
  expect(ada.view.result.reason).toBe('score');
});

test('an arena that is left paused in mid-match ends after a week, and its code still finds it', async ({
  site,
}) => {
  const { arena } = await startMatch(site);
  await arena.host({ type: 'pause' });
  await site.skipTime(7 * DAY_MS);
  await site.clock.advance(60_000);
  expect((await arena.view()).phase).toBe('finished');
  expect((await site.request(`api/codes/${arena.code}`)).body).toMatchObject({
    id: arena.id,
    arena: true,
  });
});

test('a result gives the true cause beside a reason that every release knows', async ({ site }) => {
  const { arena, ada } = await startMatch(site);
  await arena.host({ type: 'remove', player: (await arena.you('Bo')).id });
  await ada.reaches('finished');
  expect(ada.view.result).toMatchObject({ reason: 'forfeit', cause: 'removed' });

  const second = await startMatch(site);
  await second.bo.send({ type: 'resign', cause: 'crash' });
  await second.ada.reaches('finished');
  expect(second.ada.view.result).not.toHaveProperty('cause');
});

test('the table and the CSV give the margin, and a name can be mended while sitting out', async ({
  site,
}) => {
  const { arena, ada, bo, open } = await startMatch(site);
  await arena.send('Bo', { type: 'rest' });
  const x = ada.view.you === 'blue' ? 0 : 14;
  await Promise.all([
    ada.place(
      [
        [x, 0],
        [x + 1, 0],
        [x, 1],
        [x + 1, 1],
      ],
      true,
    ),
    open(bo),
  ]);
  await site.runUntil(ada, ({ view }) => view.phase === 'finished');
  const { body } = await arena.send('Bo', { type: 'join', name: 'Bob', resting: true });
  expect(body).toMatchObject({ mayRename: true, you: { name: 'Bob', resting: true, margin: -3 } });
  const csv = await fetch(`${site.root}api/arenas/${arena.id}/results.csv`, {
    headers: { authorization: `Bearer ${tokenOf('host')}` },
  });
  expect(await csv.text()).toContain(
    'losses,margin\r\n"Ada",1,2,1,1,0,0,3\r\n"Bob",2,0,1,0,0,1,-3\r\n',
  );
});

test('entrants who resign again and again use up the hour’s matches of the host’s address', async () => {
  const site = await limitedSite({ 'rooms-per-address': 10 });
  const arena = await openArena(site, ['Ada', 'Bo'], { seconds: 7200 });
  await arena.host({ type: 'start' });
  for (let tries = 0; tries < 15; tries++) {
    if ((await arena.you('Ada')).room) await arena.resign('Ada');
    await site.clock.advance(1000);
  }
  const { matches, heldUntil } = await arena.view();
  expect([matches.length, heldUntil > site.clock.now()]).toEqual([10, true]);
  await site.skipTime(heldUntil - site.clock.now());
  expect(await arena.view('Ada')).toMatchObject({ heldUntil: null, you: { status: 'playing' } });
});

test('a full arena behind one address has three sockets for each pupil', () => {
  const rates = new RateLimits(DEFAULT_LIMITS);
  for (let socket = 0; socket < 3 * MOST_ENTRANTS; socket++) rates.countSocket('school', 1);
  expect(rates.socketRefusal('school')).toBeNull();
});

test('a connection that is refused learns why', async () => {
  const site = await limitedSite({ 'sockets-per-address': 1 });
  const id = await site.createRoom();
  await site.join(id);
  const reason = await new Promise((resolve) => {
    const connection = new RoomConnection({ root: site.root, id }, undefined, {
      online: (_, refusal) => refusal && resolve(refusal.message),
    });
    onTestFinished(() => connection.close());
  });
  expect(reason).toBe('There are too many connections from your network.');
});
