// Runs the suites that can run here, and names those that cannot. Arguments choose suites by path.
import { parseArgs } from 'node:util';
import { CHROMIUM } from './chromium.ts';
import { NGINX, obtain, PGBOUNCER, POSTGRES, type Program, REDIS, remedyFor } from './programs.ts';
import { isCi, succeeds } from './run.ts';
import { allSuites, isBrowserSuite, isQuick, needsOf, optionalStoresOf } from './suites.ts';

const VITEST = ['node_modules/vitest/vitest.mjs', 'run'];
const PLAYWRIGHT = ['node_modules/@playwright/test/cli.js', 'test'];

function passes(runner: string[], suites: string[], env?: NodeJS.ProcessEnv): boolean {
  return suites.length === 0 || succeeds(process.execPath, [...runner, ...suites], env);
}

/** What is lost of these suites without a program, a line each. */
function lostWithout(program: Program, suites: string[]): string[] {
  return suites.flatMap((suite) => {
    if (needsOf(suite).includes(program)) return [suite];
    return optionalStoresOf(suite).includes(program) ? [`${suite} (its ${program.name} part)`] : [];
  });
}

function runQuick(suites: string[]): boolean {
  const passed = passes(VITEST, suites, { [REDIS.setting]: 'none', [POSTGRES.setting]: 'none' });
  console.error(`That was ${suites.length} of ${allSuites().length} suites. npm test runs all.`);
  return passed;
}

function runAll(suites: string[]): boolean {
  const missing = [CHROMIUM, REDIS, POSTGRES, PGBOUNCER, NGINX].filter(
    (program) => lostWithout(program, suites).length > 0 && !obtain(program),
  );
  const report = missing.flatMap((program) => [
    `\nLeft out, for want of ${program.name}:`,
    ...lostWithout(program, suites).map((line) => `  ${line}`),
    `To run them: ${remedyFor(program)}`,
  ]);
  if (isCi() && missing.length > 0) {
    console.error([...report, '\nUnder CI no suite may be left out.'].join('\n'));
    return false;
  }
  const possible = suites.filter((suite) => !needsOf(suite).some((need) => missing.includes(need)));
  const inBrowser = possible.filter(isBrowserSuite);
  const inNode = possible.filter((suite) => !isBrowserSuite(suite));
  const passed = passes(VITEST, inNode) && passes(PLAYWRIGHT, inBrowser);
  for (const line of report) console.error(line);
  return passed;
}

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});
const words = positionals.map((word) => word.replaceAll('\\', '/'));
const chosen = allSuites()
  .filter((suite) => words.length === 0 || words.some((word) => suite.includes(word)))
  .filter((suite) => !values.quick || isQuick(suite));

if (chosen.length === 0) {
  console.error(`No ${values.quick ? 'quick ' : ''}suite has ${words.join(' or ')} in its path.`);
  process.exit(1);
}
process.exitCode = (values.quick ? runQuick(chosen) : runAll(chosen)) ? 0 : 1;
