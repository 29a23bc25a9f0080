import { chromium, type LaunchOptions } from '@playwright/test';
import { find, type Program } from './programs.ts';

export const CHROMIUM: Program = {
  name: 'Chromium',
  setting: 'CHROMIUM_PATH',
  places: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    chromium.executablePath(),
  ],
  debian: 'chromium fonts-liberation',
  elsewhere: 'npx playwright install chromium',
};

export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: find(CHROMIUM),
    args: [
      '--disable-quic',
      // life.test is a name other than localhost for loopback; no other name resolves.
      '--host-resolver-rules=MAP life.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    ],
  };
}
