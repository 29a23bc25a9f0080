import { expect, test } from 'vitest';
import { afterResults, aged, provisionalAgainAt } from '../../server/players/rules/glicko.ts';
import { FIRST_RATING, newPlayer } from '../../server/players/rules/record.ts';
import { withRatedResult } from '../../server/players/rules/identity.ts';
import { isProvisional, ratingText, suitedLevel } from '../../shared/players/ratings.ts';
import { roughDuration } from '../../shared/text/quantities.ts';

const DAY = 24 * 3600_000;

test('it agrees with the worked example in Glickman’s "Example of the Glicko-2 system"', () => {
  const games = [
    [1400, 30, 1],
    [1550, 100, 0],
    [1700, 300, 0],
  ].map(([value, deviation, score]) => ({ opponent: { value, deviation }, score }));
  const { value, deviation, volatility } = afterResults(
    { ...FIRST_RATING, deviation: 200 },
    games,
    0,
  );
  // The paper rounds at each step.
  expect(value).toBeCloseTo(1464.06, 1);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

test('a dozen even matches establish a rating, and it turns provisional when it is said to', () => {
  let rating = FIRST_RATING;
  while (isProvisional(rating)) {
    const opponent = { value: rating.value, deviation: 60 };
    rating = afterResults(rating, [{ opponent, score: rating.matches % 2 }], 0);
  }
  expect(rating.matches).toBeGreaterThanOrEqual(9);
  expect(rating.matches).toBeLessThanOrEqual(13);
  const at = provisionalAgainAt(rating);
  expect([at - 1, at].map((now) => isProvisional(aged(rating, now)))).toEqual([false, true]);
  expect(aged(aged(rating, 40 * DAY), 99 * DAY).deviation).toBeCloseTo(
    aged(rating, 99 * DAY).deviation,
  );
  expect(aged(rating, 1e6 * DAY).deviation).toBe(350);
});

test('the rating over time stays small, and keeps its first point and its latest', () => {
  let player = newPlayer('id', 'Ada');
  for (let time = 1; time <= 2000; time++)
    player = withRatedResult(
      player,
      { opponent: FIRST_RATING, score: time % 2 },
      { player: 'id', seatedAt: time },
      time,
    );
  const times = player.ratings.map(([time]) => time);
  expect(times.length).toBeLessThanOrEqual(120);
  expect([times[0], ...times.slice(-50)]).toEqual([
    1,
    ...Array.from({ length: 50 }, (_, at) => 1951 + at),
  ]);
});

test('the level that suits is the nearest, or with no rating the next one to beat', () => {
  const rated = (value) => suitedLevel({ value, deviation: 80, matches: 20 }, 0);
  expect([300, 1300, 1700, 2300, 4000].map(rated)).toEqual([
    'easy',
    'level2',
    'level4',
    'hard',
    'level8',
  ]);
  expect([0, 2, 8].map((beaten) => suitedLevel(FIRST_RATING, beaten))).toEqual([
    'easy',
    'medium',
    'level8',
  ]);
});

test('a provisional rating is marked, and a time left is never overstated', () => {
  expect([110, 110.01].map((deviation) => ratingText({ value: 1499.6, deviation }))).toEqual([
    '1500',
    '1500?',
  ]);
  expect([3 * DAY - 1, 3600_000, 119_000, -5].map((ms) => roughDuration(ms))).toEqual([
    '2d 23h',
    '1h 0m',
    '1 min',
    'under a minute',
  ]);
});
