// What a class's bots need: the kit's speed, the example's strength, and marking in time.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { CHROMIUM, chromiumOptions } from '../../scripts/chromium.ts';
import { ensure } from '../../scripts/programs.ts';
import { p2life, serve } from '../support/program.ts';
import { report } from './report.ts';

const THINKER = 'examples/bots/thinker.py';
const PUPILS = 28;

/** It asks for one simulation at a time, and waits for each reply. */
const ASKER = `import p2life, time
def choose(view):
    cells, start = p2life.legal_squares(view)[: view.budget], time.perf_counter()
    for _ in range(5000): p2life.simulate(view, cells)
    print(5000 / (time.perf_counter() - start))
    return p2life.shifted(p2life.STAMPS[0].cells, 15, 14) if view.round == 1 else []
p2life.play(choose)`;

async function tournament(bot, games) {
  const terms = ['--mode', 'campaign', '--games', String(games), '--json'];
  return p2life(['tournament', bot, 'level3', ...terms]).ended;
}

export async function kit(folder) {
  writeFileSync(join(folder, 'asker.py'), ASKER);
  const { stderr } = await tournament(join(folder, 'asker.py'), 1);
  const slowest = Math.min(...stderr.match(/[\d.]+$/gm).map(Number));
  report(
    'simulate over the line protocol, from Python, in the slowest round',
    `${slowest.toFixed(0)} a second`,
    '2,000',
    slowest >= 2000,
  );
  for (const name of ['stamper', 'aimer', 'thinker']) {
    const [{ winsA }] = JSON.parse(
      (await tournament(`examples/bots/${name}.py`, 200)).stdout,
    ).pairs;
    const target = name === 'thinker' ? '85%' : '';
    report(
      `${name}.py against level 3`,
      `wins ${winsA} of 200`,
      target,
      target ? winsA >= 170 : null,
    );
  }
}

export async function contest(folder) {
  if (!(await ensure(CHROMIUM))) return report('Marking a contest', 'needs Chromium', '', false);
  const site = await serve(['--data', folder]);
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.goto(`${site.root}bots`);
    await page.getByRole('button', { name: 'Host a contest' }).click();
    await page.getByRole('button', { name: 'Open the contest' }).click();
    await page.getByTestId('code').waitFor();
    const entries = `contests/${page.url().split('/').pop()}/entries`;
    for (let pupil = 0; pupil < PUPILS; pupil++) {
      // Each weighs live cells a little differently, so that no two play the same games.
      const source = readFileSync(THINKER, 'utf8').replace('3 * life', `${2 + pupil / 14} * life`);
      await site
        .as(`pupil${pupil}`)
        .post(entries, { name: `Pupil ${pupil}`, language: 'python', source });
    }
    await page.getByRole('button', { name: `Mark: play ${PUPILS * 30} games` }).click();
    const start = performance.now();
    await page.getByRole('button', { name: 'Show the final' }).waitFor({ timeout: 0 });
    const seconds = (performance.now() - start) / 1000;
    const faults = (await page.locator('.marks td:last-child').allTextContents()).filter(
      (count) => count !== '0',
    );
    report(
      `Marking ${PUPILS} Python bots of 200 simulations a stamp, 10 games against each of levels 1, 3 and 6`,
      `${seconds.toFixed(0)} s, and ${faults.length} bots with a fault`,
      '300 s',
      seconds < 300 && faults.length === 0,
    );
  } finally {
    await browser.close();
    await site.program.kill();
  }
}
