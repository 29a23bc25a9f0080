import { expect, test } from 'vitest';
import { effectOf } from '../../shared/analysis/effect.ts';
import { PASS } from '../../shared/analysis/forecast.ts';
import { judge } from '../../shared/analysis/judge.ts';
import { computerMove, reviewOf } from '../../shared/analysis/review.ts';
import { REVIEW_SENTENCES } from '../../shared/analysis/sentences.ts';
import { luckIn, summaryOf, turningPoint } from '../../shared/analysis/summary.ts';
import { makeBoard, setSquare } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { draftFault, makeTurn } from '../../shared/match/placement.ts';
import { claimTerritory } from '../../shared/match/position.ts';
import { roundBoundaries } from '../../shared/match/replay.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { sentenceIn } from '../../shared/text/message.ts';
import { botMatch } from '../support/matches.ts';
import { blockAt, pentominoAt } from '../support/openings.ts';

const SMALL = { mode: 'campaign', width: 24, height: 16, cells: 15, rounds: 3, generations: 15 };
const NAMES = { blue: 'Ada', orange: 'Bo' };
const text = (...messages) => messages.map((each) => sentenceIn(REVIEW_SENTENCES, each)).join(' ');

test("a move's rank owes nothing to what the enemy really played", () => {
  const levels = { blue: 'medium', orange: 'medium' };
  const [played, passed] = [false, true].map((passes) => {
    const alter = (drafts, round) => (passes && round === 3 ? { ...drafts, orange: [] } : drafts);
    return [...reviewOf(botMatch(levels, 1, SMALL, alter))];
  });
  expect(passed.slice(0, 2)).toEqual(played.slice(0, 2));
  expect(passed[2].blue).toEqual(played[2].blue);
  expect(passed[2].orange).toMatchObject({ verdict: 'passed', reason: { key: 'passed' } });
});

test.each([undefined, 'shuffled'])(
  'with the start %s, the good stamp and the computer’s move are legal, and beat a weak move',
  (start) => {
    const replay = botMatch({ blue: 'easy', orange: 'level6' }, 2, { ...SMALL, start });
    const rounds = [...reviewOf(replay)];
    const total = (of) => rounds.reduce((sum, round, at) => sum + of(round, at), 0);
    const turnAt = (at) => makeTurn(replay.settings, roundBoundaries(replay)[at], 'blue');
    expect(total(({ orange }) => orange.rank)).toBeGreaterThan(
      total(({ blue }) => blue.rank) + 0.5,
    );
    for (const [at, { blue }] of rounds.entries()) {
      const computer = computerMove(turnAt(at));
      expect(draftFault(turnAt(at), blue.stamp.cells)).toBeNull();
      expect(draftFault(turnAt(at), computer.cells)).toBeNull();
      expect(computer.gain).toBeGreaterThan(blue.gain);
      if (at > 0) expect(blue.stamp.gain).toBeGreaterThan(blue.gain);
    }
    expect(text(...summaryOf(rounds, replay.result, NAMES, null))).toMatch(
      /^Bo won, .+ (Bo’s strong|Ada’s weaker) moves decided it/,
    );
  },
);

/** Blue's turn in round 2 of a default Campaign, with these cells alive and its first columns of land. */
function turnWith(cells, columns = 0) {
  const settings = parseSettings({ mode: 'campaign' });
  const [board, territory] = [makeBoard(settings, cells), makeBoard(settings)];
  for (let x = 0; x < columns; x++) for (let y = 0; y < 32; y++) setSquare(territory, x, y, 'blue');
  claimTerritory(territory, board);
  return makeTurn(settings, { round: 1, generation: 30, board, territory }, 'blue');
}

const judged = (turn, cells) => judge(turn, cells, [PASS], seededRandom(1));

