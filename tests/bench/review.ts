// How good the review is, on Campaigns that its constants were not fitted to.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { chanceOf } from '../../shared/analysis/chance.ts';
import { effectOf } from '../../shared/analysis/effect.ts';
import { judge } from '../../shared/analysis/judge.ts';
import { faultsOf, meritsOf } from '../../shared/analysis/reasons.ts';
import { likelyReplies } from '../../shared/analysis/replies.ts';
import { reviewOf } from '../../shared/analysis/review.ts';
import { sampleStampMoves } from '../../shared/analysis/stamp-moves.ts';
import { summaryOf } from '../../shared/analysis/summary.ts';
import { LADDER } from '../../shared/bots/bot.ts';
import { quickDraft } from '../../shared/bots/search.ts';
import { randomBelow, seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { scoreOf } from '../../shared/match/position.ts';
import { roundBoundaries } from '../../shared/match/replay.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import { percent } from '../../shared/text/quantities.ts';
import { botMatch } from '../support/matches.ts';
import { Site } from '../support/site.ts';
import { mean, median, percentile, report, timed } from './report.ts';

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

const campaign = (blue, orange, game) => botMatch({ blue, orange }, FIRST_SEED + game);
const movesOf = (rounds) => rounds.flatMap(({ blue, orange }) => [blue, orange]);

function ranks() {
  const times = [];
  const gaps = [];
  const byLevel = LADDER.slice(0, 7).map((level) => {
    const moves = Array.from({ length: 8 }, (_, game) => {
      const replay = campaign(level, level, game);
      const { ms, value } = timed(() => movesOf([...reviewOf(replay)]));
      times.push(ms);
      const again = movesOf([...reviewOf(replay, 1)]);
      gaps.push(...value.map(({ rank }, at) => Math.abs(rank - again[at].rank)));
      return value;
    }).flat();
    return mean(moves.map(({ rank }) => rank));
  });
  report(
    'The mean rank of 96 moves, at levels 1 to 7',
    byLevel.map((rank) => rank.toFixed(2)).join(', '),
    null,
    null,
  );
  report(
    `Two samples' ranks of one move, over ${gaps.length} moves`,
    `differ by ${mean(gaps).toFixed(3)} on average, and by ${percentile(gaps, 0.95).toFixed(2)} at the 95th percentile`,
    '0.1 on average',
    mean(gaps) <= 0.1,
  );
  report(
    'A whole review of a default Campaign',
    `${median(times).toFixed(0)} ms, and at most ${Math.max(...times).toFixed(0)}`,
    '3 s',
    Math.max(...times) <= 3000,
  );
}

function summaries() {
  const causes = [];
  for (let game = 0; causes.length < 20; game++) {
    const [strong, weak] = game % 2 ? ['blue', 'orange'] : ['orange', 'blue'];
    const replay = botMatch({ [strong]: 'level6', [weak]: 'medium' }, FIRST_SEED + game);
    if (replay.result.winner !== strong) continue;
    const [, cause] = summaryOf([...reviewOf(replay)], replay.result, replay.players, null);
    causes.push([cause.key, cause.name].join(' ').trim());
  }
  const right = ['by-strong-moves level6', 'by-weak-moves medium', 'by-luck'];
  report(
    'The summaries of 20 Campaigns that level 6 won against level 3',
    [...new Set(causes)]
      .map((cause) => `${cause}: ${causes.filter((each) => each === cause).length}`)
      .join(', '),
    'the right side, or luck',
    causes.every((cause) => right.includes(cause)),
  );
}

/** A move such as a person might make: mostly one stamp, and sometimes a few loose cells or none. */
function someMove(turn, random) {
  const [stamp] = sampleStampMoves(turn, STAMPS, 1, random);
  const kind = random();
  if (kind < 0.8) return stamp.cells;
  return kind < 0.97 ? quickDraft(turn, random).slice(0, 1 + randomBelow(random, 8)) : [];
}

/** Tests every reason on every move, whatever its rank, so that no reason is judged by its own choosing. */
function reasons() {
  const moves = [];
  for (let game = 0; game < 40; game++) {
    const choices = { mode: 'campaign', scoring: game < 32 ? 'territory' : 'population' };
    const replay = botMatch({ blue: 'medium', orange: 'medium' }, FIRST_SEED + game, choices);
    const random = seededRandom(game);
    for (const position of roundBoundaries(replay).slice(1, -1)) {
      const turn = makeTurn(replay.settings, position, game % 2 ? 'blue' : 'orange');
      const replies = likelyReplies(turn, 24, random);
      for (let move = 0; move < 10; move++) {
        const cells = someMove(turn, random);
        const { rank, stamp } = judge(turn, cells, replies, random);
        const good = effectOf(turn, stamp.cells);
        const facts = { ...effectOf(turn, cells), turn, cells, good };
        moves.push({
          rank,
          scoring: choices.scoring,
          faults: faultsOf(facts),
          merits: meritsOf(facts),
        });
      }
    }
  }
  for (const [kind, sign] of [
    ['faults', -1],
    ['merits', 1],
  ]) {
    for (const key of new Set(moves.flatMap((move) => move[kind].map((reason) => reason.key)))) {
      const pool = moves.filter(
        ({ scoring }) => (scoring === 'population') === (key === 'more-cells'),
      );
      const [held, rest] = [true, false].map((holds) =>
        pool
          .filter((move) => move[kind].some((reason) => reason.key === key) === holds)
          .map(({ rank }) => rank),
      );
      const error = (values) =>
        (mean(values.map((value) => value ** 2)) - mean(values) ** 2) / values.length;
      const margin = 1.96 * Math.sqrt(error(held) + error(rest));
      const difference = mean(held) - mean(rest);
      report(
        `The reason "${key}"`,
        `${held.length} of ${pool.length} moves rank ${mean(held).toFixed(2)}, and the rest ${mean(rest).toFixed(2)}: ${difference.toFixed(2)} ± ${margin.toFixed(2)}`,
        sign < 0 ? 'worse' : 'better',
        sign * difference > margin,
      );
    }
  }
}

/** The command as it is run, with the page's first round beside it. */
async function waits(folder) {
  const file = join(folder, 'match.json');
  writeFileSync(file, JSON.stringify(campaign('medium', 'medium', 0)));
  for (const flags of [[], ['--json']]) {
    const run = () =>
      execFileSync(process.execPath, ['dist/cli/main.js', 'review', file, ...flags]);
    const ms = median(Array.from({ length: 5 }, () => timed(run).ms));
    report(`p2life review ${flags}`, `${ms.toFixed(0)} ms, with Node's start`, '3 s', ms <= 3000);
  }
  const site = await Site.start();
  const browser = await chromium.launch(chromiumOptions());
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    const page = await browser.newPage();
    await page.goto(`${site.root}replay`);
    await page.locator('input[type=file]').setInputFiles(file);
    const button = page.getByRole('button', { name: 'Review the match' });
    times.push(
      await button.evaluate(async (element) => {
        const start = performance.now();
        element.click();
        while (!document.querySelector('[data-verdict]')) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }),
    );
    await page.close();
  }
  await browser.close();
  await site.stop();
  const ms = median(times);
  report("From a press to the page's first round", `${ms.toFixed(0)} ms`, '1 s', ms <= 1000);
}

export async function review(folder) {
  await waits(folder);
  summaries();
  reasons();
  ranks();
}
