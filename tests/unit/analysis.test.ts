import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stampsIn } from '../../client/placing/stamps.ts';
import { chanceOf } from '../../shared/analysis/chance.ts';
import { forecastOf } from '../../shared/analysis/forecast.ts';
import { quickDraft } from '../../shared/bots/search.ts';
import { rowsOf, sideAt } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { orientations, shifted } from '../../shared/patterns/shape.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import { botMatch } from '../support/matches.ts';
import { blockAt, LIVELY } from '../support/openings.ts';
import { referenceDuel, referenceForecast } from '../support/reference.ts';

const SMALL = { mode: 'campaign', width: 24, height: 16, cells: 15, rounds: 3, generations: 15 };

test('a forecast is what the plain rules give, beside passing', () => {
  const cases = fc.record({
    edges: fc.constantFrom('dead', 'wrap'),
    scoring: fc.constantFrom('territory', 'population'),
  });
  fc.assert(
    fc.property(cases, fc.constantFrom('blue', 'orange'), fc.nat(), (choices, side, seed) => {
      const { settings, rounds } = botMatch({ blue: 'easy', orange: 'easy' }, seed, {
        ...SMALL,
        ...choices,
      });
      const [{ placements, seed: coin }] = rounds;
      const turn = makeTurn(
        settings,
        positionAfter(settings, emptyPosition(settings), placements, coin),
        side,
      );
      const cells = quickDraft(turn, seededRandom(seed));
      const { gain, better, worse } = forecastOf(turn, cells);
      const signs = rowsOf(better).map((row, y) =>
        row.replace(/./g, (mark, x) => (mark !== '.' ? '+' : sideAt(worse, x, y) ? '-' : '.')),
      );
      const before = referenceDuel(settings, placements, coin);
      expect({ gain, signs }).toEqual(referenceForecast(settings, side, cells, before));
    }),
    { numRuns: 15 },
  );
});

test('each stamp is found in a draft however it is turned, among loose cells', () => {
  for (const stamp of STAMPS) {
    for (const shape of orientations(stamp.cells)) {
      const cells = shifted(shape, 9, 4);
      const found = stampsIn([[0, 0], ...cells, [30, 30], ...blockAt(1, 20)], STAMPS);
      expect(found).toMatchObject([{ name: stamp.name, cells }, { name: 'Block' }]);
    }
  }
});

test('a chance follows what is alive and not only the score, and is certain at the end', () => {
  const settings = parseSettings({ mode: 'campaign', rounds: 2, reinforcements: 1 });
  const placements = { blue: LIVELY.blue, orange: [4, 12, 20].flatMap((y) => blockAt(40, y)) };
  const early = positionAfter(
    { ...settings, generations: 0 },
    emptyPosition(settings),
    placements,
    0,
  );
  // Orange leads by 12 squares to 10.
  expect(chanceOf(settings, { ...early, generation: 30 })).toBeGreaterThan(0.9);
  expect(chanceOf(settings, { ...early, round: 2, generation: 60 })).toBe(0);
});
