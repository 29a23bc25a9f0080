import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf, makeBoard, rowsOf, sideAt } from '../../shared/life/board.ts';
import { Engine } from '../../shared/life/engine.ts';
import { coinFavoursBlue } from '../../shared/life/random.ts';
import { LIFE, P2LIFE } from '../../shared/life/rule.ts';
import { atOrigin, boxOf, shifted } from '../../shared/patterns/shape.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import { boardOf, count, lifeStep, p2lifeStep, randomRows } from '../support/reference.ts';

function engineFor(rows, rule, edges = 'dead', seed = 0) {
  return new Engine({ width: rows[0].length, height: rows.length, rule, edges }).load(
    boardOf(rows),
    0,
    seed,
  );
}

function after(engine, steps) {
  for (let step = 0; step < steps; step++) engine.step();
  return engine;
}

const density = ({ census, world }) => (census.blue + census.orange) / (world.width * world.height);
const maskOf = (counts) => counts.reduce((mask, neighbours) => mask | (1 << neighbours), 0);

const worlds = fc.record({
  width: fc.constantFrom(1, 2, 3, 8, 31, 32, 33, 64, 65, 97),
  height: fc.constantFrom(1, 2, 3, 25, 26, 27, 53),
  edges: fc.constantFrom('dead', 'wrap'),
  seed: fc.nat(),
  fill: fc.constantFrom(0.1, 0.35, 0.6, 1),
});

describe('against the reference', () => {
  test('every 3×3 neighbourhood has the right fate under P2life', () => {
    const engine = new Engine({ width: 3, height: 3, rule: P2LIFE, edges: 'dead' });
    const wrong = [];
    for (let code = 0; code < 3 ** 9; code++) {
      const marks = [...code.toString(3).padStart(9, '0')].map((digit) => '.AB'[digit]).join('');
      const rows = marks.match(/.../g);
      const got = rowsOf(after(engine.load(boardOf(rows), 0, code), 1).board);
      if (got.join() !== p2lifeStep(rows, 'dead', code, 1).join()) wrong.push(marks);
    }
    expect(wrong).toEqual([]);
  });

  test('every 3×3 neighbourhood has the right fate under Life', () => {
    for (let code = 0; code < 2 ** 9; code++) {
      const rows = code
        .toString(2)
        .padStart(9, '0')
        .replaceAll('0', '.')
        .replaceAll('1', 'A')
        .match(/.../g);
      expect(rowsOf(after(engineFor(rows, LIFE), 1).board)).toEqual(lifeStep(rows, 'dead'));
    }
  });

  test('random P2life boards evolve alike at awkward sizes, with the right census', () => {
    fc.assert(
      fc.property(worlds, ({ width, height, edges, seed, fill }) => {
        let rows = randomRows(width, height, seed, fill);
        const engine = engineFor(rows, P2LIFE, edges, seed);
        for (let generation = 1; generation <= 40; generation++) {
          rows = p2lifeStep(rows, edges, seed, generation);
          expect(rowsOf(after(engine, 1).board)).toEqual(rows);
          expect(engine.extinct).toBe(!/[AB]/.test(rows.join()));
          if (generation % 3 === 0)
            expect(engine.census).toMatchObject({
              blue: count(rows, 'A'),
              orange: count(rows, 'B'),
            });
        }
      }),
      { numRuns: 120 },
    );
  });

  test('random boards evolve alike under Life and under any other B/S rule', () => {
    const rules = fc.oneof(
      fc.constant([[3], [2, 3]]),
      fc.tuple(fc.subarray([1, 2, 3, 4, 5, 6, 7, 8]), fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8])),
    );
    fc.assert(
      fc.property(worlds, rules, ({ width, height, edges, seed, fill }, [birth, survival]) => {
        let rows = randomRows(width, height, seed, fill, 'A');
        const engine = engineFor(
          rows,
          { kind: 'life', birth: maskOf(birth), survival: maskOf(survival) },
          edges,
        );
        for (let generation = 1; generation <= 25; generation++) {
          rows = lifeStep(rows, edges, birth, survival);
          expect(rowsOf(after(engine, 1).board)).toEqual(rows);
        }
      }),
      { numRuns: 120 },
    );
  });

  test.each(['dead', 'wrap'])('activity spreads into sleeping tiles, with %s edges', (edges) => {
    const patch = randomRows(12, 12, 3, 0.45, 'A');
    let rows = Array.from({ length: 70 }, (_, y) => (patch[y - 2] ?? '').padEnd(130, '.'));
    rows.splice(
      40,
      3,
      ...['.A.', '..A', 'AAA'].map((row) => row.padStart(90, '.').padEnd(130, '.')),
    );
    const engine = engineFor(rows, LIFE, edges);
    for (let generation = 1; generation <= 220; generation++) rows = lifeStep(rows, edges);
    expect(rowsOf(after(engine, 220).board)).toEqual(rows);
  });

  test.each(['dead', 'wrap'])(
    'gliders wake tiles across every side and corner, edges %s',
    (edges) => {
      const size = { width: 300, height: 70 };
      const flipped = (cells, dx, dy) => cells.map(([x, y]) => [x * dx, y * dy]);
      const glider = STAMPS.find(({ name }) => name === 'Glider').cells;
      const ways = fc.constantFrom(-1, 1);
      const corners = fc.tuple(fc.constantFrom(0, 128, 256, 300), fc.constantFrom(0, 32, 64, 70));
      const offsets = fc.integer({ min: -3, max: 3 });
      fc.assert(
        fc.property(corners, ways, ways, offsets, ([x, y], dx, dy, offset) => {
          const blue = shifted(flipped(glider, dx, dy), x - 6 * dx + offset, y - 6 * dy).map(
            ([x, y]) => [(x + 300) % 300, (y + 70) % 70],
          );
          const start = makeBoard(size, { blue });
          const moved = ([x, y]) => [(x + 310 * dx + 600) % 300, (y + 80 * dy + 140) % 70];
          const [life, p2life] = [LIFE, P2LIFE].map((rule) =>
            rowsOf(after(new Engine({ ...size, rule, edges }).load(start), 40).board),
          );
          expect(life).toEqual(p2life);
          const staysClear = x % 300 > 0 && y === 32;
          if (edges === 'wrap' || staysClear)
            expect(life).toEqual(rowsOf(makeBoard(size, { blue: blue.map(moved) })));
        }),
        { numRuns: 300 },
      );
    },
  );

  test.each([
    [100, 53, 'wrap'],
    [97, 78, 'wrap'],
    [128, 60, 'dead'],
  ])(
    'no sleeping row misses a change as a %i×%i soup thins out, edges %s',
    (width, height, edges) => {
      let rows = randomRows(width, height, height, 0.15, 'A');
      const engines = [LIFE, P2LIFE].map((rule) => engineFor(rows, rule, edges));
      for (let generation = 1; generation <= 150; generation++) rows = lifeStep(rows, edges);
      for (const engine of engines) expect(rowsOf(after(engine, 150).board)).toEqual(rows);
    },
  );

  test('an engine that is loaded again forgets its past', () => {
    const engine = after(engineFor(randomRows(40, 40, 1, 0.4), P2LIFE), 301);
    const rows = randomRows(40, 40, 2, 0.3);
    expect(rowsOf(after(engine.load(boardOf(rows)), 30).board)).toEqual(
      rowsOf(after(engineFor(rows, P2LIFE), 30).board),
    );
  });
});

