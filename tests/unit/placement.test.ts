import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCoordinates } from '../../shared/formats/coordinates.ts';
import { cellsOf, sideAt } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { fillAtRandom } from '../../shared/match/fill.ts';
import { draftFault, isLegal, makeTurn, withPlacements } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { flipped, lineBetween, rotated } from '../../shared/patterns/shape.ts';
import { boardOf, randomRows } from '../support/reference.ts';

const settings = parseSettings({ cells: 3, rounds: 2 });
const start = emptyPosition(settings);

test.each([
  [
    [
      [22, 31],
      [0, 0],
    ],
    null,
  ],
  [[[23, 0]], '(23,0) is outside your home zone (columns 0 to 22).'],
  [[[-1, 0]], '(-1,0) is off the board: x runs from 0 to 47 and y from 0 to 31.'],
  [[[0, 32]], '(0,32) is off the board: x runs from 0 to 47 and y from 0 to 31.'],
  [
    [
      [1, 1],
      [1, 1],
    ],
    '(1,1) is listed twice.',
  ],
  [
    [
      [0, 0],
      [1, 0],
      [2, 0],
      [3, 0],
    ],
    'That makes 4 cells, and your budget is 3.',
  ],
])('the opening %j has the fault %s', (cells, fault) => {
  expect(draftFault(makeTurn(settings, start, 'blue'), cells)).toBe(fault);
});

test('later rounds reach three king moves from a live cell, onto empty squares only', () => {
  const position = withPlacements(start, {
    blue: [[30, 1]],
    orange: [
      [31, 1],
      [5, 5],
    ],
  });
  const turn = makeTurn(settings, position, 'blue');
  expect(
    [
      [33, 4],
      [27, 0],
      [0, 20],
    ].map((cell) => isLegal(turn, cell)),
  ).toEqual([true, true, true]);
  expect(
    [
      [34, 1],
      [30, 5],
      [30, 1],
      [31, 1],
      [5, 5],
      [30, 31],
    ].filter((cell) => isLegal(turn, cell)),
  ).toEqual([]);
  expect(isLegal(makeTurn({ ...settings, edges: 'wrap' }, position, 'blue'), [30, 31])).toBe(true);
  expect(turn.budget).toBe(8);
});

test('the legal squares are those of the plain rule, at any width and over wrapped edges', () => {
  const sizes = fc.record({
    width: fc.constantFrom(8, 31, 32, 33, 64, 70),
    height: fc.constantFrom(8, 13),
    edges: fc.constantFrom('dead', 'wrap'),
  });
  fc.assert(
    fc.property(sizes, fc.nat(), (choices, seed) => {
      const { width, height, edges } = choices;
      const rows = randomRows(width, height, seed, 0.03);
      const position = { ...emptyPosition(choices), round: 1, board: boardOf(rows) };
      const apart = (a, b, span) =>
        Math.min(Math.abs(a - b), edges === 'wrap' ? span - Math.abs(a - b) : span);
      const near = (x, y) =>
        cellsOf(position.board, 'orange').some(
          (cell) => apart(cell[0], x, width) <= 3 && apart(cell[1], y, height) <= 3,
        );
      const expected = rows.map((row, y) =>
        row.replace(/./g, (mark, x) =>
          mark === '.' && (x >= width - Math.floor((width - 2) / 2) || near(x, y)) ? 'B' : '.',
        ),
      );
      expect(makeTurn(parseSettings(choices), position, 'orange').legal).toEqual(boardOf(expected));
    }),
    { numRuns: 60 },
  );
});

test('a square that both choose stays empty and unclaimed', () => {
  const { board, territory } = withPlacements(start, {
    blue: [
      [24, 3],
      [2, 2],
    ],
    orange: [[24, 3]],
  });
  expect([sideAt(board, 24, 3), sideAt(territory, 24, 3), sideAt(territory, 2, 2)]).toEqual([
    null,
    null,
    'blue',
  ]);
});

test('a random fill keeps the draft and spends the whole budget legally, even on a full zone', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 24 }), fc.nat(), (cells, seed) => {
      const small = parseSettings({ width: 8, height: 8, cells });
      const turn = makeTurn(small, emptyPosition(small), 'orange');
      const filled = fillAtRandom(turn, [[7, 7]], seededRandom(seed));
      expect([filled.length, filled[0], draftFault(turn, filled)]).toEqual([cells, [7, 7], null]);
    }),
  );
});

test('shapes turn clockwise, mirror, and join up', () => {
  expect(
    rotated([
      [0, 0],
      [1, 0],
      [0, 2],
    ]),
  ).toEqual([
    [2, 0],
    [2, 1],
    [0, 0],
  ]);
  expect(
    flipped([
      [0, 0],
      [2, 1],
    ]),
  ).toEqual([
    [2, 0],
    [0, 1],
  ]);
  expect(lineBetween([0, 0], [3, 1])).toEqual([
    [0, 0],
    [1, 0],
    [2, 1],
    [3, 1],
  ]);
});

test.each([
  '3,4 15,6',
  '(3,4) (15,6)',
  '(3, 4),(15, 6),',
  '3 4\r\n15 6\n',
  '[3,4];[15,6]',
  '3,4, 15,6',
  '(3,4)(15,6)',
])('the typed list %j is two cells', (text) => {
  expect(parseCoordinates(text).map(({ cell }) => cell)).toEqual([
    [3, 4],
    [15, 6],
  ]);
});

test.each([
  ['(1,2) (3,x) (5,6)', '(3,x)'],
  ['1,2 3.5,4', '3.5,4'],
  ['1,2 3,4,5', '3,4,5'],
  ['1,2 (3,4', '(3,4'],
  ['1,2 7', '7'],
])('the typed list %j is refused at %j', (text, bad) => {
  const start = text.indexOf(bad);
  expect(() => parseCoordinates(text)).toThrow(
    expect.objectContaining({
      start,
      end: start + bad.length,
      message: expect.stringContaining(`Entry 2, "${bad}"`),
    }),
  );
});
