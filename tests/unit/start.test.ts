import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LADDER } from '../../shared/bots/bot.ts';
import { chooseDraft } from '../../shared/bots/search.ts';
import { countCells, rowsOf, SIDES } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { draftFault, makeTurn } from '../../shared/match/placement.ts';
import { parseReplay, roundBoundaries } from '../../shared/match/replay.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { shuffledStart } from '../../shared/match/shuffle.ts';
import { parseStart, remainingSettings } from '../../shared/match/start.ts';
import { botMatch } from '../support/matches.ts';
import { p2lifeStep } from '../support/reference.ts';

const halfTurn = (rows) =>
  rows.toReversed().map((row) =>
    [...row]
      .reverse()
      .map((mark) => ({ A: 'B', B: 'A' })[mark] ?? mark)
      .join(''),
  );

test('a shuffle is the same after a half turn, and left alone it repeats, on any board', () => {
  const side = fc.integer({ min: 8, max: 50 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.constantFrom('dead', 'wrap'),
      fc.nat(),
      (width, height, edges, seed) => {
        const { board, territory } = shuffledStart({ width, height }, seededRandom(seed));
        const rows = rowsOf(board);
        expect(countCells(board).blue).toBeGreaterThan(0);
        expect(halfTurn(rows)).toEqual(rows);
        expect(rowsOf(territory)).toEqual(rows);
        expect(p2lifeStep(p2lifeStep(rows, edges, 0, 1), edges, 0, 2)).toEqual(rows);
      },
    ),
    { numRuns: 60 },
  );
});

test('the default board gets eight objects a side, of three to seven cells', () => {
  const counts = Array.from(
    { length: 50 },
    (_, seed) => countCells(shuffledStart(parseSettings({}), seededRandom(seed)).board).blue,
  );
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(8 * 3);
  expect(Math.max(...counts)).toBeLessThanOrEqual(8 * 7);
  expect(new Set(counts).size).toBeGreaterThan(5);
});

test.each(LADDER)(
  '%s places legally on a lopsided, crowded start',
  (level) => {
    const settings = parseSettings({ width: 16, height: 8, generations: 60 });
    const board = Array.from(
      { length: 8 },
      (_, y) => (y < 3 ? 'A.......' : 'AA.A.B..') + 'BB.BB.B.',
    );
    const start = parseStart({ board }, settings);
    // The top levels' effort does not shrink with the board, so each takes one side.
    const turn = makeTurn(settings, start, SIDES[LADDER.indexOf(level) % 2]);
    const cells = chooseDraft(level, turn, seededRandom(1));
    expect(cells.length).toBeGreaterThan(0);
    expect(draftFault(turn, cells)).toBeNull();
  },
  60_000,
);

test('a replay with a start is version 2, and version 1 has no start', () => {
  const levels = { blue: 'easy', orange: 'easy' };
  const replay = botMatch(levels, 1, { generations: 20, start: 'shuffled' });
  expect(replay.version).toBe(2);
  expect(parseReplay(JSON.stringify(replay))).toEqual(replay);
  expect(rowsOf(roundBoundaries(replay)[0].board)).toEqual(replay.start.board);
  const cut = { ...replay, start: { board: replay.start.board.slice(1) } };
  expect(() => roundBoundaries(cut)).toThrow('start.board has 31 rows');

  const plain = botMatch(levels, 1, { generations: 20 });
  expect(Object.keys(plain).join()).toBe('format,version,settings,players,rounds,result');
  expect(parseReplay(JSON.stringify({ ...plain, start: replay.start }))).toEqual(plain);
});

test.each([
  [{}, 0, { rounds: 6, cells: 36 }],
  [{}, 4, { rounds: 2, cells: 8 }],
  [{}, 6, { rounds: 1, cells: 8 }],
  [{ reinforcements: 1 }, 1, { rounds: 5, cells: 3 }],
  [{ width: 8, height: 8, reinforcements: 200 }, 1, { rounds: 5, cells: 24 }],
])('what is left of a Campaign with %j after %i rounds is a legal match', (chosen, round, left) => {
  const settings = remainingSettings(parseSettings({ mode: 'campaign', ...chosen }), { round });
  expect(parseSettings(settings)).toMatchObject(left);
});