describe('known answers', () => {
  test.each(['A', 'B'])('with only %s on the board, P2life is Life', (mark) => {
    const rows = randomRows(65, 40, 5, 0.35, mark);
    const life = rowsOf(after(engineFor(rows, LIFE), 100).board).map((row) =>
      row.replaceAll('A', mark),
    );
    expect(rowsOf(after(engineFor(rows, P2LIFE), 100).board)).toEqual(life);
  });

  test('a lone cell does not live on two enemies', () => {
    expect(sideAt(after(engineFor(['B..', '.A.', '..B'], P2LIFE), 1).board, 1, 1)).toBeNull();
  });

  test('a full random torus has density 56/256 after one step', () => {
    const engine = after(engineFor(randomRows(600, 600, 9, 1), P2LIFE, 'wrap'), 1);
    expect(Math.abs(density(engine) - 56 / 256)).toBeLessThan(0.003);
  });

  test("a full random board thins to about the paper's density of 0.0362", () => {
    const trials = Array.from({ length: 10 }, (_, seed) =>
      density(after(engineFor(randomRows(200, 200, seed, 1), P2LIFE, 'dead', seed), 4000)),
    );
    expect(
      Math.abs(trials.reduce((sum, value) => sum + value) / trials.length - 0.0362),
    ).toBeLessThan(0.002);
  });

  test.each([
    ['Glider', 1, 1],
    ['Spaceship', 2, 0],
    ['Heavy ship', 2, 0],
    ['Block', 0, 0],
  ])('the %s stamp moves by (%i,%i) in four generations', (name, dx, dy) => {
    const start = shifted(STAMPS.find((stamp) => stamp.name === name).cells, 5, 5);
    const size = { width: 20, height: 20 };
    const engine = new Engine({ ...size, rule: LIFE, edges: 'dead' }).load(
      makeBoard(size, { blue: start }),
    );
    const end = cellsOf(after(engine, 4).board, 'blue');
    expect(atOrigin(end)).toEqual(atOrigin(start));
    expect(boxOf(end)).toMatchObject({ x: 5 + dx, y: 5 + dy });
  });
});

describe('the coin', () => {
  const flips = 40_000;
  const share = (heads) =>
    Array.from({ length: flips }, (_, index) => heads(index)).filter(Boolean).length / flips;

  test.each([0, 1, 2, 3])('is fair, and unlike its neighbour, along argument %i', (argument) => {
    const flip = (value) => coinFavoursBlue(...[11, 5, 3, 8].with(argument, value));
    // Four standard deviations.
    expect(Math.abs(share(flip) - 0.5)).toBeLessThan(0.01);
    expect(Math.abs(share((value) => flip(value) === flip(value + 1)) - 0.5)).toBeLessThan(0.01);
  });

  test('decides a tied square for each side about equally often', () => {
    const engine = engineFor(['AAA', '...', 'BBB'], P2LIFE);
    const tie = boardOf(['AAA', '...', 'BBB']);
    const blueWins = share(
      (seed) => sideAt(after(engine.load(tie, 0, seed), 1).board, 1, 1) === 'blue',
    );
    expect(Math.abs(blueWins - 0.5)).toBeLessThan(0.01);
    expect(engine.flipped).toBe(true);
  });
});
