import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Checkpoints } from '../../client/solo/worker/checkpoints.ts';
import { Simulation } from '../../client/solo/worker/simulation.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { LIFE, P2LIFE } from '../../shared/life/rule.ts';
import { boardOf, p2lifeStep, randomRows } from '../support/reference.ts';

/** On this clock every look at the time costs 5 ms, so slices end and checkpoints fall often. */
function simulationOf(rows, rule, edges) {
  let time = 0;
  const simulation = new Simulation({ board: boardOf(rows), rule, edges }, () => (time += 5));
  return (target) => {
    for (;;) {
      const shown = simulation.advance(target, 14);
      if (shown.generation === target) return shown;
    }
  };
}

test('any generation is the same however it is reached, coin flips and cycles included', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.nat(300), { minLength: 8, maxLength: 20 }),
      (seed, targets) => {
        const boards = [randomRows(18, 14, seed, 0.7)];
        while (boards.length <= 300)
          boards.push(p2lifeStep(boards.at(-1), 'wrap', 0, boards.length));
        const reach = simulationOf(boards[0], P2LIFE, 'wrap');
        for (const target of targets) expect(rowsOf(reach(target).board)).toEqual(boards[target]);
      },
    ),
    { numRuns: 15 },
  );
});

test('a far generation of a cycle is reached without running to it', () => {
  const reach = simulationOf(['...', 'AAA', '...'], LIFE, 'dead');
  const shown = reach(999_999_999);
  expect([rowsOf(shown.board), shown.cycle]).toEqual([
    ['.A.', '.A.', '.A.'],
    { kind: 'cycle', period: 2, since: 0 },
  ]);
  expect(rowsOf(reach(999_999_998).board)).toEqual(['...', 'AAA', '...']);
});

test('checkpoints stay within their number, and keep the start and the present', () => {
  const checkpoints = new Checkpoints('start', 12);
  for (let generation = 10n; generation <= 10_000n; generation += 10n)
    checkpoints.add({ generation, value: 'later' });
  expect([
    checkpoints.all.length,
    checkpoints.atOrBefore(9n).value,
    checkpoints.atOrBefore(10_000n).generation,
  ]).toEqual([12, 'start', 10_000n]);
  expect(checkpoints.atOrBefore(9999n).generation).toBeGreaterThan(9900);
});
