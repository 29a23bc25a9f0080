import { setTimeout as sleep } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { test } from '../support/site-test.ts';

const endsMatch = (writes) => writes.some(({ kind }) => kind === 'summary');

/** A match whose last frames are still to come, and which nobody watches. */
async function endingUnwatched(site) {
  const { room, blue, orange } = await site.revealMatch({ generations: 5 }, LIVELY);
  for (const client of [blue, orange]) await site.disconnect(client);
  return room;
}

async function expectCounted(site, room) {
  expect((await site.storedRoom(room)).code).toBeNull();
  const { wins, losses, draws } = (await site.as('blue').me()).record;
  expect([wins + losses + draws, await site.store.count('damaged')]).toEqual([1, 0]);
}

test('a match that ends while its player keeps renaming on a slow store is counted', async ({
  site,
}) => {
  const room = await endingUnwatched(site);
  const commit = site.store.commit.bind(site.store);
  let [isOver, conflicts] = [false, 0];
  vi.spyOn(site.store, 'commit').mockImplementation(async (writes, reads) => {
    if (!endsMatch(writes)) return commit(writes, reads);
    await sleep(40);
    const version = await commit(writes, reads);
    if (version) isOver = true;
    else conflicts++;
    return version;
  });
  const renaming = (async () => {
    for (let count = 0; !isOver && count < 300; count++) {
      await site.as('blue').post('me', { name: `Name ${count}` });
      await sleep(10);
    }
  })();
  await site.clock.advance(11_000);
  await renaming;
  await expectCounted(site, room);
  expect(conflicts).toBeLessThan(20);
});

test('a commit that conflicts every time leaves its room whole, for a later sweep', async ({
  site,
}) => {
  const room = await endingUnwatched(site);
  const commit = site.store.commit.bind(site.store);
  const conflicting = vi
    .spyOn(site.store, 'commit')
    .mockImplementation(async (writes, reads) =>
      endsMatch(writes) ? null : commit(writes, reads),
    );
  await site.clock.advance(11_000);
  expect(conflicting.mock.calls.filter(([writes]) => endsMatch(writes)).length).toBeGreaterThan(9);
  conflicting.mockRestore();
  await site.clock.advance(11_000);
  await expectCounted(site, room);
});
