import { expect, test } from 'vitest';
import { diesOut as diesWithin } from '../../shared/analysis/forecast.ts';
import { boardText } from '../../client/board/sentences.ts';
import { fateOf } from '../../client/board/square.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { shifted } from '../../shared/patterns/shape.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import { blockAt } from '../support/openings.ts';
import { boardOf, p2lifeStep } from '../support/reference.ts';

const explainFate = (...square) => boardText(fateOf(...square));

const CLAIMS = [
  [/^Born to a coin/, 'AB'],
  [/^(Born blue|This blue cell lives)/, 'A'],
  [/^(Born orange|This orange cell lives)/, 'B'],
  [/^(Stays empty|This \w+ cell dies)/, '.'],
];

test.each([
  ['dead', 1],
  ['wrap', 0],
])('the explanation of every neighbourhood tells its real fate, with %s edges', (edges, at) => {
  const wrong = [];
  // There are few distinct explanations, and putting one into words is slow.
  const texts = {};
  for (let code = 0; code < 3 ** 9; code++) {
    const rows = code
      .toString(3)
      .padStart(9, '0')
      .replace(/./g, (digit) => '.AB'[digit])
      .match(/.../g);
    const fate = fateOf(boardOf(rows), edges, [at, at]);
    const text = (texts[JSON.stringify(fate)] ??= boardText(fate));
    const [, fates] = CLAIMS.find(([pattern]) => pattern.test(text));
    if (!fates.includes(p2lifeStep(rows, edges, code, 1)[at][at])) wrong.push([rows, text]);
  }
  expect(wrong).toEqual([]);
});

test.each([
  [
    'A.. .A. ...',
    'This blue cell dies of loneliness: it has 1 friend beside it, and needs 2 or 3.',
  ],
  ['BB. .B. ..A', 'This orange cell lives on: 2 friends against 1 enemy is a lead of 1.'],
  ['AA. .A. .BB', 'This blue cell dies: with 2 friends against 2 enemies, it has no lead.'],
  [
    'AA. ... ..B',
    'Stays empty: a birth takes exactly 3 neighbours of one side, and it has 2 blue and 1 orange.',
  ],
])('%s is explained with its counts', (picture, text) => {
  expect(explainFate(boardOf(picture.split(' ')), 'dead', [1, 1])).toBe(text);
});

const diesOut = (turn, cells) => diesWithin(turn, cells, 10);
const settings = parseSettings({ mode: 'campaign' });
const first = makeTurn(settings, emptyPosition(settings), 'blue');

test('scattered cells and short lines die out, and no stamp does', () => {
  expect(
    diesOut(first, [
      [2, 2],
      [9, 9],
      [10, 9],
    ]),
  ).toBe(true);
  expect(
    diesOut(first, [
      [5, 5],
      [6, 6],
      [7, 7],
    ]),
  ).toBe(true);
  expect(STAMPS.filter(({ cells }) => diesOut(first, shifted(cells, 8, 12)))).toEqual([]);
});

test('in a later round, a lone cell counts if it changes what is there, and a pass is no warning', () => {
  const position = positionAfter(
    settings,
    first.position,
    { blue: blockAt(5, 5), orange: blockAt(40, 5) },
    1,
  );
  const second = makeTurn(settings, position, 'blue');
  expect([[[15, 15]], [[7, 5]], []].map((cells) => diesOut(second, cells))).toEqual([
    true,
    false,
    false,
  ]);
});
