import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layOut, patternOf } from '../../shared/formats/layout.ts';
import { parsePattern, readPattern } from '../../shared/formats/read.ts';
import { makeRule, parseRule } from '../../shared/formats/rules.ts';
import { makeShareFragment, parseShareFragment } from '../../shared/formats/share.ts';
import { fileText } from '../../shared/formats/sentences.ts';
import { lossIn, makePattern, WRITABLE } from '../../shared/formats/write.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { LIFE, P2LIFE } from '../../shared/life/rule.ts';
import { movedOnto } from '../../shared/life/runs.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { boardOf, randomRows } from '../support/reference.ts';

const GLIDER = ['.A.', '..A', 'AAA'];
const GLIDERS = [
  ['course', '5 6\n0 1\n1 2\n2 0\n2 1\n2 2\n2 2\n'],
  ['course', 'Homework 3\n\nrow;col\n5 x 6\n(0, 1)\n1\t2\n[2;0]\n"2","1",,\n 2.0  2 # last'],
  ['rle', '#N Glider\n#C café\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\nignored 99z'],
  ['rle', 'Code: Select all\n  x=1,y=1\n$ b o $ 2\nbo $3o'],
  ['rle', 'bo$2bo$3o!'],
  ['rle', 'X = 3, Y = 3, RULE = LIFE\nBO$2BO$3O!'],
  ['rle', 'x = 3, y = 3\n.x$2.y$3A!'],
  ['rle', 'x = 4, y = 3, rule = LifeHistory\nBAD$F.C$ACEB!'],
  ['plaintext', '!Name: Glider\n!\n.O\n..O\n! between\nOOO\n'],
  ['plaintext', 'A glider\n  .o.  \n  ..o\n  ooo'],
  ['life105', '#Life 1.05\n#D two blocks\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n'],
  ['life106', '#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n'],
  [
    'macrocell',
    '[M2] (test)\n#R B3/S23\n#G 5\n$$$$$$$.......*$\n$.....$\n$......**$\n*$*$\n5 0 0 0 0\n4 1 0 3 4\n',
  ],
];

