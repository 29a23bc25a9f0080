import { expect, test } from 'vitest';
import { wakeOf } from '../../shared/analysis/wake.ts';
import { parseCoordinates } from '../../shared/formats/coordinates.ts';
import { cellsOf, countCells, rowsOf } from '../../shared/life/board.ts';
import { draftFault } from '../../shared/match/placement.ts';
import { centredOn } from '../../shared/patterns/shape.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import { BEEHIVE, puzzle as makePuzzle } from '../../shared/puzzles/layout.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { dailyPuzzle, dayOf, randomStamps } from '../../shared/puzzles/daily.ts';
import { PATH } from '../../shared/puzzles/path.ts';
import { attempt, bestOf, copiesSolution, isBetter } from '../../shared/puzzles/puzzle.ts';
import { movesByTip, TIPS, wakeOver } from '../support/puzzle-tips.ts';
import { count, referenceDuel, referenceForecast } from '../support/reference.ts';

function referenceCount({ goal, turn: { settings, position } }, cells) {
  const { board, territory, generation } = position;
  const before = { boards: [rowsOf(board)], territory: rowsOf(territory), generation };
  const { boards, score } = referenceDuel(settings, { blue: cells }, 0, before);
  if (goal === 'gain') return referenceForecast(settings, 'blue', cells, before).gain;
  if (goal === 'clear') return count(boards.at(-1), 'B') === 0 ? cells.length : null;
  return goal === 'land' ? score.blue : score.orange;
}

const byId = (id) => PATH.find((puzzle) => puzzle.id === id);
const cellsIn = (text) => parseCoordinates(text).map(({ cell }) => cell);
const shareOf = (puzzle, moves, stars) =>
  moves.filter((cells) => attempt(puzzle, cells).stars >= stars).length / moves.length;

const dailies = ['2026-12-25', '2027-01-01', '2030-06-30'].map(dailyPuzzle);

test.each([...PATH, ...dailies].map((puzzle) => [puzzle.id, puzzle]))(
  'by the plain rules, the solution of %s earns three stars, and passing none',
  (_id, puzzle) => {
    expect(draftFault(puzzle.turn, puzzle.solution)).toBeNull();
    expect([puzzle.solution, []].map((cells) => attempt(puzzle, cells))).toEqual([
      { count: referenceCount(puzzle, puzzle.solution), stars: 3 },
      { count: referenceCount(puzzle, []), stars: 0 },
    ]);
    expect(new Set(puzzle.stars).size).toBe(3);
  },
);

test('the path has thirty puzzles, each with an id of its own', () => {
  expect(new Set(PATH.map(({ id }) => id)).size).toBe(30);
});

test('a day has one position everywhere, and the next day another', () => {
  expect(dayOf(Date.parse('2026-12-26T08:00+09:00'))).toBe('2026-12-25');
  expect(dailyPuzzle('2026-12-25')).toEqual(dailies[0]);
  expect(dailyPuzzle('2026-12-26').turn.position).not.toEqual(dailies[0].turn.position);
});

test('all month, a stamp aimed at land that is not yet blue makes par far more often than another', () => {
  const random = seededRandom(1);
  const shares = { aimed: 0, others: 0 };
  for (let day = 1; day <= 31; day++) {
    const puzzle = dailyPuzzle(dayOf(Date.UTC(2027, 0, day)));
    const { turn, stars, solution } = puzzle;
    expect(stars[2]).toBeGreaterThan(30);
    expect(STAMPS.map(({ cells }) => cells.length)).toContain(solution.length);
    const moves = randomStamps(turn, 200, random)
      .map((cells) => ({
        cells,
        land: wakeOver(turn, cells, null) + wakeOver(turn, cells, 'orange'),
      }))
      .sort((a, b) => b.land - a.land)
      .map(({ cells }) => cells);
    shares.aimed += shareOf(puzzle, moves.slice(0, 20), 3) / 31;
    shares.others += shareOf(puzzle, moves.slice(20), 3) / 31;
  }
  expect(shares.aimed).toBeGreaterThan(Math.max(1 / 7, 2 * shares.others));
});

