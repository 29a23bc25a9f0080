import { expect, test } from 'vitest';
import { rowsOf } from '../../shared/life/board.ts';
import { draftFault } from '../../shared/match/placement.ts';
import { dailyPuzzle, dayOf } from '../../shared/puzzles/daily.ts';
import { PATH } from '../../shared/puzzles/path.ts';
import { attempt } from '../../shared/puzzles/puzzle.ts';
import { count, referenceDuel, referenceForecast } from '../support/reference.ts';

function referenceCount({ goal, turn: { settings, position } }, cells) {
  const { board, territory, generation } = position;
  const before = { boards: [rowsOf(board)], territory: rowsOf(territory), generation };
  const { boards, score } = referenceDuel(settings, { blue: cells }, 0, before);
  if (goal === 'gain') return referenceForecast(settings, 'blue', cells, before).gain;
  if (goal === 'clear') return count(boards.at(-1), 'B') === 0 ? cells.length : null;
  return goal === 'land' ? score.blue : score.orange;
}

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

test('every day of a month has a par worth playing for', () => {
  const pars = Array.from(
    { length: 31 },
    (_, day) => dailyPuzzle(dayOf(Date.UTC(2027, 0, day + 1))).stars[2],
  );
  expect(Math.min(...pars)).toBeGreaterThan(40);
});
