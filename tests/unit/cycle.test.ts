import { expect, test } from 'vitest';
import { CycleDetector } from '../../shared/life/cycle.ts';
import { Engine } from '../../shared/life/engine.ts';
import { LIFE, P2LIFE } from '../../shared/life/rule.ts';
import { boardOf } from '../support/reference.ts';

const GLIDER = ['.A.', '..A', 'AAA'];

function engineFor(picture, size, edges = 'dead', rule = LIFE) {
  const rows = Array.from({ length: size }, (_, y) =>
    `..${picture[y - 2] ?? ''}`.padEnd(size, '.'),
  );
  return new Engine({ width: size, height: size, rule, edges }).load(boardOf(rows));
}

function firstCycle(engine, limit, detector = new CycleDetector(engine)) {
  for (; engine.generation < limit; engine.step()) {
    const cycle = detector.observe();
    if (cycle) return cycle;
  }
  return null;
}

test.each([
  [['AA'], { kind: 'dead', period: 1, since: 1 }],
  [['AA', 'A.'], { kind: 'still', period: 1, since: 1 }],
  [['AAA'], { kind: 'cycle', period: 2, since: 0 }],
])('%j ends as %j', (picture, cycle) => {
  expect(firstCycle(engineFor(picture, 8), 50)).toEqual(cycle);
});

test('a glider on a torus comes round after four generations a square', () => {
  expect(firstCycle(engineFor(GLIDER, 40, 'wrap'), 500)).toEqual({
    kind: 'cycle',
    period: 160,
    since: 0,
  });
});

test('equal hashes alone report nothing', () => {
  const engine = engineFor(GLIDER, 40);
  Object.defineProperty(engine, 'census', { value: { blue: 5, orange: 0, hash: 1 } });
  expect(firstCycle(engine, 100)).toBeNull();
});

test('the detector remembers a bounded number of generations', () => {
  const engine = engineFor(GLIDER, 100, 'wrap');
  const detector = new CycleDetector(engine, 50);
  expect(firstCycle(engine, 390, detector)).toBeNull();
  expect(detector.remembered).toBeLessThanOrEqual(100);
});

test('a board that comes back by way of a coin flip is no cycle', () => {
  const engine = engineFor(['AAA'], 8, 'dead', P2LIFE);
  Object.defineProperty(engine, 'flipped', {
    get: () => engine.generation % 2 === 0,
    set: () => {},
  });
  expect(firstCycle(engine, 50)).toBeNull();
});
