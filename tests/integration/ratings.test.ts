import { describe, expect } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { p2life } from '../support/program.ts';
import { test } from '../support/site-test.ts';

const DAY = 24 * 3600_000;

async function playEvenly(site, names, count) {
  for (let match = 0; match < count; match++)
    await site.resignedMatch({ rated: true }, match % 2 === 0 ? names : names.toReversed());
}

test('only a default Campaign on a clock can be rated', async ({ site }) => {
  const errorOf = async (body) =>
    (await site.request('api/rooms', { rated: true, ...body })).body.error;
  expect(await errorOf({ mode: 'duel' })).toMatch(/^mode must be campaign in a rated match/);
  expect(await errorOf({ cells: 5 })).toMatch(/^cells must be 36/);
  expect(await errorOf({ seconds: null })).toBe('A rated match needs a clock.');
  expect(await errorOf({ rated: 'yes' })).toBe('rated must be of type boolean.');
  expect(await errorOf({ days: 2, public: true, speed: 20 })).toBe(undefined);
  await site.resignedMatch({ mode: 'campaign' }, ['ada', 'bob']);
  expect(await site.as('ada').me()).toMatchObject({ rating: { matches: 0 }, record: { wins: 1 } });
});

test('a rematch is rated too, with the new ratings, and its replay is still of version 1', async ({
  site,
}) => {
  const { room, blue, orange } = await site.startMatch({ rated: true });
  await orange.send({ type: 'resign' });
  for (const client of [blue, orange]) await client.send({ type: 'rematch' });
  await blue.until(({ view }) => view.rematch?.room);
  expect((await site.request(`api/rooms/${blue.view.rematch.room}`)).body).toMatchObject({
    rated: true,
    seats: { orange: { rating: { value: 1662.31 } } },
  });
  const replay = (await site.request(`api/rooms/${room}/replay`)).body;
  expect([replay.version, JSON.stringify(replay.settings).match(/rated|days/)]).toEqual([1, null]);
});

describe('leaving', () => {
  test('a rated match loses it, with nobody there to claim', async ({ site }) => {
    const room = await site.createRoom({ rated: true, bots: { orange: 'easy' } });
    const player = await site.seat(room, 'blue', 'ada');
    await player.place(LIVELY.blue, true);
    await site.runUntil(player, ({ view }) => view.phase === 'running');
    await site.disconnect(player);
    await site.clock.advance(170_000);
    const [match] = await site.as('ada').matches();
    expect(match.result).toMatchObject({ winner: 'orange', reason: 'forfeit' });
    expect(match.ratings.orange).toBe(null);
    // To a level of 1,040, a newcomer's loss is dear.
    expect(match.ratings.blue.after.value).toBeLessThan(1100);
  });

  test('costs nothing to one who has locked in, or who is only slow', async ({ site }) => {
    const { blue, orange } = await site.startMatch({ rated: true, seconds: 200 });
    await blue.place(LIVELY.blue, true);
    await orange.place(LIVELY.orange);
    await site.disconnect(blue);
    await site.runUntil(orange, ({ view }) => view.phase !== 'placing');
    expect(orange.view.phase).toBe('running');
  });

  test('before anyone has placed aborts it, and no rating changes', async ({ site }) => {
    const { blue, orange } = await site.startMatch({ rated: true, seconds: 200 });
    await site.disconnect(blue);
    await site.runUntil(orange, ({ view }) => view.phase === 'finished');
    expect(orange.view).toMatchObject({ result: { reason: 'aborted' }, ratings: null });
  });
});

test('a seat played by p2life play --bot is a program, and its match is not rated', async ({
  site,
}) => {
  const room = await site.createRoom({ rated: true });
  const person = await site.seat(room, 'blue', 'ada');
  const program = p2life(['play', site.urlOf(room), '--bot', 'easy']);
  await program.prints(/You play orange/);
  await site.runUntil(person, ({ view }) => view.phase === 'placing');
  expect(person.view).toMatchObject({ rated: false, seats: { orange: { program: true } } });
  await person.send({ type: 'resign' });
  await program.ended;
  expect((await site.as('ada').me()).rating.matches).toBe(0);

  const { blue } = await site.startMatch({ rated: true });
  expect((await blue.send({ type: 'sit', program: true })).code).toBe('not-now');
});

test('the leaderboard has settled ratings, the best first, until they go unused', async ({
  site,
}) => {
  await playEvenly(site, ['ada', 'bob'], 17);
  await playEvenly(site, ['cy', 'di'], 1);
  const leaders = async () =>
    (await site.request('api/leaderboard')).body.players.map(({ id }) => id);
  expect(await leaders()).toEqual([(await site.as('ada').me()).id, (await site.as('bob').me()).id]);
  await site.skipTime(400 * DAY);
  await site.clock.advance(10_000);
  expect(await leaders()).toEqual([]);
});

test('quick match is rated, prefers the nearest rating, and widens as one waits', async ({
  site,
}) => {
  for (let match = 0; match < 12; match++) {
    await site.resignedMatch({ rated: true }, ['high', `beaten${match % 6}`]);
    await site.resignedMatch({ rated: true }, [`beaten${match % 6}`, 'low']);
  }
  const ask = async (name) => (await site.as(name).post('quick-match')).body.id;
  const [high, low] = [await ask('high'), await ask('low')];
  expect(high).not.toBe(low);
  const hosts = [await site.join(high, 'high'), await site.join(low, 'low')];
  expect(hosts[0].view.rated).toBe(true);

  // After a minute either would do, but one is nearer.
  await site.clock.advance(60_000);
  await site.resignedMatch({ rated: true }, ['other', 'weak']);
  expect(await ask('weak')).toBe(low);
  await site.resignedMatch({ rated: true }, ['other', 'weak2']);
  expect(await ask('weak2')).toBe(high);
});
