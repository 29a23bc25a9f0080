import { expect, test } from 'vitest';
import { endingOf, seenBy } from '../support/endings.ts';
import { LIVELY } from '../support/openings.ts';
import { p2life } from '../support/program.ts';
import { letPass } from '../support/release.ts';
import {
  asDevice,
  restoreRelease,
  STOPPED_AT,
  TOKENS,
  wholeHistory,
} from '../support/release-0.2.ts';
import { placeFor, preloading, seated, siteWith, started } from '../support/servers.ts';
import { openAt } from '../support/stores.ts';

const run = async (...args) =>
  expect(await p2life(args).ended).toMatchObject({ code: 0, stderr: '' });

/** Every record but the signs of life, without its version. */
async function recordsIn({ where }) {
  const [store, records] = [await openAt(where), {}];
  for await (const batch of store.scan())
    for (const { kind, id, text, entries } of batch)
      if (kind !== 'heartbeats') records[`${kind} ${id}`] = { text, entries };
  await store.close();
  return records;
}

/** What each recorded device is told of its player, and of the matches that it had under the release. */
async function playersOn(site) {
  // The release was stopped with a deletion and an owner's order still to be carried out.
  await letPass(site, 71_000);
  const answers = {};
  for (const device of Object.keys(TOKENS)) {
    const api = asDevice(site, device);
    const { id, name, code } = await api.me();
    const { matches = [] } = id ? await wholeHistory(api, `players/${id}/matches`) : {};
    answers[device] = {
      name,
      code,
      matches: matches.filter(({ endedAt }) => endedAt <= STOPPED_AT),
    };
  }
  return answers;
}

test('a site of release 0.2 moves to PostgreSQL, outlives its crash on two servers, and is backed up and restored whole', async () => {
  const [old, saved] = [await placeFor('SQLite'), await placeFor('SQLite')];
  const [live, restored] = [await placeFor('PostgreSQL'), await placeFor('PostgreSQL')];
  await restoreRelease('SQLite', old);
  await run('copy-store', old.where, live.where);
  expect(await recordsIn(live)).toEqual(await recordsIn(old));

  // The release stopped at a time of its own, so the servers' clocks are set to go on from there.
  const clock = preloading(
    `const { now } = Date; Date.now = () => now() + ${STOPPED_AT - Date.now()};`,
  );
  const [one, two] = await Promise.all([1, 2].map(() => started(live.flags, 0, clock)));
  const room = await one.createRoom({ rounds: 2, generations: 20, speed: 60, seconds: 900 });
  const [blue, orange] = [await seated(one, room, 'blue'), await seated(two, room, 'orange')];
  await blue.place(LIVELY.blue, true);
  await orange.place(LIVELY.orange);
  await live.database.crash();
  await live.database.boot();
  await expect.poll(async () => (await orange.place(LIVELY.orange, true)).ok).toBe(true);
  await expect.poll(async () => (await one.request('healthz')).status).toBe(200);
  for (const player of [blue, orange])
    await player.until(({ view }) => view.phase === 'placing' && view.round === 2);
  await blue.place([], true);
  await run('backup', saved.where, ...live.flags);
  await orange.place([], true);
  expect(await seenBy(blue)).toEqual((await endingOf(two, room)).ending);

  await run('copy-store', saved.where, restored.where);
  expect(await recordsIn(restored)).toEqual(await recordsIn(saved));
  const original = await playersOn(await siteWith({ where: old.where, time: STOPPED_AT }));
  const site = await siteWith({ where: restored.where, time: STOPPED_AT });
  expect(Object.values(original).flatMap(({ matches }) => matches).length).toBeGreaterThan(100);
  expect(await playersOn(site)).toEqual(original);
  expect(await site.storedRoom(room)).toMatchObject({
    rounds: [{ placements: LIVELY }],
    drafts: { blue: { locked: true }, orange: { locked: false } },
  });
});
