// Checks the command line against a folder of other people's files. docs/formats.md gives its layout.
import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual, promisify } from 'node:util';
import * as z from 'zod/mini';

/** Farther than anything can travel in 100 generations, so the edges play no part. */
const MARGIN = 102;

const infoSchema = z.object({
  rule: z.string(),
  width: z.int(),
  height: z.int(),
  population: z.int(),
});

async function p2life(...args: string[]): Promise<string> {
  return (
    await promisify(execFile)(process.execPath, ['dist/cli/main.js', ...args], {
      maxBuffer: 2 ** 28,
    })
  ).stdout;
}

function gridsIn(text: string): string[] {
  return (
    text
      .replaceAll('\r', '')
      .match(/(^[+-]+$\n?)+/gm)
      ?.map((grid) => grid.trim()) ?? []
  );
}

async function checkPattern(
  file: string,
  [rule, ...figures]: string[],
): Promise<[unknown, unknown]> {
  const [width, height, population, later] = figures.map(Number);
  const size = `${width + 2 * MARGIN}x${height + 2 * MARGIN}`;
  const [info, summary] = await Promise.all([
    p2life('info', '--json', file),
    p2life(file, '100', '--summary', '--size', size),
  ]);
  return [
    {
      ...z.parse(infoSchema, JSON.parse(info)),
      later: Number(/Population = (\d+)/.exec(summary)?.[1]),
    },
    { rule, width, height, population, later },
  ];
}

/** The reference goes on for a generation after the board is dead; we stop there. */
async function checkCourse(results: string): Promise<[unknown, unknown]> {
  const grids = gridsIn(readFileSync(results, 'utf8'));
  const dead = grids.findIndex((grid) => !grid.includes('+'));
  const output = await p2life(results.replace(/results$/, 'init'), String(grids.length - 1));
  return [gridsIn(output), dead < 0 ? grids : grids.slice(0, dead + 1)];
}

/**
 * `expected` lists answers such as "4 on 10x10", "5, warns" or "refused at line 2", separated by ",
 * or ".
 */
function checkFault(
  file: string,
  [, generations, expected]: string[],
): Promise<[unknown, unknown]> {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['dist/cli/main.js', file, generations],
    { encoding: 'utf8' },
  );
  const rows = gridsIn(stdout).at(-1)?.split('\n') ?? [''];
  const live = rows.join('').replaceAll('-', '').length;
  const warns = stderr.includes('warning:') ? ', warns' : '';
  const outcomes =
    status === 0
      ? [`${live}${warns}`, `${live} on ${rows[0].length}x${rows.length}${warns}`]
      : [
          `refused at line ${/:(\d+): /.exec(stderr)?.[1]}`,
          `refused for its ${/third column/.exec(stderr)?.[0]}`,
        ];
  const isMet = expected.split(', or ').some((answer) => outcomes.includes(answer));
  return Promise.resolve([isMet ? expected : `${outcomes.join('; ')} ${stderr}`, expected]);
}

/** The ways in which a file's comments state its period or its lifespan. */
const STATED =
  /period[ -](\d+) (?:oscillator|glider gun|diagonal|speed|and speed)|(?:lifespan|runs for) (\d+)/;

async function checkIdentity(file: string, stated: number): Promise<[unknown, unknown]> {
  const { period, gunPeriod, lifespan } = z.parse(
    z.record(z.string(), z.unknown()),
    JSON.parse(await p2life('identify', '--json', file)),
  );
  return [period ?? gunPeriod ?? lifespan, stated];
}

const folder = process.argv.at(2);
if (!folder) {
  console.error('Usage: npm run check-samples -- FOLDER');
  process.exit(2);
}

const checksIn = (
  part: string,
  check: typeof checkPattern,
): { name: string; run: () => Promise<[unknown, unknown]> }[] =>
  readFileSync(join(folder, part, 'expected.tsv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split('\t'))
    .map(([name, ...figures]) => ({ name, run: () => check(join(folder, part, name), figures) }));

const checks = [
  ...checksIn('patterns', checkPattern),
  ...checksIn('faults', checkFault),
  ...readdirSync(join(folder, 'patterns')).flatMap((name) => {
    const file = join(folder, 'patterns', name);
    const stated = STATED.exec(readFileSync(file, 'latin1'))?.slice(1).find(Boolean);
    return stated ? { name, run: () => checkIdentity(file, Number(stated)) } : [];
  }),
  ...readdirSync(join(folder, 'course'))
    .filter((name) => name.endsWith('.results'))
    .map((name) => ({ name, run: () => checkCourse(join(folder, 'course', name)) })),
];

let failed = 0;
for (const { name, run } of checks) {
  const [got, wanted] = await run().catch((error: unknown) => [String(error), 'no error']);
  if (isDeepStrictEqual(got, wanted)) continue;
  failed++;
  console.error(`${name}: wanted`, wanted, 'and got', got);
}
console.log(`samples: ${checks.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || checks.length === 0 ? 1 : 0;
