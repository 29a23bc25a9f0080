import { LONGEST_SIDE, sizeName } from '../shared/formats/limits.ts';
import type { Cells, Pattern } from '../shared/formats/pattern.ts';
import { cellsOfPlane, cornerOf, planeOfPattern, ruleForPlane } from '../shared/formats/planes.ts';
import { parseRule } from '../shared/formats/rules.ts';
import { runOpen } from '../shared/life/open-run.ts';
import type { LifeRule } from '../shared/life/rule.ts';
import { advance, advanced } from '../shared/plane/advance.ts';
import { DEFAULT_MEGABYTES, resetPlanes } from '../shared/plane/nodes.ts';
import { type Plane, type PlanePoint, populationOf } from '../shared/plane/plane.ts';
import { CourseOutput, headerOf } from './course-output.ts';
import { print, readPatternFile, warn, withFileName } from './files.ts';
import { startProgress } from './progress.ts';
import type { RunOptions } from './run.ts';

/** Progress is shown in thousandths, because the generation count may be too large for a number. */
const PARTS = 1000n;

/** Some generation of a run. Its plane is `offset` away from where the pattern really is. */
interface Reached {
  readonly plane: Plane;
  readonly offset: PlanePoint;
  readonly generation: bigint;
}

async function startAt(
  file: string,
  cells: Cells,
  [x, y]: PlanePoint,
  generation: bigint,
): Promise<Reached> {
  const plane = await withFileName(file, () => planeOfPattern(cells));
  const [left, top] = cornerOf(plane);
  return { plane, offset: [x - left, y - top], generation };
}

/**
 * The grid kernel runs it for as long as that pays, unless `--memory` has set a limit, and HashLife
 * does the rest. It gives null where neither HashLife nor `--out` needs the cells.
 */
async function runToEnd(
  file: string,
  pattern: Pattern,
  rule: LifeRule,
  last: bigint,
  { memory, out }: RunOptions,
): Promise<Reached | null> {
  const { generation, population, cells } = runOpen(pattern.board, rule, memory ? 0 : Number(last));
  if (population !== null && BigInt(generation) === last && !out) {
    await print(headerOf(generation, population));
    return null;
  }
  const { board, move } = cells();
  const [x, y] = pattern.position ?? [0n, 0n];
  const corner = [x + BigInt(move[0]), y + BigInt(move[1])] as const;
  const start = await startAt(file, { ...pattern, board }, corner, BigInt(generation));
  const progress = await startProgress('thousandths', Number(PARTS));
  let reached = start;
  try {
    for (const { plane, done } of advance(start.plane, rule, last - start.generation)) {
      reached = { ...start, plane, generation: start.generation + done };
      progress.update(Number((reached.generation * PARTS) / last));
    }
  } finally {
    progress.clear();
  }
  await print(headerOf(reached.generation, populationOf(reached.plane)));
  return reached;
}

async function printEach(
  file: string,
  pattern: Pattern,
  rule: LifeRule,
  last: bigint,
): Promise<Reached> {
  const start = await startAt(file, pattern, pattern.position ?? [0n, 0n], 0n);
  const output = new CourseOutput();
  for (let { plane, generation } = start; ; generation++, plane = advanced(plane, rule, 1n)) {
    const { board, large } = cellsOfPlane(plane);
    if (large) {
      await output.flush();
      throw new Error(
        `Generation ${generation} is ${sizeName(large)}, and no more than ${LONGEST_SIDE} each way is printed. Use --summary.`,
      );
    }
    await output.add(headerOf(generation, populationOf(plane)), board, rule);
    if (generation < last && plane.root !== 0) continue;
    await output.flush();
    return { ...start, plane, generation };
  }
}

export async function runUnbounded(file: string, last: bigint, options: RunOptions): Promise<void> {
  const writeLast =
    options.out && (await import('./pattern-output.ts')).lastGenerationWriter(options.out);
  resetPlanes(options.memory ?? DEFAULT_MEGABYTES);
  const chosen = options.rule === undefined ? null : parseRule(options.rule);
  if (chosen?.grid) throw new Error('The rule names a grid, and --unbounded has none.');
  const pattern = await readPatternFile(file);
  const rule = ruleForPlane(chosen?.rule ?? ruleForPlane(pattern.rule));
  if (pattern.grid && pattern.format === 'rle')
    warn(`The file's ${sizeName(pattern.grid)} grid is set aside.`);

  const reached = await (options.summary
    ? runToEnd(file, pattern, rule, last, options)
    : printEach(file, pattern, rule, last));
  if (!writeLast || !reached) return;
  const { plane, offset, generation } = reached;
  const [x, y] = cornerOf(plane);
  const position = [x + offset[0], y + offset[1]] as const;
  await writeLast(
    pattern,
    { ...cellsOfPlane(plane), comments: [], rule, grid: null, position },
    generation,
  );
}