describe('reading', () => {
  test.each(GLIDERS)('a %s glider is told by its content (%#)', (format, text) => {
    const pattern = parsePattern(text);
    expect([pattern.format, rowsOf(pattern.board), pattern.rule]).toEqual([format, GLIDER, LIFE]);
  });

  test.each([
    ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
    ['a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['gzip', (text) => gzipSync(text)],
  ])('every format reads the same with %s', async (_, save) => {
    for (const [, text] of GLIDERS)
      expect(await readPattern(save(text))).toEqual(parsePattern(text));
  });

  test('a file in Latin-1 loses only the accented letters of its comments', async () => {
    for (const [, text] of GLIDERS) {
      expect(await readPattern(Buffer.from(text, 'latin1'))).toEqual(
        parsePattern(text.replace('é', '\ufffd')),
      );
    }
  });

  test('a course file gives rows before columns, and its own grid', () => {
    expect(rowsOf(layOut(parsePattern('2 4\n1 3\n0 1')))).toEqual(['.A..', '...A']);
  });

  test.each(['3o3$3o!', 'x = 3, y = 4\n3o3$3o!', 'OOO\n\n\nOOO'])(
    '%j is six cells, on rows 0 and 3',
    (text) => {
      expect(rowsOf(parsePattern(text).board)).toEqual(['AAA', '...', '...', 'AAA']);
    },
  );

  test('notes are kept, and two sides', () => {
    const pattern = parsePattern(
      '#N Pair\n#O Nobody\n#C one\n#D two\nx = 3, y = 1, rule = P2life\nA.B!',
    );
    expect(pattern).toMatchObject({
      name: 'Pair',
      author: 'Nobody',
      comments: ['one', 'two'],
      rule: P2LIFE,
    });
    expect(rowsOf(pattern.board)).toEqual(['A.B']);
  });

  test('on a named grid a pattern is centred, unless it gives its position', () => {
    const text = 'x = 1, y = 1, rule = B3/S23:T5,3\no!';
    expect(parsePattern(text).grid).toEqual({ width: 5, height: 3, edges: 'wrap', at: [2, 1] });
    expect(parsePattern(`#CXRLE Pos=-2,1\n${text}`).grid.at).toEqual([0, 2]);
  });

  test.each([
    ...['B3/S23', 'b3s23', 'S23/B3', '23/3', 'Life', ''].map((text) => [text, 'B3/S23']),
    ['B2/S', 'B2/S'],
    ['/2', 'B2/S'],
    ['B234', 'B234/S'],
    ['23/36:T8', 'B36/S23:T8,8'],
    ['p2life:p4,9', 'P2life:P4,9'],
  ])('the rule %j is %s', (text, canonical) => {
    const { rule, grid } = parseRule(text);
    expect(makeRule(rule, grid)).toBe(canonical);
  });

  test.each([
    ['hello world', 'Line 1: "hello world" is not the start of a pattern'],
    ['\n\n', 'The file is empty'],
    ['4 4\n1 1\n4 0', 'Line 3: Row 4, column 0 is outside the grid'],
    ['4 4\n1 1 1', 'Line 2: "1 1 1" is not a cell'],
    ['4 4\n1.5 1', 'Line 2: "1.5 1" is not a cell'],
    ['9\n5 5\n1 1', 'Line 1: "9" is not the grid\'s size'],
    ['0 4', 'both must be at least 1'],
    ['x = 3\n3o!', 'Line 1: "x = 3" is not a header'],
    ['x = 3, y = 1\n\no%o!', 'Line 3: "%" in "o%o" is not RLE'],
    ['x = 3, y = 1\nAB!', 'put "rule = P2life" in the header'],
    ['x = 3, y = 1\nxA!', 'is not RLE'],
    ['x = 3, y = 1, rule = WireWorld\no!', 'Line 1: The rule "WireWorld" is not supported'],
    ['x = 3, y = 1, rule = B2-a/S12\no!', 'The rule "B2-a/S12" is not supported'],
    ['x = 3, y = 1, rule = B03/S23\no!', 'has B0'],
    ['x = 3, y = 1, rule = B3/S23:K10*,10\no!', 'is a Klein bottle'],
    ['x = 9, y = 1, rule = B3/S23:T8\n9o!', 'needs a grid of at least 9×1'],
    ['.O.\n.0O\n', 'Line 2: "0" in ".0O" is not a cell'],
    ['.0.\n..O\nOOO', 'Line 1: "0" in ".0." is not a cell'],
    [' O\n  O\nOOO', 'Line 2: The rows are indented unevenly'],
    ['#Life 1.06\n1 two', 'Line 2: "1 two" is not a cell'],
    ['[M2]\n*$\n4 1 0 0 2', 'Line 3: Node 2 is not an earlier node'],
  ])('%j is refused with its cause', (text, message) => {
    expect(() => parsePattern(text)).toThrow(message);
  });
});

describe('limits', () => {
  const solid = [
    '[M2]',
    '********$'.repeat(8),
    ...Array.from({ length: 30 }, (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}`),
  ];

  test.each([
    ['999999999o!', 'The pattern is 999999999×1, and the limit is 8192'],
    ['o999999999$o!', 'the limit is 8192'],
    [`${'9'.repeat(400)}bo!`, 'far larger than any grid'],
    ['99999999 99999999', 'The grid is 99999999×99999999'],
    ['x = 1, y = 1, rule = B3/S23:T99999\no!', 'The grid is 99999×99999'],
    ['#Life 1.06\n0 0\n-5000000000 0', 'the limit is 8192'],
    [solid.join('\n'), 'The pattern is 8589934592×8589934592'],
  ])('an outsize pattern is refused (%#)', (text, message) => {
    expect(() => parsePattern(text)).toThrow(message);
  });

  test('a gzip file that unpacks hugely is refused, even if it lies about its size', async () => {
    const bomb = gzipSync(Buffer.alloc(70 * 2 ** 20, 'b'), { level: 1 });
    await expect(readPattern(bomb)).rejects.toThrow(
      'Unpacked, the file is larger than the limit of 66 MB.',
    );
    bomb.writeUInt32LE(10, bomb.length - 4);
    await expect(readPattern(bomb)).rejects.toThrow('Unpacked, the file is larger');
    await expect(readPattern(gzipSync('bo$2bo$3o!').subarray(0, 22))).rejects.toThrow(
      'damaged or cut short',
    );
  });
});

const boards = (marks) =>
  fc
    .tuple(
      fc.constantFrom(1, 2, 31, 32, 33, 65, 150),
      fc.integer({ min: 1, max: 12 }),
      fc.nat(),
      fc.constantFrom(0, 0.02, 0.5, 1),
    )
    .map((choices) => boardOf(randomRows(...choices, marks)));

describe('writing', () => {
  test.each(WRITABLE)('%s gives back the same cells', (format) => {
    fc.assert(
      fc.property(
        boards('A'),
        fc.boolean(),
        fc.string({ unit: 'binary' }),
        (board, gridded, comment) => {
          const whole = patternOf(board, LIFE, 'dead');
          const pattern = {
            ...whole,
            grid: gridded ? whole.grid : null,
            comments: [comment, `${comment}\n3o!`],
          };
          const read = parsePattern(makePattern(format, pattern));
          expect([read.format, read.board]).toEqual([format, pattern.board]);
          if (gridded && ['rle', 'course', 'macrocell'].includes(format))
            expect(layOut(read)).toEqual(board);
        },
      ),
    );
  });

  test('RLE and share links keep two sides, the rule and the grid, in lines of at most 70', async () => {
    await fc.assert(
      fc.asyncProperty(boards('AB'), fc.constantFrom('dead', 'wrap'), async (board, edges) => {
        const pattern = patternOf(board, P2LIFE, edges);
        const text = makePattern('rle', {
          ...pattern,
          comments: ['word '.repeat(40), 'x'.repeat(200)],
        });
        expect(
          text.split('\n').filter((line) => line.length > 70 || /^[^x].*\d$/.test(line)),
        ).toEqual([]);
        expect(layOut(parsePattern(text))).toEqual(board);
        expect(await parseShareFragment(await makeShareFragment(pattern))).toMatchObject(pattern);
      }),
      { numRuns: 40 },
    );
  });

  test('a format says what it leaves out, and refuses to lose a side', () => {
    expect(
      fileText(lossIn('plaintext', parsePattern('x = 1, y = 1, rule = B36/S23:P9\no!'))),
    ).toContain('the rule B36/S23, and the 9×9 grid');
    expect(() => makePattern('course', patternOf(boardOf(['AB']), P2LIFE, 'dead'))).toThrow(
      'Only RLE can hold cells of two sides.',
    );
  });

  test('a board moved onto another keeps exactly the cells that land on it', () => {
    const offset = fc.integer({ min: -70, max: 70 });
    fc.assert(
      fc.property(
        boards('AB'),
        fc.integer({ min: 1, max: 99 }),
        offset,
        fc.integer({ min: -5, max: 5 }),
        (board, width, dx, dy) => {
          const from = rowsOf(board);
          const rows = Array.from({ length: 9 }, (_, y) =>
            Array.from({ length: width }, (_, x) => from[y - dy]?.[x - dx] ?? '.').join(''),
          );
          expect(movedOnto({ width, height: 9 }, board, [dx, dy])).toEqual(boardOf(rows));
        },
      ),
    );
  });
});

test('mangled input gives a pattern or a clear refusal', async () => {
  const scrap = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc
      .constantFrom(
        '\n',
        '$',
        '!',
        '#',
        '-',
        '0',
        '99999999999999999999',
        '4000',
        '#R ',
        '#P',
        ':T',
        'x=',
        ' ',
        '.',
        '1e9',
      )
      .map((text) => Buffer.from(text)),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), scrap), { minLength: 1, maxLength: 4 });
  const sources = fc.constantFrom(
    ...GLIDERS.map(([, text]) => Buffer.from(text)),
    gzipSync(GLIDERS[2][1]),
  );
  await fc.assert(
    fc.asyncProperty(sources, edits, async (source, changes) => {
      const bytes = changes.reduce((whole, [place, cut, insert]) => {
        const at = place % (whole.length + 1);
        return Buffer.concat([whole.subarray(0, at), insert, whole.subarray(at + cut)]);
      }, source);
      const outcome = await readPattern(bytes).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Refusal);
      else if (!outcome.large)
        expect(parsePattern(makePattern('rle', outcome)).board.width).toBe(outcome.board.width);
    }),
    { numRuns: 5000 },
  );
});
