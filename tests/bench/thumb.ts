// Which rules of thumb hold, and how sound the drill's questions are.
import {
  areAlike,
  featuresOf,
  isPromising,
  prefers,
  RULES,
} from '../../shared/analysis/features.ts';
import { sampleStampMoves } from '../../shared/analysis/stamp-moves.ts';
import { gainsAgainst, likelyReplies } from '../../shared/analysis/replies.ts';
import { makeQuestion } from '../../shared/drill/question.ts';
import { cellsOf, sideAt } from '../../shared/life/board.ts';
import { Engine } from '../../shared/life/engine.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { P2LIFE } from '../../shared/life/rule.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { centreOf } from '../../shared/patterns/shape.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import { percent } from '../../shared/text/quantities.ts';
import { mean, median, percentile, report, timed } from './report.ts';
import { bot, CAMPAIGN, landOf, playCampaign } from './stand-ins.ts';

const SEED = 3_000_000;
const CAMPAIGNS = 500;
/** Of the moves that are sampled in a position, so many of the promising ones are played out. */
const SAMPLED_MOVES = 400;
const MOVES = 70;
const REPLIES = 4;
const QUESTIONS = 200;

/** Each tells whether it prefers the first of two moves that are otherwise alike. */
const SUSPECTS = {
  ...Object.fromEntries(RULES.map((rule) => [rule, (a, b) => prefers(rule, a, b)])),
  "Avoid the enemy's cells": (a, b) =>
    b.enemyCells - a.enemyCells >= 7 && areAlike(a, b, ['enemyCells']),
  'Wake your own still lifes': (a, b) =>
    a.wakesStillLife && b.crowding === 0 && areAlike(a, b, ['crowding']),
  'Break a front': (a, b) =>
    a.enemyCells >= 7 && b.enemyCells === 0 && areAlike(a, b, ['enemyCells', 'enemyLand']),
  'Point at the enemy': (a, b) => a.drift > 2 && b.drift < -2 && areAlike(a, b, []),
  'Keep off the edge': (a, b) => !a.isAtEdge && b.isAtEdge && areAlike(a, b, []),
  'Use more cells': (a, b) => a.size >= 7 && b.size === 5 && areAlike(a, b, []),
};

const isNear = ([x, y], [u, v]) => Math.abs(x - u) <= 2 && Math.abs(y - v) <= 2;

/** Blue's cells around which nothing has changed after two generations: still lifes and blinkers. */
function settledCells({ board }) {
  const engine = new Engine({ ...CAMPAIGN, rule: P2LIFE }).load(board);
  engine.step();
  engine.step();
  const changed = [board, engine.board]
    .flatMap((each) => cellsOf(each, 'blue'))
    .filter((cell) => sideAt(board, ...cell) !== sideAt(engine.board, ...cell));
  return cellsOf(board, 'blue').filter((cell) => !changed.some((other) => isNear(cell, other)));
}

function measuredMoves(turn, random) {
  const gainsOf = gainsAgainst(turn, likelyReplies(turn, REPLIES, random));
  const settled = settledCells(turn.position);
  const moves = sampleStampMoves(turn, STAMPS, SAMPLED_MOVES, random)
    .map(({ cells }) => ({ cells, land: landOf(turn, cells) }))
    .map(({ cells, land }) => ({ cells, land, features: featuresOf(turn, cells, land) }))
    .filter(({ features }) => isPromising(features));
  return moves.slice(0, MOVES).map(({ cells, land, features }) => {
    const touched = settled.filter((cell) => cells.some((own) => isNear(cell, own))).length;
    const [x, y] = centreOf(cells);
    return Object.assign(features, {
      gain: mean(gainsOf(cells)),
      wakesStillLife: touched >= 2 && features.crowding <= touched + 2,
      drift: mean(cellsOf(land, 'blue').map(([column]) => column)) - x,
      isAtEdge: Math.min(x, y, CAMPAIGN.height - 1 - y) <= 3,
      size: cells.length,
    });
  });
}

export function thumb() {
  const random = seededRandom(SEED);
  const players = { blue: bot('medium'), orange: bot('medium') };
  const findings = Object.entries(SUSPECTS).map(([name, favours]) => ({ name, favours, rows: [] }));
  for (let game = 0; game < CAMPAIGNS; game++) {
    for (const position of playCampaign(players, random).slice(1, -1)) {
      const moves = measuredMoves(makeTurn(CAMPAIGN, position, 'blue'), random);
      for (const { favours, rows } of findings) {
        const leads = [];
        for (const a of moves)
          for (const b of moves) if (favours(a, b)) leads.push(a.gain - b.gain);
        if (leads.length === 0) continue;
        rows.push({
          lead: mean(leads),
          wins: mean(leads.map((lead) => (1 + Math.sign(lead)) / 2)),
        });
      }
    }
  }
  for (const { name, rows } of findings) {
    const lead = mean(rows.map((row) => row.lead));
    const margin = 1.96 * Math.sqrt(mean(rows.map((row) => (row.lead - lead) ** 2)) / rows.length);
    const wins = mean(rows.map((row) => row.wins));
    const isTaught = RULES.includes(name);
    report(
      `${name}, in the ${rows.length} positions that have such a pair of moves`,
      `${lead.toFixed(1)} ± ${margin.toFixed(1)} squares better; the better move in ${percent(wins)}`,
      isTaught && '10 squares',
      isTaught ? lead >= 10 : null,
    );
  }
}

export function drill() {
  const random = seededRandom(SEED);
  const made = Array.from({ length: QUESTIONS }, () => timed(() => makeQuestion(random)));
  const times = made.map(({ ms }) => ms);
  const shares = made.map(({ value: { turn, moves, better } }) => {
    const gainsOf = gainsAgainst(turn, likelyReplies(turn, 20, random));
    const [good, bad] = [better, 1 - better].map((index) => gainsOf(moves[index].cells));
    return mean(good.map((gain, at) => Number(gain > bad[at])));
  });
  report(
    `The answers to ${QUESTIONS} questions, each against 20 fresh replies`,
    `right against ${(100 * mean(shares)).toFixed(1)}%, and at worst ${percent(Math.min(...shares))}`,
    '95%',
    mean(shares) >= 0.95,
  );
  const counts = RULES.map(
    (rule) => `${rule} ${made.filter(({ value }) => value.rule === rule).length}`,
  );
  report('Their reasons', counts.join(', '), null, null);
  report(
    'Making a question',
    `${median(times).toFixed(0)} ms, and ${percentile(times, 0.95).toFixed(0)} ms at the 95th percentile`,
    '100 ms',
    median(times) <= 100,
  );
}
