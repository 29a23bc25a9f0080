import { expect, test } from 'vitest';
import { wakeOf } from '../../shared/analysis/wake.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { centredOn, orientations } from '../../shared/patterns/shape.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import { LIVELY } from '../support/openings.ts';
import { referenceDuel } from '../support/reference.ts';

const stampNamed = (wanted) => STAMPS.find(({ name }) => name === wanted).cells;

function secondTurn(choices = {}) {
  const settings = parseSettings({ mode: 'campaign', ...choices });
  return makeTurn(settings, positionAfter(settings, emptyPosition(settings), LIVELY, 1), 'blue');
}

test.each(['dead', 'wrap'])(
  'with %s edges, a wake is what the plain rules cover on an empty board, whatever is really there',
  (edges) => {
    const turn = secondTurn({ edges });
    for (const [at, { cells }] of STAMPS.entries()) {
      const blue = centredOn(orientations(cells)[at % 8], [4 + 2 * at, 4]);
      const { territory } = referenceDuel(turn.settings, { blue });
      expect(rowsOf(wakeOf(turn, blue).land)).toEqual(territory);
    }
  },
);

test('a wake drifts the way that its stamp travels, across a wrapping edge too, and a block’s not at all', () => {
  const headingOf = (cells, at, choices?) =>
    wakeOf(secondTurn(choices), centredOn(cells, at)).drift.map((by) =>
      Math.abs(by) < 1.5 ? 0 : Math.sign(by),
    );
  const [right, down, left, up] = orientations(stampNamed('Spaceship'));
  expect([right, down, left, up].map((cells) => headingOf(cells, [20, 16]))).toEqual([
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]);
  expect(headingOf(left, [3, 16], { edges: 'wrap' })).toEqual([-1, 0]);
  expect(headingOf(stampNamed('Block'), [20, 16])).toEqual([0, 0]);
});
