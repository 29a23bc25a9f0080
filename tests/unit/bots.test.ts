import fc from 'fast-check';
import { expect, test } from 'vitest';
import { intervalOf } from '../../shared/referee/standings.ts';
import { LADDER } from '../../shared/bots/bot.ts';
import { chooseDraft } from '../../shared/bots/search.ts';
import { bySide } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { draftFault, makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { parseSettings } from '../../shared/match/settings.ts';

function openingOf(level, choices, seed) {
  const settings = parseSettings(choices);
  const turn = makeTurn(settings, emptyPosition(settings), 'orange');
  const cells = chooseDraft(level, turn, seededRandom(seed));
  expect([draftFault(turn, cells), cells.length > 0]).toEqual([null, true]);
  return cells;
}

test('bots place legally in every round, whatever the settings', () => {
  const choices = fc.record({
    width: fc.constantFrom(8, 9, 33, 70),
    height: fc.constantFrom(8, 20),
    cells: fc.integer({ min: 3, max: 24 }),
    reinforcements: fc.constantFrom(1, 8, 200),
    generations: fc.constantFrom(1, 30),
    scoring: fc.constantFrom('territory', 'population'),
    edges: fc.constantFrom('dead', 'wrap'),
  });
  fc.assert(
    fc.property(choices, fc.nat(), (chosen, seed) => {
      const settings = parseSettings({ ...chosen, rounds: 3 });
      for (let position = emptyPosition(settings); position.round < 3;) {
        const placements = bySide((side) => {
          const turn = makeTurn(settings, position, side);
          const cells = chooseDraft(side === 'blue' ? 'easy' : 'medium', turn, seededRandom(seed));
          expect([draftFault(turn, cells), cells.length > 0]).toEqual([null, true]);
          return cells;
        });
        position = positionAfter(settings, position, placements, seed);
      }
    }),
    { numRuns: 25 },
  );
});

test.each(LADDER)('a seed reproduces the play of %s, and another seed varies it', (level) => {
  const [first, again, other] = [1, 1, 2].map((seed) =>
    openingOf(level, { mode: 'campaign' }, seed),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('levels 1, 3 and 6 are easy, medium and hard', () => {
  for (const [number, name] of [
    [1, 'easy'],
    [3, 'medium'],
    [6, 'hard'],
  ])
    expect(openingOf(`level${number}`, {}, 1)).toEqual(openingOf(name, {}, 1));
});

test('a long opening is legal, whatever the settings', () => {
  for (const choices of [
    { width: 8, height: 8, cells: 3 },
    { width: 9, height: 60, cells: 150 },
    {},
  ])
    openingOf('level7', choices, 1);
});

test('level 7 places legally in a long round and in those after it', () => {
  const settings = parseSettings({
    width: 21,
    height: 9,
    rounds: 2,
    generations: 80,
    edges: 'wrap',
  });
  for (let position = emptyPosition(settings); position.round < 2;) {
    const placements = bySide((side) => {
      const turn = makeTurn(settings, position, side);
      const cells = chooseDraft('level7', turn, seededRandom(1));
      expect([draftFault(turn, cells), cells.length > 0]).toEqual([null, true]);
      return cells;
    });
    position = positionAfter(settings, position, placements, 1);
  }
});

test.each(['hard', 'level8'])('%s copes with the largest settings', (level) => {
  expect(
    openingOf(level, { width: 128, height: 128, cells: 1000, generations: 2000 }, 1).length,
  ).toBeGreaterThan(900);
});

test("confidence intervals are Wilson's", () => {
  expect(intervalOf(0.5, 100)).toEqual([expect.closeTo(0.4038, 3), expect.closeTo(0.5962, 3)]);
  expect(intervalOf(1, 10)).toEqual([expect.closeTo(0.7225, 3), expect.closeTo(1)]);
});
