import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { makeNodes, parseNodes } from '../../shared/formats/macrocell.ts';
import { planeOfPattern } from '../../shared/formats/planes.ts';
import { parsePattern } from '../../shared/formats/read.ts';
import { parseRule } from '../../shared/formats/rules.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { LIFE } from '../../shared/life/rule.ts';
import { LIBRARY } from '../../shared/patterns/library.ts';
import { advance, advanced } from '../../shared/plane/advance.ts';
import {
  boardOfPlane,
  densitiesOf,
  forEachPlaneRun,
  planeOfBoard,
} from '../../shared/plane/boards.ts';
import {
  cropped,
  difference,
  filled,
  mirrored,
  moved,
  turned,
  union,
} from '../../shared/plane/editing.ts';
import { collectGarbage, resetPlanes } from '../../shared/plane/nodes.ts';
import { boundsOf, EMPTY_PLANE, populationOf } from '../../shared/plane/plane.ts';
import { boardOf, randomRows } from '../support/reference.ts';

const planeOf = (text) => planeOfPattern(parsePattern(text));
const named = (name) => planeOf(LIBRARY.find((entry) => entry.name === name).rle);
const soup = (side, seed) => planeOfBoard(boardOf(randomRows(side, side, seed, 0.4, 'A')));
const names = (cells) => [...new Set(cells.map(String))].sort();

function cellsOf(plane) {
  const cells = [];
  forEachPlaneRun(plane, [0n, 0n], (x, y, length) => {
    for (let at = x; at < x + length; at++) cells.push([at, y]);
  });
  return cells;
}

/** The rule on a list of cells, as plainly as it can be written. */
function plainStep(cells, birth, survival) {
  const key = (x, y) => (x + 5000) * 10_000 + y + 5000;
  const live = new Set(cells.map(([x, y]) => key(x, y)));
  const counts = new Map([...live].map((at) => [at, 0]));
  for (const at of live) {
    for (const by of [-10_001, -10_000, -9999, -1, 1, 9999, 10_000, 10_001])
      counts.set(at + by, (counts.get(at + by) ?? 0) + 1);
  }
  return [...counts]
    .filter(([at, count]) => (live.has(at) ? survival : birth).includes(count))
    .map(([at]) => [Math.floor(at / 10_000) - 5000, (at % 10_000) - 5000]);
}

let kept;
beforeEach(() => {
  kept = [];
  resetPlanes(256, () => kept);
});

