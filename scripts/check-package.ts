// Installs the package as a user would, from a tarball and from git, and plays with each copy.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { CHROMIUM, chromiumOptions } from './chromium.ts';
import { ensure } from './programs.ts';

// The environment is like a user's own shell, with none of this checkout's settings or programs.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.replaceAll(process.cwd(), '/nonexistent'),
};

/** Runs npm through Node, since on Windows `npm` is a script that needs a shell. */
function npm(cwd: string, ...args: string[]): string {
  const main = process.env.npm_execpath;
  assert(main, 'Run this as: npm run check-package');
  return execFileSync(process.execPath, [main, ...args], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 600_000,
  });
}

async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

/** Plays the computer, reviews the match, and runs an acorn on the plane and a Python bot in French. Gives the match's URL. */
async function useThePage(root: string): Promise<string> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.goto(root);
    await page.getByText('Level, mode and more').click();
    await press(page, 'Duel', 'Play the computer', 'Random fill', 'Lock in');
    assert.match(
      await page.getByRole('region', { name: 'Result' }).innerText({ timeout: 90_000 }),
      /ended with/,
    );
    const match = page.url();
    await page.getByRole('link', { name: 'Review' }).click();
    await press(page, 'Try this stamp');

    await page.goto(`${root}solo`);
    await press(page, 'Use this grid', 'Library', /^Acorn/, 'Go to a generation');
    await page.getByRole('textbox', { name: 'Generation' }).fill('5206');
    await press(page, 'Go');
    await page.getByTestId('generation').getByText('5,206').waitFor();
    assert.equal(await page.getByTestId('live-blue').innerText(), '633');

    await page.goto(`${root}bots?lang=fr`);
    await page.getByRole('textbox', { name: /code du bot/ }).press('Control+Enter');
    await page
      .getByRole('status')
      .getByText(/ gagne/)
      .waitFor({ timeout: 90_000 });
    return match;
  } finally {
    await browser.close();
  }
}

async function check(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  npm(folder, 'install', '--no-audit', '--no-fund', source);
  const p2life = (...args: string[]): string =>
    npm(folder, 'exec', '--no', '--', 'p2life', ...args);
  assert.equal(
    p2life('node_modules/p2life/examples/toad.init', '4'),
    readFileSync('examples/toad.txt', 'utf8'),
  );
  assert.match(
    p2life('tournament', 'easy', 'node_modules/p2life/examples/bots/greedy.js', '--games', '2'),
    /95% interval/,
  );
  writeFileSync(join(folder, 'acorn.rle'), 'bo$3bo$2o2b3o!');
  assert.match(p2life('run', 'acorn.rle', '5206', '--unbounded', '--summary'), /\b633\b/);

  const notices = readFileSync(
    join(folder, 'node_modules/p2life/dist/client/licences.txt'),
    'utf8',
  );
  assert.match(notices, /^preact \d/m);

  const main = 'node_modules/p2life/dist/cli/main.js';
  const server = spawn(process.execPath, [main, 'serve', '--host', '127.0.0.1', '--port', '0'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    const banner = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const match = await useThePage(/http:\S+/.exec(String(banner))?.[0] ?? '');
    assert.match(p2life('review', match, '--json'), /^\{"rounds":\[\{"chance":/);
  } finally {
    server.kill();
    await closed;
  }
}

ensure(CHROMIUM);
const scratch = mkdtempSync(join(tmpdir(), 'p2life-'));
try {
  npm('.', 'pack', '--silent', '--pack-destination', scratch);
  await check(join(scratch, 'tarball'), join(scratch, readdirSync(scratch)[0]));
  await check(join(scratch, 'git'), `git+${pathToFileURL(process.cwd()).href}`);
  console.log('package: 2 passed, 0 failed');
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
