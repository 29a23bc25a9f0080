import { expect, test } from 'vitest';
import { featuresOf, prefers, RULES } from '../../shared/analysis/features.ts';
import { gainsAgainst, likelyReplies } from '../../shared/analysis/replies.ts';
import { sampleStampMoves } from '../../shared/analysis/stamp-moves.ts';
import { simulate } from '../../shared/bots/toolkit.ts';
import { makeQuestion } from '../../shared/drill/question.ts';
import { makeBoard } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { makeTurn, placementFault } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import { boardOf } from '../support/reference.ts';

const questions = Array.from({ length: 24 }, (_, seed) => makeQuestion(seededRandom(seed)));

test('the better move also wins against replies that played no part in choosing it', () => {
  const random = seededRandom(1000);
  const wins = questions.flatMap(({ turn, moves, better }) => {
    const gainsOf = gainsAgainst(turn, likelyReplies(turn, 10, random));
    const [good, bad] = [better, 1 - better].map((index) => gainsOf(moves[index].cells));
    return good.map((gain, index) => gain > bad[index]);
  });
  expect(wins.filter(Boolean).length / wins.length).toBeGreaterThan(0.95);
});

test('both moves are legal, the reason fits them, and the gains are those of the round that is shown', () => {
  for (const { turn, moves, better, rule, reply } of questions) {
    const leadWith = (cells) => {
      const { score } = simulate(turn, cells, reply.cells, reply.seed);
      return score.blue - score.orange;
    };
    for (const { cells, gain } of moves) {
      expect(placementFault(turn, cells)).toBeNull();
      expect(gain).toBe(leadWith(cells) - leadWith([]));
    }
    expect(prefers(rule, moves[better].features, moves[1 - better].features)).toBe(true);
  }
});

test('every rule is asked about, and the answer is in either place', () => {
  expect(new Set(questions.map(({ rule }) => rule))).toEqual(new Set(RULES));
  expect(new Set(questions.map(({ better }) => better))).toEqual(new Set([0, 1]));
});

test("a move's features count the land and cells under its wake, and the cells beside it", () => {
  const board = boardOf(['A.......', '...A...B', 'A.......']);
  const territory = boardOf(['AA......', 'AAAA..BB', 'A.......']);
  const land = boardOf(['........', '..AAAAAA', '........']);
  expect(featuresOf({ side: 'blue', position: { board, territory } }, [[2, 1]], land)).toEqual({
    newLand: 4,
    enemyLand: 2,
    ownCells: 1,
    enemyCells: 1,
    crowding: 3,
  });
});

test('a turn with no room or no budget for a stamp has no stamp moves', () => {
  const settings = parseSettings({});
  const turn = makeTurn(settings, emptyPosition(settings), 'blue');
  const countIn = (changes) =>
    sampleStampMoves({ ...turn, ...changes }, STAMPS, 5, seededRandom(1)).length;
  const oneSquare = makeBoard(settings, { blue: [[3, 3]] });
  expect([{}, { budget: 3 }, { legal: oneSquare }].map(countIn)).toEqual([5, 0, 0]);
});
