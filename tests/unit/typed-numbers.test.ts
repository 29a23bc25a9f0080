import { describe, expect, test } from 'vitest';
import { parseCoordinates } from '../../shared/formats/coordinates.ts';
import { layOut } from '../../shared/formats/layout.ts';
import { parsePattern } from '../../shared/formats/read.ts';
import { parseRule } from '../../shared/formats/rules.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { parseWholeNumber } from '../../shared/text/words.ts';

describe('what a Chinese keyboard types', () => {
  test.each([
    '（３，４）（－１５，６）',
    '（3，4）、（−15，6）',
    '【［３、４］，【-15、6】】',
    '３\u3000４；－１５\u3000６',
  ])('%j is two cells', (text) => {
    expect(parseCoordinates(text).map(({ cell }) => cell)).toEqual([
      [3, 4],
      [-15, 6],
    ]);
  });

  test('a bad entry is quoted and located as it was typed', () => {
    expect(() => parseCoordinates('（１，２）（３，四）')).toThrow(
      expect.objectContaining({
        start: 5,
        end: 10,
        message: expect.stringContaining('Entry 2, "（３，四）"'),
      }),
    );
  });

  test.each([
    '２，４\n１，３\n０，１',
    '（2、4）\n【1，3】\n0\u30001 ＃ 第２个',
    'Size：２×４\n1，3\n0，1',
    'x，y\n４，２\n３，１\n１，０',
  ])('%j is a course file', (text) => {
    expect(rowsOf(layOut(parsePattern(text)))).toEqual(['.A..', '...A']);
  });

  test('names and comments stay as they were written', () => {
    expect(parsePattern('滑翔机（第１版）\n２，４\n１，３').comments).toEqual(['滑翔机（第１版）']);
    expect(parsePattern('#N 滑翔机（１）\nx = 1, y = 1\no!').name).toBe('滑翔机（１）');
  });

  test('a rule means the same as in ASCII', () => {
    expect(parseRule('Ｂ３６／Ｓ２３：Ｔ４０，３０')).toEqual(parseRule('B36/S23:T40,30'));
  });

  test.each(['１０２４', '１，０２４', '２＾１０', '\u3000１\u3000０２４'])(
    '%j is 1024',
    (text) => {
      expect(parseWholeNumber(text)).toBe(1024n);
    },
  );
});

describe('a whole number', () => {
  test.each(['en', 'en-IN', 'es', 'es-MX', 'fr', 'fr-CA', 'de', 'de-AT', 'de-CH', 'zh'])(
    'is read as the page shows it in %s',
    (locale) => {
      for (const number of [7n, 1000n, 1_234_567n, 10n ** 30n + 1n])
        expect(parseWholeNumber(number.toLocaleString(locale), locale)).toBe(number);
    },
  );

  test('may be grouped in Spanish even where the page would not group it', () => {
    expect(parseWholeNumber('1.000', 'es')).toBe(1000n);
  });

  test.each([
    ['1.5', 'en'],
    ['1.500', 'en'],
    ['1.5e3', 'en'],
    ['10,00,000', 'en'],
    ['10²', 'en'],
    ['1x000', 'en'],
    ['1.5', 'de'],
    ['1,5', 'de'],
    ['1.000,500', 'de'],
    ['1.500', 'fr'],
  ])('%j is refused in %s', (text, locale) => {
    expect(parseWholeNumber(text, locale)).toBeNull();
  });
});

test.for(['Spalte;Zeile', 'colonne,ligne', 'columna,fila', '列，行'])(
  'the header %s puts columns first',
  (header) => {
    expect(parsePattern(`${header}\n8,6\n7,1`).grid).toMatchObject({
      width: 8,
      height: 6,
      at: [7, 1],
    });
  },
);
