import { expect } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { test } from '../support/site-test.ts';

test('players have set phrases, a few of them, and never fast', async ({ site }) => {
  const { room, blue, orange } = await site.startMatch();
  const say = async (client, phrase) => (await client.send({ type: 'say', phrase })).code ?? 'ok';
  expect(await say(blue, 'You stink')).toBe('invalid');
  expect(await say(await site.join(room, 'visitor'), 'hello')).toBe('not-seated');
  expect([await say(blue, 'hello'), await say(blue, 'hello'), await say(blue, 'luck')]).toEqual([
    'ok',
    'ok',
    'not-now',
  ]);
  await orange.until(({ view }) => view.seats.blue.said?.phrase === 'hello');

  const answers = [];
  for (let count = 0; count < 12; count++) {
    await site.clock.advance(4000);
    answers.push(await say(blue, count % 2 === 0 ? 'nice' : 'oops'));
  }
  expect(answers).toEqual([...Array(11).fill('ok'), 'not-now']);
  await blue.send({ type: 'resign' });
  expect(await say(orange, 'good-game')).toBe('ok');
});

test('spectators have reactions: one a second in a room, and few from one connection', async ({
  site,
}) => {
  const { room, blue } = await site.startMatch();
  const [one, two] = [await site.join(room), await site.join(room, 'visitor')];
  const react = async (client, reaction) =>
    (await client.send({ type: 'react', reaction })).code ?? 'ok';
  expect([await react(blue, 'wow'), await react(one, '<b>')]).toEqual(['not-now', 'invalid']);
  expect([await react(one, 'wow'), await react(one, 'wow'), await react(two, 'fire')]).toEqual([
    'ok',
    'ok',
    'not-now',
  ]);
  await blue.until(({ view }) => view.reaction?.reaction === 'wow');
  await site.clock.advance(1000);
  expect(await react(two, 'fire')).toBe('ok');
  await blue.until(({ view }) => view.reaction.reaction === 'fire');
  expect([await react(one, 'fire'), await react(one, 'fire')]).toEqual(['ok', 'too-fast']);
  expect(blue.view.seats.orange.goneSince).toBe(null);
});

test('a phrase can be said again in a later round, or after the sender has seen the last', async ({
  site,
}) => {
  const { blue, orange } = await site.startMatch({ rounds: 3, generations: 10 });
  const saysAnew = async (more) => {
    await site.clock.advance(5000);
    await blue.send({ type: 'say', phrase: 'nice', ...more });
    await orange.flush();
    return orange.view.seats.blue.said.at === site.clock.now();
  };
  expect([await saysAnew({ after: 0 }), await saysAnew({ after: 0 })]).toEqual([true, false]);
  expect(await saysAnew({ after: blue.view.seats.blue.said.at })).toBe(true);
  await blue.place(LIVELY.blue, true);
  await orange.place(LIVELY.orange, true);
  expect([await saysAnew(), await saysAnew()]).toEqual([true, false]);
});
