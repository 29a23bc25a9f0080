// Installs the package as a user would, from a tarball and from git, and plays with each copy.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { CHROMIUM, chromiumOptions } from './chromium.ts';
import { ensure } from './programs.ts';

// As in a user's own shell, with none of this checkout's settings or programs.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.replaceAll(process.cwd(), '/nonexistent'),
};

function runIn(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 600_000,
  });
}

async function playTheComputer(root: string): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.goto(root);
    for (const name of ['Play the computer', 'Random fill', 'Lock in'])
      await page.getByRole('button', { name }).click();
    assert.match(
      await page.getByRole('region', { name: 'Result' }).innerText({ timeout: 90_000 }),
      /ended with/,
    );
  } finally {
    await browser.close();
  }
}

async function check(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  runIn(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  const p2life = join(folder, 'node_modules/.bin/p2life');
  assert.equal(
    runIn(folder, p2life, 'node_modules/p2life/examples/toad.init', '4'),
    readFileSync('examples/toad.txt', 'utf8'),
  );
  assert.match(
    runIn(
      folder,
      p2life,
      'tournament',
      'easy',
      'node_modules/p2life/examples/bots/greedy.js',
      '--games',
      '2',
    ),
    /95% interval/,
  );

  const server = spawn(p2life, ['serve', '--host', '127.0.0.1', '--port', '0'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const banner = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    await playTheComputer(/http:\S+/.exec(String(banner))?.[0] ?? '');
  } finally {
    server.kill();
  }
}

ensure(CHROMIUM);
const scratch = mkdtempSync(join(tmpdir(), 'p2life-'));
try {
  runIn('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
  await check(join(scratch, 'tarball'), join(scratch, readdirSync(scratch)[0]));
  await check(join(scratch, 'git'), `git+${pathToFileURL(process.cwd()).href}`);
  console.log('package: 2 passed, 0 failed');
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
