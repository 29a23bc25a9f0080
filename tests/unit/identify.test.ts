import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../shared/formats/layout.ts';
import { parseAnyPattern, parsePattern } from '../../shared/formats/read.ts';
import { cellsIn, colonyOf, Stepper } from '../../shared/identify/colony.ts';
import { identify } from '../../shared/identify/identify.ts';
import { describeIdentification, NAMED_APGCODES } from '../../shared/identify/sentences.ts';
import { bySide, cellsOf, makeBoard, rowsOf } from '../../shared/life/board.ts';
import { runOpen } from '../../shared/life/open-run.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { LIFE, P2LIFE } from '../../shared/life/rule.ts';
import { movedOnto } from '../../shared/life/runs.ts';
import { LIBRARY } from '../../shared/patterns/library.ts';
import { makeSoup } from '../../shared/patterns/soup.ts';
import { advanced } from '../../shared/plane/advance.ts';
import { planeOfBoard } from '../../shared/plane/boards.ts';
import { moved } from '../../shared/plane/editing.ts';
import { EMPTY_PLANE, populationOf } from '../../shared/plane/plane.ts';
import { p2lifeStep } from '../support/reference.ts';

function resultOf(subject, mostWork?) {
  for (const steps = identify(subject, mostWork); ;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

const ofBoard = (board, rule, seed?) =>
  resultOf({ cells: bySide((side) => planeOfBoard(board, side)), rule, seed });
const ofText = (text) => ofBoard(layOut(parsePattern(text)), parsePattern(text).rule);
const said = (text) => describeIdentification(ofText(text));

test('the R-pentomino has the lifespan and the census that are known for it', () => {
  expect(said('b2o$2o$bo!')).toBe(
    'It settles after 1,103 generations. What is left is 8 blocks, 6 gliders, 4 beehives, 4 blinkers, a boat, a loaf and a ship.',
  );
});

test.for(LIBRARY)('$name is what the library says', ({ kind, generations, rle }) => {
  const found = ofText(rle);
  const expected = {
    gun: { kind: 'gun', gunPeriod: generations, fires: [{ apgcode: 'xq4_153' }] },
    methuselah: { kind: 'settles', lifespan: generations },
    collision: { kind: 'settles', lifespan: generations, hasTwoColours: true },
  }[kind] ?? { kind, period: generations };
  expect(found).toMatchObject({ ...expected, usedCoin: false });
  if (kind === 'collision') expect(describeIdentification(found)).toMatch(/(Blue|Orange) wins/);
});

test.for(LIBRARY.filter(({ rle, kind }) => rle.includes('P2life') && kind !== 'collision'))(
  '$name repeats by the plain rules, and needs both of its colours',
  ({ rle, generations }) => {
    const start = rowsOf(layOut(parsePattern(rle)));
    const repeats = (rows) =>
      String(
        Array.from({ length: generations }).reduce(
          (last, _, at) => p2lifeStep(last, 'dead', 0, at),
          rows,
        ),
      ) === String(rows);
    const changed = (from, to) => start.map((row) => row.replaceAll(from, to));
    expect(repeats(start)).toBe(true);
    expect(repeats(changed('B', 'A'))).toBe(false);
    expect(repeats(changed('A', '.')) && repeats(changed('B', '.'))).toBe(false);
  },
);

test('a spaceship has its move, its speed and its apgcode', () => {
  expect(ofText('bo$2bo$3o!')).toMatchObject({ move: [1, 1], speed: 'c/4' });
  expect(ofText(LIBRARY.find(({ name }) => name === 'Loafer').rle)).toMatchObject({
    speed: 'c/7',
    apgcode: 'xq7_3nw17862z6952',
  });
});

test.for(NAMED_APGCODES)('%s is the canonical code of its object', (apgcode) => {
  expect(ofText(apgcode).apgcode).toBe(apgcode);
});

test('a glider that will hit a distant block has not settled until it has', () => {
  expect(ofText('bo$2bo$3o300$303b2o$303b2o!').lifespan).toBeGreaterThan(1100);
  expect(said('bo$2bo$3o$40b2o$40b2o!')).toBe(
    'It has settled already. What is left is a block and a glider.',
  );
});

test('a gun whose gliders end in a distant eater settles, as an oscillator', () => {
  const gun = LIBRARY.find(({ name }) => name === 'Gosper glider gun').rle.slice(0, -1);
  expect(ofText(`${gun}52$74b2o$74bobo$76bo$76b2o!`)).toMatchObject({
    kind: 'settles',
    census: [{ apgcode: expect.stringMatching(/^xp30_/) }],
  });
});

/** The real limit on work takes several seconds to reach. */
const withLittleWork = (blue) =>
  resultOf({ cells: { blue, orange: EMPTY_PLANE }, rule: LIFE }, 1e6);

test('what grows without being a gun is said to, with how far it was run', () => {
  const puffer = parsePattern('3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!');
  expect(describeIdentification(withLittleWork(planeOfBoard(layOut(puffer))))).toMatch(
    /^It is still growing after [\d,]+ generations, with [\d,]+ cells\.$/,
  );
});

test('a small file whose first generation is beyond the limit is answered all the same', () => {
  const random = seededRandom(1);
  const below = (limit) => Math.floor(random() * limit);
  const row = () => Array.from({ length: 8 }, () => '.*'[below(2)]).join('');
  const lines = Array.from({ length: 200 }, () => `${Array.from({ length: 8 }, row).join('$')}$`);
  for (let level = 4; level < 104; level++)
    for (let count = 0; count < 200; count++)
      lines.push([level, ...[0, 1, 2, 3].map(() => (level - 4) * 200 + 1 + below(200))].join(' '));
  const blue = parseAnyPattern(['[M2]', ...lines].join('\n')).large.plane();
  expect(withLittleWork(blue)).toMatchObject({ kind: 'unsettled', generations: 0 });
});

const soups = (rule) =>
  fc.nat().map((seed) => makeSoup({ width: 7, height: 7 }, 0.5, rule, seededRandom(seed)));

test('a colony steps as the plain rules do, coin and all', () => {
  fc.assert(
    fc.property(soups(P2LIFE), fc.nat(), (soup, seed) => {
      const board = movedOnto({ width: 9, height: 9 }, soup, [1, 1]);
      const next = new Stepper(P2LIFE, seed).step(
        colonyOf(bySide((side) => cellsOf(board, side))),
        5,
      );
      expect(rowsOf(makeBoard(board, cellsIn(next)))).toEqual(
        p2lifeStep(rowsOf(board), 'dead', seed, 5),
      );
    }),
  );
});

test('a soup’s census accounts for its population long after', () => {
  fc.assert(
    fc.property(soups(LIFE), (soup) => {
      const found = ofBoard(soup, LIFE);
      fc.pre(found.kind === 'settles');
      const later = (generations) =>
        populationOf(advanced(planeOfBoard(soup), LIFE, BigInt(generations)));
      expect(later(found.lifespan + 6_000_000)).toBe(later(found.lifespan));
    }),
    { numRuns: 25 },
  );
});

test('a run on a growing grid ends as HashLife’s does', () => {
  fc.assert(
    fc.property(soups(LIFE), fc.nat(4000), (soup, generations) => {
      const { board, move } = runOpen(soup, LIFE, generations).cells();
      expect(moved(planeOfBoard(board), move.map(BigInt))).toEqual(
        advanced(planeOfBoard(soup), LIFE, BigInt(generations)),
      );
    }),
    { numRuns: 25 },
  );
});
