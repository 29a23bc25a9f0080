// The test files, and what each needs beside Node.
import { readdirSync, readFileSync } from 'node:fs';
import { CHROMIUM } from './chromium.ts';
import { NGINX, PGBOUNCER, POSTGRES, type Program, REDIS } from './programs.ts';

/** The suites that `npm run test:quick` has no time for. */
const SLOW = [
  'arena-crowd',
  'arena-order',
  'arenas',
  'backup',
  'bots',
  'chaos',
  'contests',
  'copy-store',
  'crashes',
  'devices',
  'limits',
  'lobby',
  'match',
  'node-versions',
  'notifications',
  'owner',
  'owner-page',
  'players',
  'programs',
  'python-kit',
  'quick-match-crowd',
  'rated-once',
  'release-0.2-commands',
  'release-commands',
  'release-rooms',
  'retention',
  'review',
  'secrecy',
  'sqlite-failures',
  'stalling',
  'start',
  'store-choice',
  'store-work',
  'terminal',
  'test-command',
  'tournament',
  'two-servers',
  'upgrade',
]
  .map((name) => `tests/integration/${name}.test.ts`)
  .concat(['bots', 'review', 'start'].map((name) => `tests/unit/${name}.test.ts`));

export function allSuites(): string[] {
  return readdirSync('tests', { recursive: true, encoding: 'utf8' })
    .map((path) => `tests/${path.replaceAll('\\', '/')}`)
    .filter((path) => /\.(test|spec)\.ts$/.test(path))
    .sort();
}

export function isBrowserSuite(suite: string): boolean {
  return suite.endsWith('.spec.ts');
}

/** The programs without which a suite cannot run. Its name tells. */
export function needsOf(suite: string): Program[] {
  return [
    ...(isBrowserSuite(suite) ? [CHROMIUM] : []),
    ...(/\.(redis|nginx)\./.test(suite) ? [REDIS] : []),
    ...(/\.(postgres|pgbouncer)\./.test(suite) ? [POSTGRES] : []),
    ...(suite.includes('.pgbouncer.') ? [PGBOUNCER] : []),
    ...(suite.includes('.nginx.') ? [NGINX] : []),
  ];
}

/** The stores that a suite also runs on, if they are here. The list that it imports tells. */
export function optionalStoresOf(suite: string): Program[] {
  const list = /^import {[^}]*\b(\w*STORES)\b/m.exec(readFileSync(suite, 'utf8'))?.[1];
  if (!list) return [];
  return list === 'STORES' ? [REDIS] : [REDIS, POSTGRES];
}

export function isQuick(suite: string): boolean {
  return needsOf(suite).length === 0 && !SLOW.includes(suite);
}
