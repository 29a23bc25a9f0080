import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePattern } from '../../shared/formats/read.ts';
import { readPlainRle } from '../../shared/formats/rle-plain.ts';
import { countCells } from '../../shared/life/board.ts';

function outcomeOf(text) {
  try {
    return parsePattern(text);
  } catch (error) {
    return error.message;
  }
}

test('the quick reader of RLE gives what the full one does, or leaves the file to it', () => {
  const token = fc.oneof(
    { weight: 30, arbitrary: fc.constantFrom('b', 'o', '2b', '3o', '7o', '$', '\n') },
    { weight: 3, arbitrary: fc.constantFrom('31o', '32o', '33o', '29b', '2$', '1\n2o', '!') },
    {
      weight: 1,
      arbitrary: fc.constantFrom('0o', '0$', '4', 'A', 'z', '\n#C o\n', '99999b', '3!'),
    },
  );
  const quick = [];
  fc.assert(
    fc.property(
      fc.array(token, { minLength: 1, maxLength: 30, size: 'max' }),
      fc.constantFrom('', ':T90,9'),
      (tokens, grid) => {
        const [header, data] = [`x = 90, y = 9, rule = B3/S23${grid}\n`, `o${tokens.join('')}`];
        quick.push(readPlainRle(header + data, header.length, { width: 90, height: 9 }) !== null);
        // A space before the cells means nothing, but is more than the quick reader takes.
        expect(outcomeOf(header + data)).toEqual(outcomeOf(`${header} ${data}`));
      },
    ),
    { numRuns: 600 },
  );
  expect([true, false].map((taken) => quick.filter((each) => each === taken).length > 100)).toEqual(
    [true, true],
  );
});

test('a count may straddle the pieces in which a long text is read', () => {
  for (const padding of ['', '\n', '\n\n', '\n\n\n']) {
    const { board } = readPlainRle(padding + '123o$'.repeat(8000), 0, { width: 123, height: 8000 });
    expect(countCells(board).blue).toBe(123 * 8000);
  }
});
