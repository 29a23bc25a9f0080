import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium.ts';

/** A test's page is closed before optimizing its code or collecting its garbage would pay off. */
const THRIFTY_V8_FLAGS = [
  '--no-opt',
  '--no-maglev',
  '--wasm-tiering-budget=200000000',
  '--single-threaded-gc',
  '--no-memory-reducer',
  '--no-flush-bytecode',
  '--min-semi-space-size=32',
  '--initial-old-space-size=256',
];

/** These save processor time, and are kept from the benchmarks, which measure a browser as it comes. */
const THRIFTY_FLAGS = [
  '--in-process-gpu',
  '--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2',
  '--disable-audio-output',
  `--js-flags=${THRIFTY_V8_FLAGS.join(' ')}`,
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
