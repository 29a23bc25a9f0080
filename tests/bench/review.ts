// How good the review is, on Campaigns that its constants were not fitted to.
import { chanceOf } from '../../shared/analysis/chance.ts';
import { reviewOf } from '../../shared/analysis/review.ts';
import { LADDER } from '../../shared/bots/bot.ts';
import { scoreOf } from '../../shared/match/position.ts';
import { roundBoundaries } from '../../shared/match/replay.ts';
import { percent } from '../../shared/text/words.ts';
import { botMatch } from '../support/matches.ts';
import { mean, median, report, timed } from './report.ts';

const CAMPAIGNS = 500;
const FIRST_SEED = 1_000_000;

const brier = (samples, guess) => mean(samples.map((sample) => (guess(sample) - sample.won) ** 2));

/** The logistic curve on the lead that fits these very samples best, by a search over its scale. */
function bestByScore(samples) {
  const scales = Array.from({ length: 300 }, (_, step) => 1.03 ** step);
  return Math.min(
    ...scales.map((scale) => brier(samples, ({ lead }) => 1 / (1 + Math.exp(-lead / scale)))),
  );
}

export function chance() {
  const byRound = [[], [], [], [], []];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + CAMPAIGNS; seed++) {
    const replay = botMatch({ blue: 'medium', orange: 'medium' }, seed);
    const { settings, result } = replay;
    const won = { blue: 1, orange: 0, null: 0.5 }[result.winner];
    for (const position of roundBoundaries(replay).slice(1, -1)) {
      const { blue, orange } = scoreOf(settings, position);
      byRound[position.round - 1].push({
        won,
        lead: blue - orange,
        said: chanceOf(settings, position),
      });
    }
  }
  const ours = byRound.map((samples) => brier(samples, ({ said }) => said));
  const theirs = byRound.map(bestByScore);
  const gain = 1 - mean(ours) / mean(theirs);
  const listed = (scores) => scores.map((score) => score.toFixed(3)).join(', ');
  report(
    `The chance's Brier score after rounds 1 to 5 of ${CAMPAIGNS} medium Campaigns`,
    `${listed(ours)}; by the score alone ${listed(theirs)}: ${(gain * 100).toFixed(1)}% better`,
    '10%',
    gain >= 0.1,
  );
  for (const level of [0.6, 0.7, 0.8, 0.9]) {
    const outcomes = byRound
      .flat()
      .filter(({ said }) => Math.abs(Math.max(said, 1 - said) - level) <= 0.05)
      .map(({ said, won }) => (said > 0.5 ? won : 1 - won));
    const share = mean(outcomes);
    const judged = level === 0.7;
    report(
      `When it says ${percent(level)}, give or take 5`,
      `that side wins ${percent(share)} of ${outcomes.length}`,
      judged && '63% to 77%',
      judged ? share >= 0.63 && share <= 0.77 : null,
    );
  }
}

export function review() {
  const times = [];
  const losses = LADDER.slice(0, 7).map((level) => {
    const moves = Array.from({ length: 8 }, (_, game) => {
      const replay = botMatch({ blue: level, orange: level }, FIRST_SEED + game);
      const { ms, value } = timed(() => [...reviewOf(replay)]);
      times.push(ms);
      return value.flatMap(({ blue, orange }) => [blue, orange]);
    }).flat();
    const verdicts = moves.map(({ verdict }) => verdict);
    const counts = [...new Set(verdicts)].map(
      (verdict) => `${verdict} ${verdicts.filter((each) => each === verdict).length}`,
    );
    report(`The verdicts on ${moves.length} moves of ${level}`, counts.join(', '), null, null);
    return mean(moves.map(({ loss }) => loss));
  });
  report(
    'The mean loss of a move, at levels 1 to 7',
    losses.map((loss) => loss.toFixed(0)).join(', '),
    'falling',
    losses.every((loss, at) => at === 0 || loss < losses[at - 1]),
  );
  report(
    'A whole review of a default Campaign',
    `${median(times).toFixed(0)} ms`,
    '5 s',
    median(times) <= 5000,
  );
}
