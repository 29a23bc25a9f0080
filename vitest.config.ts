import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,integration}/**/*.test.ts'],
    // Suites spend half of their time waiting for other processes.
    maxWorkers: availableParallelism() * 2,
    // A larger young generation spares most of the garbage collections.
    execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=32'],
    // Loading the server afresh for each suite would take a minute, so no suite may leave a mock behind.
    isolate: false,
    restoreMocks: true,
    setupFiles: ['tests/support/seed.ts'],
    // Only a guard against hangs: no test asserts on elapsed time.
    testTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 10 } },
  },
});