test.each(PATH.map((puzzle) => [puzzle.id, puzzle]))(
  'following the tip of %s earns three stars at least once in seven tries, and twice as often as not doing so',
  (id, puzzle) => {
    const { following, others } = movesByTip(puzzle);
    expect(shareOf(puzzle, following, 3)).toBeGreaterThan(
      Math.max(1 / 7, 2 * shareOf(puzzle, others, 3)),
    );
    expect(TIPS[id][1](puzzle.solution, puzzle.turn)).toBe(true);
  },
);

test('the facts that tips state hold', () => {
  const countAfter = (id, cells) => attempt(byId(id), cells).count;
  const squares = (id) => cellsOf(byId(id).turn.legal, 'blue');

  const { turn } = byId('seven-cells');
  const sizeOfWake = ({ cells }) => countCells(wakeOf(turn, centredOn(cells, [8, 7])).land).blue;
  const affordable = STAMPS.filter(({ cells }) => cells.length <= turn.budget);
  expect(affordable.sort((a, b) => sizeOfWake(b) - sizeOfWake(a))[0].name).toBe('Pi');

  expect(
    Math.max(...squares('wake-a-block').map((cell) => countAfter('wake-a-block', [cell]))),
  ).toBeLessThan(10);
  expect(
    countAfter('smother', []) - countAfter('smother', byId('smother').solution),
  ).toBeGreaterThanOrEqual(90);
  expect(squares('glider-coming').filter((cell) => countAfter('glider-coming', [cell]))).toEqual(
    [],
  );

  expect(shareOf(byId('which-one'), movesByTip(byId('which-one')).following, 1)).toBe(1);

  const ship = byId('ship-coming');
  const blocks = squares('ship-coming').map((cell) => centredOn(cellsIn('0,0 1,0 0,1 1,1'), cell));
  expect(
    shareOf(
      ship,
      blocks.filter((cells) => !draftFault(ship.turn, cells)),
      1,
    ),
  ).toBeLessThan(0.01);

  const chain = byId('chain');
  const { generations } = chain.turn.settings;
  const loneBeehive = makePuzzle({
    ...chain,
    blue: [[BEEHIVE, 5, 7]],
    budget: 1,
    generations,
    solution: '',
  });
  expect(attempt(loneBeehive, chain.solution).stars).toBe(0);
});

test('the best try is judged by the goal of the puzzle', () => {
  const ship = byId('ship-coming');
  const [pentomino, answer] = ['9,8 10,8 8,9 9,9 9,10', '4,7 5,7 6,7'].map(cellsIn);
  expect([isBetter(ship, answer, pentomino), isBetter(ship, pentomino, answer)]).toEqual([
    true,
    false,
  ]);
  expect(isBetter(ship, cellsIn('0,0'), [])).toBe(false);
  expect(isBetter(byId('smother'), cellsIn('10,8'), cellsIn('10,6'))).toBe(true);
});

test('stored stars never go down, whatever thresholds they were earned under', () => {
  const stored = { count: 100, stars: 3 };
  expect(bestOf('land', stored, { count: 120, stars: 1 })).toEqual({ count: 120, stars: 3 });
  expect(bestOf('clear', stored, { count: null, stars: 0 })).toEqual(stored);
  expect(bestOf('gain', { count: 90, stars: 1 }, { count: 50, stars: 3 })).toEqual({
    count: 90,
    stars: 3,
  });
});

test('a solution is recognised in any order, with a cell added or with one moved', () => {
  const copies = (text) => copiesSolution(byId('ship-coming'), cellsIn(text));
  expect(['6,7 5,7 4,7', '0,0 4,7 5,7 6,7', '3,7 4,7 5,7'].map(copies)).toEqual([true, true, true]);
  expect(['6,7 7,7 8,7', ''].map(copies)).toEqual([false, false]);
});