test('the plane agrees with the plain rules under any rule, steps and edits, in so little memory that it must collect garbage', () => {
  const offset = fc.integer({ min: -40, max: 40 });
  const box = fc.record({
    x: offset,
    y: offset,
    width: fc.integer({ min: 1, max: 40 }),
    height: fc.integer({ min: 1, max: 40 }),
  });
  const rule = fc.oneof(
    fc.constant([[3], [2, 3]]),
    fc.tuple(fc.subarray([1, 2, 3, 4, 5, 6, 7, 8]), fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8])),
  );
  const action = fc.record({
    kind: fc.constantFrom(
      'run',
      'run',
      'run',
      'move',
      'turn',
      'mirror',
      'fill',
      'clear',
      'crop',
      'save',
    ),
    steps: fc.integer({ min: 1, max: 40 }),
    rule,
    box,
  });
  // A long run, which is what fills the memory.
  const first = { kind: 'run', steps: 96, rule: [[3], [2, 3]], box: {} };
  const crowded = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.array(action, { minLength: 3, maxLength: 7 }), (seed, actions) => {
      // Room for 455 nodes. Each collection asks what to keep.
      let collections = 0;
      resetPlanes(0.02, () => (collections++, []));
      let plane = soup(45, seed);
      let cells = cellsOf(plane);
      for (const {
        kind,
        steps,
        rule: [birth, survival],
        box,
      } of [first, ...actions]) {
        const region = Object.fromEntries(
          Object.entries(box).map(([key, value]) => [key, BigInt(value)]),
        );
        const isIn = ([x, y]) =>
          x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
        if (kind === 'run') {
          for (let step = 0; step < steps; step++) cells = plainStep(cells, birth, survival);
          // Some rules grow past what this memory holds at all.
          fc.pre(names(cells.map(([x, y]) => [x >> 4, y >> 4])).length <= 50);
          collections = 0;
          for (const progress of advance(
            plane,
            parseRule(`B${birth.join('')}/S${survival.join('')}`).rule,
            BigInt(steps),
          )) {
            plane = progress.plane;
          }
          if (collections > 0) crowded.add(actions);
        } else {
          collectGarbage([plane.root]);
          const squares = Array.from({ length: box.width * box.height }, (_, at) => [
            box.x + (at % box.width),
            box.y + Math.floor(at / box.width),
          ]);
          [plane, cells] = {
            move: () => [
              moved(plane, [region.x, region.y]),
              cells.map(([x, y]) => [x + box.x, y + box.y]),
            ],
            turn: () => [turned(plane), cells.map(([x, y]) => [-1 - y, x])],
            mirror: () => [mirrored(plane), cells.map(([x, y]) => [-1 - x, y])],
            fill: () => [
              union(plane, filled(region)),
              [...cells.filter((cell) => !isIn(cell)), ...squares],
            ],
            clear: () => [difference(plane, filled(region)), cells.filter((cell) => !isIn(cell))],
            crop: () => [cropped(plane, region), cells.filter(isIn)],
            save: () => [parseNodes(makeNodes(plane)), cells],
          }[kind]();
        }
        expect(names(cellsOf(plane))).toEqual(names(cells));
        expect(populationOf(plane)).toBe(BigInt(cells.length));
      }
    }),
    { numRuns: 30 },
  );
  expect(crowded.size).toBeGreaterThan(5);
});

test('one long step that fills the memory many times gives what it does with room to spare', () => {
  const roomy = names(cellsOf(advanced(soup(100, 1), LIFE, 1024n)));
  resetPlanes(0.15);
  expect(names(cellsOf(advanced(soup(100, 1), LIFE, 1024n)))).toEqual(roomy);
});

test('a pattern that outgrows the memory stops with a message', () => {
  resetPlanes(0.1);
  expect(() => advanced(soup(50, 1), parseRule('B34/S34').rule, 5000n)).toThrow(
    'needs more than the 0.1 MB',
  );
});

test.each([
  ['R-pentomino', 1103n, 116n],
  ['Acorn', 5206n, 633n],
  ['Gosper glider gun', 1_000_000n, 166_713n],
  ['Gosper glider gun', 30n * 2n ** 80n, 36n + 5n * 2n ** 80n],
])('the %s at generation %s has %s cells', (name, generation, population) => {
  expect(populationOf(advanced(named(name), LIFE, generation))).toBe(population);
});

test('places stay exact past 2^53', () => {
  const far = 2n ** 70n + 1n;
  const glider = advanced(named('Glider'), LIFE, 4n * far);
  expect(boundsOf(glider)).toEqual({ x: far, y: far, width: 3n, height: 3n });
  expect(rowsOf(boardOfPlane(glider, [far, far], { width: 3, height: 3 }))).toEqual([
    '.A.',
    '..A',
    'AAA',
  ]);
});

test('a run ends at the very generation in which the last cell dies', () => {
  expect([...advance(named('Diehard'), LIFE, 10n ** 9n)].at(-1)).toMatchObject({
    plane: EMPTY_PLANE,
    done: 130n,
  });
});

test.each([1, 3, 4, 6])(
  'blocks of side 2^%i show the share of their squares that is live',
  (zoom) => {
    const plane = moved(soup(90, 2), [-37n, -21n]);
    const shares = new Float32Array(20 * 20);
    for (const [x, y] of cellsOf(plane)) {
      const [column, row] = [(x >> zoom) + 7, (y >> zoom) + 5];
      if (Math.min(column, row) >= 0 && Math.max(column, row) < 20)
        shares[row * 20 + column] += 4 ** -zoom;
    }
    expect(densitiesOf(plane, [-7n, -5n], { width: 20, height: 20 }, zoom)).toEqual(shares);
  },
);
