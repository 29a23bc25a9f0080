import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium.ts';

/** These save processor time, and are kept from the benchmarks, which measure a browser as it comes. */
const THRIFTY_FLAGS = [
  '--in-process-gpu',
  '--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2',
  '--disable-audio-output',
  // A test's page is closed before optimizing its code or collecting its garbage would pay off.
  '--js-flags=--no-opt --no-maglev --single-threaded-gc --min-semi-space-size=16',
];

export default defineConfig({
  testDir: 'tests/e2e',
  forbidOnly: true,
  fullyParallel: true,
  // A test spends part of its time waiting for frames, so three keep two cores busy.
  workers: 3,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { viewport: { width: 1280, height: 720 }, launchOptions: chromiumOptions(THRIFTY_FLAGS) },
});
