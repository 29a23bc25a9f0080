// What linking and naming do across the server. tests/unit/identity.test.ts tries the rules at random.
import { describe, expect } from 'vitest';
import { placeOrder } from '../../server/owner/store-access.ts';
import { openArena } from '../support/arenas.ts';
import { blockAt, pentominoAt } from '../support/openings.ts';
import { test } from '../support/site-test.ts';

const RATED = { rated: true };

async function link(site, from, to) {
  const { code } = (await site.as(from).post('me/link')).body;
  return (await site.as(to).post('link', { code })).body;
}

async function storedText({ store }) {
  const texts = [];
  for await (const records of store.scan()) texts.push(...records.map(({ text }) => text));
  return texts.join();
}

describe('linking', () => {
  test.for([
    ['main', 'fresh'],
    ['fresh', 'main'],
  ])(
    'with the code of %s typed on %s, a match that is being won raises no rating',
    async ([from, to], { site }) => {
      await site.resignedMatch(RATED, ['bob', 'main']);
      const { rating } = await site.as('main').me();
      const { orange } = await site.startMatch(RATED, ['fresh', 'cy']);
      await link(site, from, to);
      await orange.send({ type: 'resign' });
      expect(await site.as('main').me()).toMatchObject({ rating, record: { wins: 1, losses: 1 } });
    },
  );

  test('a loss comes along, whether it is over or under way', async ({ site }) => {
    for (const rival of ['bob', 'cy']) await site.resignedMatch(RATED, ['main', rival]);
    await site.resignedMatch(RATED, ['dan', 'fresh']);
    const { blue } = await site.startMatch(RATED, ['fresh', 'eve']);
    const before = await site.as('main').me();
    const linked = await link(site, 'fresh', 'main');
    await blue.send({ type: 'resign' });
    const after = await site.as('main').me();
    expect(linked.rating.value).toBeLessThan(before.rating.value);
    expect(after.rating.value).toBeLessThan(linked.rating.value);
    expect([after.record, after.rating.matches]).toEqual([{ wins: 2, losses: 2, draws: 0 }, 4]);
  });

  test('a name that the owner fixed stays fixed in a fresh player', async ({ site }) => {
    await site.resignedMatch({}, ['ada', 'bob']);
    const arena = await openArena(site, ['fresh']);
    await placeOrder(site.store, (await site.as('ada').me()).id, 'Ada');
    await site.clock.advance(11_000);
    expect((await link(site, 'fresh', 'ada')).name).toBe('Ada');
    const { body } = await site.as('fresh').post('me', { name: 'Naughty' });
    expect(body.detail).toEqual({ key: 'name-fixed' });
    expect((await arena.you('ada')).name).toBe('Ada');
  });

  test('two entrants become one, in one match, and nobody faces an empty seat', async ({
    site,
  }) => {
    const arena = await openArena(site, ['desk', 'bob', 'phone', 'cy']);
    await arena.host({ type: 'start' });
    await link(site, 'desk', 'phone');
    const { players, matches } = await arena.view();
    const [desk, phone] = [await arena.you('desk'), await arena.you('phone')];
    expect([players.length, desk]).toEqual([3, phone]);
    expect(matches.filter(({ result }) => !result)).toMatchObject([{ room: desk.room }]);
    expect(await site.as('desk').seats()).toMatchObject([{ id: desk.room }]);
  });

  test('two entrants who are linked as their last round runs get nothing for it', async ({
    site,
  }) => {
    const arena = await openArena(site, ['desk', 'phone']);
    await arena.host({ type: 'start' });
    for (const name of ['desk', 'phone']) {
      const client = await site.join((await arena.you(name)).room, name);
      await client.place(client.view.you === 'blue' ? pentominoAt(3, 4) : blockAt(12, 4), true);
    }
    await link(site, 'desk', 'phone');
    await site.clock.advance(3000);
    const { players, matches } = await arena.view();
    expect([players, matches]).toMatchObject([
      [{ points: 0, losses: 0 }],
      [{ result: { winner: 'blue' } }],
    ]);
  });

  test('someone who was removed from an arena cannot come back through a link', async ({
    site,
  }) => {
    const arena = await openArena(site, ['desk', 'phone']);
    await arena.host({ type: 'remove', player: (await arena.you('desk')).id });
    await link(site, 'phone', 'desk');
    expect((await arena.join('desk')).body.detail).toEqual({ key: 'removed-from-arena' });
    expect((await arena.view()).players).toEqual([]);
  });
});

describe('names', () => {
  test('one typed for an arena stays there, and one that is not used is not stored', async ({
    site,
  }) => {
    const arena = await openArena(site);
    await arena.join('sam', 'Sam Jones 7B');
    await arena.host({ type: 'set', generatedNames: true });
    await arena.join('jane', 'Jane Smith 7B');
    const { id } = await site.as('sam').me();
    expect((await site.request(`api/players/${id}`)).body.name).not.toContain('Sam');
    expect(await storedText(site)).toContain('Sam Jones');
    expect(await storedText(site)).not.toContain('Jane');
  });

  test('what a host or the owner types is never filtered', async ({ site }) => {
    const arena = await openArena(site, ['ada', 'bob'], { name: 'Sex education' });
    await arena.host({ type: 'rename', player: (await arena.you('ada')).id, name: 'Dick' });
    await placeOrder(site.store, (await site.as('bob').me()).id, 'Cock');
    await site.clock.advance(11_000);
    const { name, players } = await arena.view();
    expect([name, ...players.map(({ name }) => name)]).toEqual(['Sex education', 'Dick', 'Cock']);
  });

  test('a seat follows its player’s new name, and a refused one says why', async ({ site }) => {
    const seat = await site.seat(await site.createRoom({ public: true }), 'blue', 'ada');
    await site.as('ada').post('me', { name: 'Ada' });
    await seat.until(({ view }) => view.seats.blue.name === 'Ada');
    expect(await seat.send({ type: 'sit', name: 'Shithead' })).toMatchObject({
      ok: true,
      refusedName: { code: 'invalid', detail: { key: 'name-rude' } },
    });
    const { status, body } = await site.as('ada').post('me', { name: 'Former player' });
    expect([status, body.detail.key, seat.view.seats.blue.name]).toEqual([
      400,
      'name-reserved',
      'Ada',
    ]);
  });
});
