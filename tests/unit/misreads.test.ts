import { describe, expect, test } from 'vitest';
import { parseCoordinates } from '../../shared/formats/coordinates.ts';
import { layOut, patternOf } from '../../shared/formats/layout.ts';
import { populationOfPattern } from '../../shared/formats/planes.ts';
import { parseAnyPattern, parsePattern } from '../../shared/formats/read.ts';
import { makeRule } from '../../shared/formats/rules.ts';
import { makePattern } from '../../shared/formats/write.ts';
import { makeBoard, rowsOf, sameBoard } from '../../shared/life/board.ts';
import { LIFE } from '../../shared/life/rule.ts';

const GLIDER = ['.A.', '..A', 'AAA'];
const gridOf = (text) => rowsOf(layOut(parsePattern(text)));

describe("a course file's size and order", () => {
  test.each([
    'Dimensions: 2 4\n1 3\n0 1',
    'Grid size = 2x4\n1 3\n0 1',
    'rows=2, cols=4\n1 3\n0 1',
    '4 columns, 2 rows\n1 3\n0 1',
    'Width: 4\nHeight: 2\n1 3\n0 1',
    'Size (width x height): 4 x 2\n1 3\n0 1',
    'column,row\n4,2\n3,1\n1,0',
    '"Col_index";"Row_index"\n4;2\n3;1\n1;0',
    'x\ty\n4\t2\n3\t1\n1\t0',
    '# col row\n4 2\n3 1\n1 0',
    'Homework 3\nrow,column\n2,4\n1,3\n0,1',
    'A column and a row, 2024-01-05\n2 4\n1 3\n0 1',
  ])('%j is read as it is meant', (text) => {
    expect(gridOf(text)).toEqual(['.A..', '...A']);
  });

  test.each([
    'NaN,8',
    '8,NaN',
    'NaN NaN',
    'null 8',
    '#N/A,8',
    '#REF!,#REF!',
    'ten,8',
    '8,',
    '8.5,8',
    'Size: 8',
    'Rows: 8',
    'Field 8 by 8',
    'Homework 3, problem 2',
    '8 8 5',
    '1O 8',
    'Size: -8 8',
  ])('a first line of %j is refused, and the first cell is not taken for the size', (line) => {
    expect(() => parsePattern(`${line}\n5 5\n1 1`)).toThrow(/^Line 1: /);
  });

  test.each([
    ['4 4\n2\n1 1\n2 2', /^Line 2: .* a count of the cells/],
    ['2\n1 1\n2 2', /^Line 1: .* a count of the cells/],
    ['row,column,note\n6,8,seen\n2,2,seen', /^Line 2: .* a third column/],
    ['4 4\n#N/A,2', /^Line 2: /],
  ])('%j is refused as what it is', (text, message) => {
    expect(() => parsePattern(text)).toThrow(message);
  });
});

describe('a picture of a grid', () => {
  test.each([
    '##..\n.#..\n....',
    '1100\n0100\n0000',
    '1,1,0,0\n0,1,0,0\n0,0,0,0',
    '[[1, 1, 0, 0],\n [0, 1, 0, 0],\n [0, 0, 0, 0]]',
    '3 4\n1 1 0 0\n0 1 0 0\n0 0 0 0',
    '4 3\nXX--\n-X--\n----',
    'My grid\n-------\n3\n4\n* * . .\n. * . .\n. . . .',
    'Generation 1:\n3 4\n**..\n.*..\n....\n\nGeneration 2:\n3 4\n**..\n**..\n....',
    '3\n4\nOO..\n.O..\n....',
    'Generation = 0, Population = 3\n++--\n-+--\n----\n\nGeneration = 1, Population = 4\n++--\n++--\n----\n\n',
    '##..\n\n.#..\n\n....',
  ])('%j is the whole grid', (text) => {
    expect(gridOf(text)).toEqual(['AA..', '.A..', '....']);
  });

  test('a size of 10 on a line of its own is not a row', () => {
    expect(gridOf(`10\n10\n${'0000000001\n'.repeat(10)}`)).toEqual(Array(10).fill('.........A'));
  });

  test('a banner of # above plaintext is still a comment', () => {
    expect(rowsOf(parsePattern('######\n# Glider\n######\n.O.\n..O\nOOO').board)).toEqual(GLIDER);
  });

  test.each([
    ['3 5\n0110\n0100\n0000', 'Line 1: The size is 3 by 5, but the picture has 3 rows of 4.'],
    ['0110\n010\n0000', 'Line 2: This row has 3 squares'],
    ['##..\n#?..\n#...\n....', 'Line 2: "#?.." is not a row of this picture'],
    ['#...\n.O..\n.O..', 'Line 1: "#..." looks like a row'],
  ])('%j is refused', (text, message) => {
    expect(() => parsePattern(text)).toThrow(message);
  });

  test('a second picture is left out with a warning', () => {
    expect(parsePattern('#.\n.#\n\n..\n##').warnings).toEqual([
      { key: 'picture-ends-early', line: 4 },
    ]);
  });
});

test.each([
  ['x = 3, y = 3, rule = B3/S23:P30,30\nb2o$2o$bo!', [14, 14]],
  ['x = 3, y = 3, rule = B3/S23:P31,31\nb2o$2o$bo!', [14, 14]],
  ['x = 8, y = 6, rule = B3/S23:P31,30\n$2b2o!', [13, 13]],
  ['[M2]\n#R B3/S23:P30,31\n.*$\n4 0 0 0 1', [16, 16]],
])('%j lies where Golly puts it', (text, at) => {
  expect(parsePattern(text).grid.at).toEqual(at);
});

