import { expect, test } from 'vitest';
import { homeZone, parseSettings, RANGES } from '../../shared/match/settings.ts';

test('a Duel is the default, and a mode only sets defaults', () => {
  const duel = {
    mode: 'duel',
    width: 48,
    height: 32,
    cells: 36,
    rounds: 1,
    reinforcements: 8,
    generations: 200,
    speed: 10,
    seconds: 120,
    scoring: 'territory',
    edges: 'dead',
    public: false,
  };
  expect(parseSettings({})).toEqual(duel);
  expect(parseSettings({ mode: 'campaign' })).toEqual({
    ...duel,
    mode: 'campaign',
    rounds: 6,
    generations: 30,
  });
  expect(parseSettings({ rounds: 3, seconds: null })).toEqual({
    ...duel,
    rounds: 3,
    seconds: null,
  });
});

test('a default budget shrinks to suit a small zone, and a chosen one must fit it', () => {
  expect(parseSettings({ width: 8, height: 8 })).toMatchObject({ cells: 6, reinforcements: 6 });
  expect(parseSettings({ width: 8, height: 8, cells: 24 }).cells).toBe(24);
  expect(() => parseSettings({ width: 8, height: 8, cells: 25 })).toThrow(
    /^cells must be at most 24/,
  );
});

test.each(Object.entries(RANGES))('%s is held to its range', (name, [min, max]) => {
  const roomy = { width: 128, height: 128 };
  for (const value of [min, max])
    expect(parseSettings({ ...roomy, [name]: value })[name]).toBe(value);
  for (const value of [min - 1, max + 1, min + 0.5, String(min), NaN]) {
    expect(() => parseSettings({ ...roomy, [name]: value })).toThrow(
      `${name} must be a whole number from ${min} to ${max}.`,
    );
  }
});

test.each([
  [{ rounds: 3, generations: 2000 }, /^generations must be at most 1666/],
  [{ edges: 'round' }, 'edges must be "dead" or "wrap".'],
  [{ public: 'yes' }, 'public must be of type boolean.'],
  [{ widht: 20 }, 'unknown field "widht"'],
  [[], 'must be of type object'],
  [null, 'must be of type object'],
])('%j is refused by name', (input, message) => {
  expect(() => parseSettings(input)).toThrow(message);
});

test('the home zones are equal, with two or three columns between them', () => {
  expect(homeZone({ width: 48, height: 32 }, 'blue')).toEqual({
    x: 0,
    y: 0,
    width: 23,
    height: 32,
  });
  expect(homeZone({ width: 48, height: 32 }, 'orange')).toEqual({
    x: 25,
    y: 0,
    width: 23,
    height: 32,
  });
  expect(homeZone({ width: 9, height: 8 }, 'orange')).toMatchObject({ x: 6, width: 3 });
});
