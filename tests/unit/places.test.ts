// What a file says besides its cells: where they are, when, and in what order its header says so.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, patternOf } from '../../shared/formats/layout.ts';
import { planeOfPattern } from '../../shared/formats/planes.ts';
import { parseAnyPattern, parsePattern } from '../../shared/formats/read.ts';
import { makeRule } from '../../shared/formats/rules.ts';
import { lossIn, makePattern, WRITABLE } from '../../shared/formats/write.ts';
import { cellsOf, rowsOf } from '../../shared/life/board.ts';
import { populationOf } from '../../shared/plane/plane.ts';

const GLIDER = ['.A.', '..A', 'AAA'];

test.for([
  'rule = B36/S23, x = 3, y = 3',
  'y=3;rule=B36/S23;x=3',
  'x = 3, y = 3, rule = B36/S23, color = 255',
  'rule = HighLife\nx = 3, y = 3',
])('the header %j gives its rule', (header) => {
  const { rule, board, comments } = parsePattern(`${header}\nbo$2bo$3o!`);
  expect([makeRule(rule), rowsOf(board), comments]).toEqual(['B36/S23', GLIDER, []]);
});

test('a macrocell file may go down to single cells, of two states or of a History rule', () => {
  const file = (rule, on, off) =>
    `[M2]\n#R ${rule}\n1 ${off} ${on} 0 0\n1 0 0 ${on} 0\n1 ${on} ${on} 0 0\n1 ${on} 0 0 0\n2 1 2 3 4\n`;
  expect(rowsOf(parsePattern(file('B3/S23', 1, 0)).board)).toEqual(GLIDER);
  expect(rowsOf(parsePattern(file('LifeHistory', 3, 2)).board)).toEqual(GLIDER);
  expect(() => parsePattern(file('B3/S23', 1, 2))).toThrow('A cell has the state 2');
});

test('a small picture under a board’s size lies in its middle, or where a second pair says', () => {
  const picture = '.*\n..*\n***\n';
  expect(parsePattern(`# Glider\n61 41\n${picture}`).grid).toEqual({
    width: 61,
    height: 41,
    edges: 'dead',
    at: [29, 19],
  });
  expect(cellsOf(layOut(parsePattern(`61 41\n10 5\n${picture}`)), 'blue')[0]).toEqual([11, 5]);
  expect(() => parsePattern(`4 3\n${picture}`)).toThrow('3 rows');
});

test('a run of cells up to the documented limit is read', () => {
  expect(populationOf(planeOfPattern(parseAnyPattern('8000100o!')))).toBe(8_000_100n);
  expect(() => planeOfPattern(parseAnyPattern('16000100o!'))).toThrow();
});

test('a format names a loss if and only if the pattern does not come back from it', () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const index = fc.oneof(fc.bigInt(-200n, 200n), fc.constant(-(10n ** 30n)));
  const extras = fc.record({
    name: maybe(fc.constant('Glider v1.25')),
    generation: maybe(fc.bigInt(1n, 10n ** 30n)),
    seed: maybe(fc.integer({ min: 1, max: 2 ** 32 - 1 })),
  });
  const onPlane = fc.tuple(index, index).filter((point) => point.some(Boolean));
  const place = fc.oneof(maybe(onPlane), fc.constantFrom('dead', 'wrap'));
  const facts = ({ board, rule, grid, position, name, generation, seed }) => ({
    rows: rowsOf(board),
    rule,
    grid,
    position,
    name,
    generation,
    seed,
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...WRITABLE),
      fc.constantFrom('Life', 'HighLife'),
      place,
      extras,
      (format, rule, where, more) => {
        const bare = parsePattern(`x = 3, y = 3, rule = ${rule}\nbo$2bo$3o!`);
        const placed =
          typeof where === 'string'
            ? patternOf(layOut(bare), bare.rule, where)
            : { ...bare, position: where };
        const pattern = { ...placed, ...more };
        const back = expect(facts(parsePattern(makePattern(format, pattern))));
        (lossIn(format, pattern) ? back.not : back).toEqual(facts(pattern));
      },
    ),
    { numRuns: 600 },
  );
});
