import { expect, test } from 'vitest';
import { LESSONS, turnOf } from '../../client/help/lessons.ts';
import { featuresOf } from '../../shared/analysis/features.ts';
import { forecastOf } from '../../shared/analysis/forecast.ts';
import { wakeOf } from '../../shared/analysis/wake.ts';
import { cellsOf, countBits, sameBoard } from '../../shared/life/board.ts';
import { placementFault } from '../../shared/match/placement.ts';
import { centredOn, centreOf, orientations } from '../../shared/patterns/shape.ts';

const [takeLand, newLand, room, spreadOut, testRuns] = LESSONS;

/** Every legal place for a lesson's stamp, in each of its four rotations. */
function movesIn(lesson) {
  const turn = turnOf(lesson);
  return orientations(lesson.stamp)
    .slice(0, 4)
    .flatMap((shape, turns) =>
      cellsOf(turn.legal, 'blue').map((centre) => ({ turns, cells: centredOn(shape, centre) })),
    )
    .filter(({ cells }) => !placementFault(turn, cells))
    .map(({ turns, cells }) => {
      const wake = wakeOf(turn, cells);
      const [x, y] = centreOf(cells);
      const features = featuresOf(turn, cells, wake.land);
      return { turns, cells, x, y, ...wake, ...features, ...forecastOf(turn, cells) };
    });
}

/** The share of the moves that reach the goal. It is NaN if there are none, which fails any test. */
const passRate = ({ goal }, moves) =>
  moves.filter(({ gain }) => gain >= goal).length / moves.length;
const isClear = ({ crowding, ownCells }) => crowding === 0 && ownCells === 0;

test('on an empty board a stamp fills exactly its wake, and passes away from the edges', () => {
  const moves = movesIn(takeLand);
  expect(moves.every(({ land, better }) => sameBoard(land, better))).toBe(true);
  const inland = moves.filter(({ turns, x, y }) => turns === 0 && x > 2 && y > 2 && y < 17);
  expect(passRate(takeLand, inland)).toBe(1);
});

test('new land counts once and the enemy’s twice, so the stamp passes only when it is turned to face that', () => {
  const moves = movesIn(newLand);
  expect(moves.every((move) => move.gain === move.newLand + move.enemyLand)).toBe(true);
  const unturned = moves.filter(({ turns }) => turns === 0);
  expect(passRate(newLand, unturned)).toBe(0);
  const advised = moves.filter(({ turns, x, y }) => turns === 2 && x >= 11 && y > 2 && y < 10);
  expect(advised.every(({ drift }) => drift[0] > 0)).toBe(true);
  expect(passRate(newLand, advised)).toBe(1);
});

test('of the moves that face enough new land, the clear ones pass and the crowded ones fail', () => {
  const moves = movesIn(room).filter((move) => move.newLand >= room.goal);
  expect(passRate(room, moves.filter(isClear))).toBeGreaterThan(0.85);
  const crowded = moves.filter(({ crowding }) => crowding > 0);
  expect(passRate(room, crowded)).toBeLessThan(0.1);
  const advised = moves.filter(({ y }) => y >= 13);
  expect(passRate(room, advised)).toBe(1);
});

test('two stamps pass if their wakes are apart and on the board, and seldom if they overlap much', () => {
  const turn = turnOf(spreadOut);
  const moves = movesIn(spreadOut).filter((move, index) => move.newLand >= 110 && index % 5 === 0);
  const pairs = moves
    .flatMap((a, index) => moves.slice(index + 1).map((b) => [a, b]))
    .filter(([a, b]) => !placementFault(turn, [...a.cells, ...b.cells]))
    .map(([a, b]) => ({
      overlap: a.land.blue.reduce(
        (sum, bits, word) => sum + countBits(bits & b.land.blue[word]),
        0,
      ),
      gain: forecastOf(turn, [...a.cells, ...b.cells]).gain,
    }));
  const apart = pairs.filter(({ overlap }) => overlap <= 10);
  expect(passRate(spreadOut, apart)).toBeGreaterThan(0.85);
  const overlapping = pairs.filter(({ overlap }) => overlap >= 40);
  expect(passRate(spreadOut, overlapping)).toBeLessThan(0.15);
});

test('a good aim can fall short where cells meet, but the best of three seldom does', () => {
  const aimed = movesIn(testRuns).filter((move) => move.newLand >= 70 && move.crowding === 0);
  const rate = passRate(testRuns, aimed);
  expect(rate).toBeLessThan(0.9);
  expect(1 - (1 - rate) ** 3).toBeGreaterThan(0.9);
});
