import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import which from 'which';
import { aptInstall } from './apt.ts';
import { succeeds } from './run.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) {
    if (existsSync(setting)) return setting;
    throw new Error(`CHROMIUM_PATH names ${setting}, which does not exist.`);
  }
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find(
    (path): path is string => path !== null && existsSync(path),
  );
}

/** Makes sure that there is a Chromium to drive, or throws with the command that installs one. */
export function ensureChromium(): void {
  if (findChromium()) return;
  console.error('Installing Chromium for the browser tests…');
  if (!aptInstall('chromium fonts-liberation')) succeeds('playwright install chromium');
  if (findChromium()) return;
  const command = which.sync('apt-get', { nothrow: true })
    ? 'sudo apt-get install chromium'
    : 'npx playwright install chromium';
  throw new Error(
    `The browser tests need Chromium, and it could not be installed. Run:\n\n  ${command}\n\n` +
      'or set CHROMIUM_PATH to a Chromium or Chrome that you have.',
  );
}

export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-quic',
      // life.test is a name other than localhost for loopback; no other name resolves.
      '--host-resolver-rules=MAP life.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    ],
  };
}
