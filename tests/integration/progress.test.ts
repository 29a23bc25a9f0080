import { expect } from 'vitest';
import { test } from '../support/site-test.ts';

const opening = (id) => ({ id, name: 'Rush', cells: [[1, 2]] });

test('posting stars keeps the higher of each', async ({ site }) => {
  await site.players('ada', 'bob');
  const ada = site.as('ada');
  expect((await ada.get('me/puzzles')).body).toEqual({ stars: {} });
  await ada.post('me/puzzles', { stars: { first: 3, constructor: 1 } });
  const stars = { first: 3, constructor: 2, 'daily-2030-01-01': 1 };
  expect((await ada.post('me/puzzles', { stars: { ...stars, first: 1 } })).body).toEqual({ stars });
  expect((await ada.get('me/puzzles')).body).toEqual({ stars });
  expect((await site.as('bob').get('me/puzzles')).body).toEqual({ stars: {} });
});

test('bad stars are refused by their cause, and nothing is lost', async ({ site }) => {
  await site.players('ada', 'bob');
  const errorOf = async (stars) => (await site.as('ada').post('me/puzzles', { stars })).body.error;
  await errorOf({ first: 2 });
  expect(await errorOf({ first: 4 })).toBe('stars.first must be a whole number from 0 to 3.');
  expect(await errorOf({ '<b>': 1 })).toContain('is not valid');
  expect(
    await errorOf(Object.fromEntries(Array.from({ length: 4000 }, (_, at) => [`p${at}`, 1]))),
  ).toContain('at most 4000');
  expect((await site.as('ada').get('me/puzzles')).body).toEqual({ stars: { first: 2 } });
  expect((await site.as('nobody').post('me/puzzles', { stars: {} })).status).toBe(404);
});

test('progress merges as two players do, is in the export, and goes with the player', async ({
  site,
}) => {
  const ids = await site.players('desk', 'phone');
  const [desk, phone] = [site.as('desk'), site.as('phone')];
  await desk.post('me/progress', {
    stars: { a: 1, b: 3 },
    drillBest: 9,
    openings: [opening('x'), opening('y')],
  });
  await phone.post('me/progress', { stars: { a: 2 }, drillBest: 4, openings: [opening('z')] });
  await phone.post('link', (await desk.post('me/link')).body);
  await phone.post('me/progress', { deletedOpenings: ['x'] });
  await desk.post('me/progress', { openings: [opening('x')] });
  expect((await phone.get('me/export')).body.progress).toEqual({
    stars: { a: 2, b: 3 },
    drillBest: 9,
    openings: [opening('y'), opening('z')],
    deletedOpenings: ['x'],
  });
  await desk.delete('me');
  for (const id of Object.values(ids)) expect(await site.stored('progress', id)).toBe(null);
});

test('a player who has only solved puzzles is not removed as unused', async ({ site }) => {
  await site.visit(await site.createRoom(), 'blue', 'ada');
  await site.as('ada').post('me/puzzles', { stars: { first: 1 } });
  for (const days of [2, 400]) {
    await site.skipTime(days * 24 * 3600_000);
    await site.clock.advance(10_000);
  }
  expect((await site.as('ada').get('me/puzzles')).body).toEqual({ stars: { first: 1 } });
});
