import { expect, test } from 'vitest';
import { KEPT_DAYS } from '../../shared/protocol/site.ts';
import { DAY_MS } from '../../shared/protocol/views.ts';
import { openArena } from '../support/arenas.ts';
import { LIVELY } from '../support/openings.ts';
import { ARENAS, PLAYER_IDS, restoreRelease, STOPPED_AT } from '../support/release-0.2.ts';
import { placeFor, siteWith } from '../support/servers.ts';

const BOTS = { generations: 5, speed: 60, bots: { blue: 'easy', orange: 'easy' } };

/** Moves the clock on, and lets two sweeps come. */
async function passDays(site, days) {
  await site.skipTime(days * DAY_MS);
  await site.clock.advance(21_000);
}

/** Each stored record but the servers' own, by its kind. */
async function storedBy(site, describe = ({ kind }) => kind) {
  const all = [];
  for await (const batch of site.store.scan()) all.push(...batch);
  return all
    .filter(({ kind }) => !['heartbeats', 'indexing'].includes(kind))
    .map(describe)
    .sort();
}

/** A player who sits down, draws, and is not seen again. */
async function passBy(site, name) {
  const client = await site.seat(await site.createRoom(), 'blue', name);
  await client.place(LIVELY.blue);
  await site.disconnect(client);
}

const statusOf = async (site, path) => (await site.request(`api/${path}`)).status;

test('each thing that is of no more use goes after its stated time, and leaves nothing behind', async () => {
  const site = await siteWith();
  await passBy(site, 'ada');
  await site.as('ada').post('me/link');
  const [exhibition, arena] = [await site.createRoom(BOTS), await openArena(site)];
  await arena.host({ type: 'end' });
  await site.request(`api/rooms/${exhibition}`);
  await site.clock.advance(60_000);
  expect(await storedBy(site)).toEqual(expect.arrayContaining(['key', 'edit', 'summary']));

  await passDays(site, KEPT_DAYS.linkCode);
  expect(await storedBy(site)).not.toContain('key');
  const others = () =>
    Promise.all(
      [`rooms/${exhibition}/replay`, `arenas/${arena.id}`, `codes/${arena.code}`].map((path) =>
        statusOf(site, path),
      ),
    );
  await passDays(site, KEPT_DAYS.botMatch - 2);
  expect(await others()).toEqual([200, 200, 200]);
  await passDays(site, 1);
  expect(await others()).toEqual([404, 404, 404]);

  await passDays(site, KEPT_DAYS.unusedPlayer - KEPT_DAYS.botMatch - 1);
  expect(await storedBy(site)).toEqual(['device', 'device', 'player', 'player']);
  await passDays(site, 1);
  expect(await storedBy(site)).toEqual([]);
  expect((await site.as('ada').get('me')).body.code).toBe('unknown-player');
  expect((await site.seat(await site.createRoom(), 'blue', 'ada')).view.you).toBe('blue');
});

test('whoever has played, made a recovery key or is in an arena stays for good, and so do their matches', async () => {
  const site = await siteWith();
  const room = await site.resignedMatch({}, ['ada', 'bob']);
  await passBy(site, 'careful');
  await site.as('careful').post('me/recovery-key');
  const arena = await openArena(site, ['entrant']);
  for (let years = 0; years < 3; years++) await passDays(site, 400);
  for (const name of ['ada', 'bob', 'careful', 'host', 'entrant'])
    expect((await site.as(name).get('me')).status, name).toBe(200);
  expect([await statusOf(site, `rooms/${room}/replay`), (await arena.view()).count]).toEqual([
    200, 1,
  ]);
});

test('with a limit, finished matches and arenas go, while tallies and matches under way stay', async () => {
  const site = await siteWith({ keepDays: 2 });
  const room = await site.resignedMatch({}, ['ada', 'bob']);
  const byDays = await site.createRoom({ days: 7 });
  for (const [side, name] of [
    ['blue', 'ada'],
    ['orange', 'bob'],
  ])
    await site.disconnect(await site.seat(byDays, side, name));
  const arena = await openArena(site, ['ada']);
  await arena.host({ type: 'end' });
  const statuses = () =>
    Promise.all(
      [`rooms/${room}`, `arenas/${arena.id}`, `rooms/${byDays}`].map((path) =>
        statusOf(site, path),
      ),
    );
  await passDays(site, 1.9);
  expect(await statuses()).toEqual([200, 200, 200]);
  await passDays(site, 0.1);
  expect(await statuses()).toEqual([404, 404, 200]);
  expect([(await site.as('ada').me()).record.wins, await site.as('ada').matches()]).toEqual([
    1,
    [],
  ]);
  expect(await storedBy(site)).not.toContain('summary');
});

async function upgraded(options?) {
  const place = await placeFor('SQLite');
  await restoreRelease('SQLite', place);
  return siteWith({ where: place.where, time: STOPPED_AT, ...options });
}

test('an upgrade removes none of the players, arenas and played matches of release 0.2', async () => {
  const site = await upgraded();
  // The release was stopped with a deletion and an owner's order still to be carried out.
  await site.clock.advance(71_000);
  const isLasting = ({ kind, text }) => {
    const { result } = JSON.parse(text);
    return kind === 'room'
      ? result && result.reason !== 'aborted'
      : /^(player|device|alias|arena)/.test(kind);
  };
  const lasting = async () =>
    (await storedBy(site, (each) => isLasting(each) && `${each.kind} ${each.id}`)).filter(Boolean);
  const before = await lasting();
  expect(before.length).toBeGreaterThan(Object.keys({ ...PLAYER_IDS, ...ARENAS }).length);
  for (let years = 0; years < 3; years++) await passDays(site, 400);
  expect(await lasting()).toEqual(expect.arrayContaining(before));
});

test("an owner's limit reaches the matches and arenas of release 0.2 too", async () => {
  const site = await upgraded({ keepDays: 30 });
  for (let times = 0; times < 5; times++) await passDays(site, 100);
  expect((await storedBy(site)).filter((kind) => /room|arena|summary|code/.test(kind))).toEqual([]);
});