test.each([
  ['x = 3, y = 9\nbo$2bo$3o', ['rle-unterminated']],
  ['x = 3, y = 9\nbo$2bo$3o$12', ['rle-unterminated']],
  ['x = 3, y = 3\nbo$2bo$3o!\n\n#N Block\nx = 2, y = 2\n2o$2o!', ['second-pattern']],
  ['bo$2bo$3o!\n2o$2o!', ['second-pattern']],
  ['x = 3, y = 3\nbo$2bo$3o\nx = 2, y = 2\n2o$2o!', ['rle-unterminated', 'second-pattern']],
  ['x = 3, y = 3\nbo$2bo$3o2!', []],
  ['x = 3, y = 3\nbo$\n#C Look!\n2bo$3o!\nFound in 1970!', []],
])('%j is a glider, with warnings of %j', (text, keys) => {
  const { board, warnings = [] } = parsePattern(text);
  expect([rowsOf(board), warnings]).toEqual([GLIDER, keys.map((key) => ({ key }))]);
});

test.each([
  ['[code]x = 3, y = 3, rule = B36/S23\nbo$2bo$3o![/code]', 'B36/S23'],
  ['See this:\n```rle\nbo$2bo$3o!\n```\nNice, no?', 'B3/S23'],
  ['Try `bo$2bo$3o!` here', 'B3/S23'],
  ['> > x = 3, y = 3, rule = B2/S\n> > bo$2bo$\n> > 3o!', 'B2/S'],
  ['<pre><code>x = 3, y = 3<br>bo$2bo$3o!</code></pre>', 'B3/S23'],
  ['"x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!"', 'B36/S23'],
  ['#N Glider #C Small x = 3, y = 3, rule = B36/S23 bo$2bo$ 3o!', 'B36/S23'],
  ['Code: Select all x = 3, y = 3 bo$2bo$3o!', 'B3/S23'],
  ['x = 3, y = 3, rule = HighLife\nbo$2bo$3o!', 'B36/S23'],
  ['x = 3, y = 3, rule = Day & Night\nbo$2bo$3o!', 'B3678/S34678'],
  ['x = 3, y = 3, rule = LifeSuper\nNMB$2.pA$AWO!', 'B3/S23'],
  ['x = 3, y = 3, rule = B36/S23History\nDC$2BA$3E!', 'B36/S23'],
  ['xq4_456', 'B3/S23'],
  ['https://catagolue.example/object/xq4_456/b36s23', 'B36/S23'],
])('%j opens as a glider under %s', (text, rule) => {
  const pattern = parsePattern(text);
  expect([rowsOf(pattern.board), makeRule(pattern.rule)]).toEqual([GLIDER, rule]);
});

test.each([
  ['#MCell 4.20\n#GAME Life\n#L .A$..A$3A', 'an MCell file'],
  ['@RULE Mine\n@TABLE\nn_states:3', 'a rule table'],
  ['x = 1, y = 1, rule = 345/2/4\nA!', 'more than two states'],
  ['x = 1, y = 1, rule = B2/S34H\no!', 'other neighbours'],
  ['x = 1, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM\no!', 'Larger than Life'],
])('%j is refused by name', (text, name) => {
  expect(() => parsePattern(text)).toThrow(name);
});

test('the largest grid, written as plaintext, is read back', () => {
  const board = makeBoard({ width: 8192, height: 8192 });
  for (let y = 0; y < 8192; y++) board.blue[y * board.stride + (y % 2) * 255] = -1;
  expect(
    sameBoard(parsePattern(makePattern('plaintext', patternOf(board, LIFE, 'dead'))).board, board),
  ).toBe(true);
});

describe('a pattern larger than any grid', () => {
  const solid = [
    '[M2]',
    '********$'.repeat(8),
    ...Array.from({ length: 60 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}`),
  ].join('\n');

  test('is counted and written without being expanded', () => {
    const again = parseAnyPattern(makePattern('macrocell', parseAnyPattern(solid)));
    expect([again.large.width, populationOfPattern(again)]).toEqual([2n ** 63n, 2n ** 126n]);
  });

  test.each(['rle', 'plaintext', 'life106', 'course'])(
    'is refused by %s if that cannot hold it',
    (format) => {
      expect(() => makePattern(format, parseAnyPattern(solid))).toThrow('Use macrocell.');
    },
  );

  test('goes from RLE to macrocell and back', () => {
    const text = 'x = 5000000020, y = 70001, rule = B36/S23\nb20o70000$o5000000000b19o!\n';
    expect(
      makePattern('rle', parseAnyPattern(makePattern('macrocell', parseAnyPattern(text)))),
    ).toBe(text);
  });
});

test.each([
  '[(1,1),(1,2)]',
  '[[1, 1], [1, 2]]',
  '{(1, 1), (1, 2)}',
  '((1,1),(1,2))',
  '(1,1),(1,2)',
  '[1,1] [1,2]',
])('%j is two typed cells', (text) => {
  expect(parseCoordinates(text).map(({ cell }) => cell)).toEqual([
    [1, 1],
    [1, 2],
  ]);
});
