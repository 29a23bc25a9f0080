import { chromium, type LaunchOptions } from '@playwright/test';
import { find, type Program } from './programs.ts';

export const CHROMIUM: Program = {
  name: 'Chromium',
  setting: 'CHROMIUM_PATH',
  places: [
    // It has no windows, and so takes a quarter less time.
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    chromium.executablePath(),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ],
  versionFlag: '--version',
  debian: {
    packages: ['chromium-headless-shell', 'fonts-liberation'],
    file: 'usr/lib/chromium/chromium-headless-shell',
  },
  browser: 'chromium',
  advice: 'npx playwright install --with-deps chromium',
};

/**
 * The first six have each new window load pages of the browser's own, which doubles a test's time.
 * This list takes the place of Playwright's, so the rest are those of its list that matter here.
 */
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
];

export function chromiumOptions(flags: string[] = []): LaunchOptions {
  return {
    executablePath: find(CHROMIUM),
    args: [
      '--disable-quic',
      '--disable-gpu',
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      // life.test is a name other than localhost for loopback; no other name resolves.
      '--host-resolver-rules=MAP life.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ...flags,
    ],
  };
}
