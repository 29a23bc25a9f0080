import type { KnipConfig } from 'knip';

export default {
  // What is started by its path, so that no import leads to it.
  entry: [
    'cli/main.ts',
    'cli/chance-worker.ts',
    'client/sandbox/worker/main.ts',
    'client/service-worker/main.ts',
    'shared/index.ts',
    'kernel/{index,plane}.ts',
    'server/rooms/bot-worker.ts',
    'cli/bots/modules/p2life.ts',
    'server/store/sqlite/worker.ts',
    'cli/bots/resolve.ts',
    'examples/bots/*.js',
    'tests/fixtures/release-*/*.{js,cjs}',
    'tests/bench/{record-openings.ts,subject.js}',
  ],
  // A bot in Java needs the first, one test the second, and one benchmark the third.
  ignoreBinaries: ['java', 'openssl', 'taskset'],
  // Run as asc, by scripts/build-kernel.ts.
  ignoreDependencies: ['assemblyscript'],
} satisfies KnipConfig;
