// Whether judgement wins: Aim against Blind, and against the computer's levels.
import { LADDER } from '../../shared/bots/bot.ts';
import { TEST_RUNS } from '../../shared/match/test-runs.ts';
import { cellsInPicture } from '../../shared/patterns/shape.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import { percent } from '../../shared/text/quantities.ts';
import { report } from './report.ts';
import { aim as aiming, blind, bot, winRate } from './stand-ins.ts';

const SEED = 2_000_000;
const MATCH_GAMES = 400;

/** Test runs are free on the empty board, but each takes three seconds of a two-minute clock. */
const MATCH_RULES = { forecasts: TEST_RUNS, openingForecasts: 30 };

/** Of 150,000 random small patterns, the largest wake that is clearly one-sided, and the largest of all. */
const LARGE_STAMPS = ['..O. ..OO O..O .OOO', 'O..OO O...O OO..O'].map((picture) => ({
  name: picture,
  cells: cellsInPicture(picture, 'O'),
}));
const SPREADERS = STAMPS.filter(({ name }) => !['Block', 'Glider', 'Thunderbird'].includes(name));

/** Level 3 opens for the player, so that only the later rounds tell two players apart. */
const afterEvenOpening = (player) => (turn, random) =>
  (turn.round === 1 ? bot('medium') : player)(turn, random);

/** Openings are slow to prepare, so the nth game of every series uses the same one. */
function withKeptOpenings(player) {
  const openings = [];
  let games = 0;
  return (turn, random) =>
    turn.round === 1
      ? (openings[games++ % MATCH_GAMES] ??= player(turn, random))
      : player(turn, random);
}

/** Reports a win rate with its 95% confidence interval. */
function series(what, first, second, games, target?) {
  const share = winRate(first, second, games, SEED);
  const margin = 196 * Math.sqrt((share * (1 - share)) / games);
  const figures = `${percent(share)} ± ${margin.toFixed(1)} of ${games} Campaigns`;
  report(what, figures, target && percent(target), target ? share >= target : null);
}

function evenSeries(what, choices, games, target?) {
  const [first, second] = [aiming(choices), blind(choices)].map(afterEvenOpening);
  series(`Aim beats Blind from even openings, ${what}`, first, second, games, target);
}

export function aim() {
  const inMatch = withKeptOpenings(aiming(MATCH_RULES));
  series("Aim beats Blind under a match's rules", inMatch, blind(MATCH_RULES), MATCH_GAMES, 0.7);
  for (const [index, level] of LADDER.slice(0, 4).entries())
    series(`Aim beats level ${index + 1}`, inMatch, bot(level), MATCH_GAMES);
  const learner = aiming({ places: 10, forecasts: TEST_RUNS });
  series('A learner who weighs ten places beats level 2', learner, bot('level2'), 1000, 0.5);
  const guesser = blind({ forecasts: TEST_RUNS });
  series('Blind, with as many test runs, beats level 2', guesser, bot('level2'), 1000);

  for (const forecasts of [0, 3, 5, 15, 150]) {
    const target = forecasts === TEST_RUNS ? 0.7 : undefined;
    evenSeries(`with ${forecasts} forecasts`, { forecasts }, forecasts > 15 ? 300 : 1000, target);
  }
  for (const [what, stamps] of [
    ['with two larger stamps', [...STAMPS, ...LARGE_STAMPS]],
    ['without the weakest stamps', SPREADERS],
    ['with both changes', [...SPREADERS, ...LARGE_STAMPS]],
  ])
    evenSeries(what, { forecasts: TEST_RUNS, stamps }, 1000);
}
