import { ensureChromium } from './chromium.ts';
import { run } from './run.ts';

try {
  ensureChromium();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

run('vitest run');
run('playwright test');