test('each reason comes from the position', () => {
  const far = { blue: blockAt(0, 0), orange: blockAt(45, 0) };
  expect(judged(turnWith(far), [[9, 9]]).reason).toEqual({ key: 'died', generation: 1 });
  const twoBlocks = [...blockAt(9, 9), ...blockAt(9, 20)];
  expect(judged(turnWith(far), twoBlocks).reason).toMatchObject({ key: 'little-land', squares: 8 });
  expect(judged(turnWith(far, 20), pentominoAt(14, 15)).reason.key).toBe('own-land');
  const turn = turnWith(far);
  const best = judged(turn, judged(turn, []).stamp.cells);
  expect(best).toMatchObject({ verdict: 'excellent', reason: { key: 'new-land' } });
});

test('a move that meets its own cells is told when, and one that meets the enemy’s is not', () => {
  const stamp = pentominoAt(14, 15);
  const block = blockAt(9, 15);
  const { hitOwnAt } = effectOf(turnWith({ blue: block }), stamp);
  expect(hitOwnAt).toBeGreaterThan(1);
  expect(effectOf(turnWith({ blue: blockAt(7, 15) }), stamp).hitOwnAt).toBeGreaterThan(hitOwnAt);
  expect(effectOf(turnWith({ orange: block }), stamp).hitOwnAt).toBeNull();
});

test('where no stamp fits the budget, a move is ranked among loose drafts', () => {
  const replay = botMatch({ blue: 'easy', orange: 'easy' }, 1, { ...SMALL, reinforcements: 2 });
  expect([...reviewOf(replay)][1].blue).toMatchObject({ stamp: null, map: [], rivals: 'drafts' });
});

/** Rounds from blue's leads, each with the same skill and luck. */
const roundsOf = (leads, blue = 0, orange = 0, luck = 0) =>
  leads.map((lead, at) => ({
    lead,
    swing: lead - (leads[at - 1] ?? 0),
    skill: { blue, orange },
    luck,
  }));
const ended = (winner, blue, orange, reason = 'score') => ({
  winner,
  reason,
  score: { blue, orange },
});

test('the turning point is the winner’s largest gain before the match was as good as won', () => {
  expect(turningPoint(roundsOf([-20, 60, 70, 200, 100]), ended('blue', 300, 200))).toBe(2);
  expect(turningPoint(roundsOf([50, 40, -30]), ended('orange', 200, 230))).toBe(3);
  expect(turningPoint(roundsOf([50, 0]), ended(null, 200, 200))).toBeNull();
});

test('a match resigned while ahead says so, and has no turning point', () => {
  const [rounds, result] = [roundsOf([50, 40], 20), ended('orange', 240, 200, 'resignation')];
  expect(turningPoint(rounds, result)).toBeNull();
  expect(text(...summaryOf(rounds, result, NAMES, 'blue'))).toBe(
    'You resigned, at 240 to 200. Nothing on the board had lost the match.',
  );
});

test.each([
  [[-40, 5, 0], 'Your own weaker moves decided it, more than luck did.'],
  [[-5, 40, -10], 'Bo’s strong moves decided it, more than luck did.'],
  [[30, 0, -90], 'Luck decided it more than the moves did: it gave the winner about 90 squares.'],
  [[30, 0, -10], 'Neither a move nor luck decided it, but the cells that were already growing.'],
  [[10, 0, 10], 'Neither a move nor luck decided it, but the cells that were already growing.'],
])('with skills and luck of %j, a loser reads: %s', (parts, cause) => {
  const summary = summaryOf(roundsOf([-60], ...parts), ended('orange', 100, 160), NAMES, 'blue');
  expect(text(...summary)).toBe(`You lost, 100 to 160. ${cause}`);
});

test('luck is told by the side that it favoured, unless there was little', () => {
  expect(luckIn({ luck: -31 })).toEqual({ key: 'luck-for', side: 'orange', squares: 31 });
  expect(luckIn({ luck: 9 })).toEqual({ key: 'luck-none' });
});
