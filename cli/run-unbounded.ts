import { LONGEST_SIDE, sizeName } from '../shared/formats/limits.ts';
import { cellsOfPlane, planeOfPattern, ruleForPlane } from '../shared/formats/planes.ts';
import { parseRule } from '../shared/formats/rules.ts';
import { advance, advanced } from '../shared/plane/advance.ts';
import { DEFAULT_MEGABYTES, resetPlanes } from '../shared/plane/nodes.ts';
import { type Plane, populationOf } from '../shared/plane/plane.ts';
import { CourseOutput, headerOf } from './course-output.ts';
import { print, readPatternFile, warn, withFileName } from './files.ts';
import { startProgress } from './progress.ts';
import type { RunOptions } from './run.ts';

/** Progress is shown in thousandths, because the generation count may be too large for a number. */
const PARTS = 1000n;

export async function runUnbounded(file: string, last: bigint, options: RunOptions): Promise<void> {
  resetPlanes(options.memory ?? DEFAULT_MEGABYTES);
  const chosen = options.rule === undefined ? null : parseRule(options.rule);
  if (chosen?.grid) throw new Error('The rule names a grid, and --unbounded has none.');
  const pattern = await readPatternFile(file);
  const rule = ruleForPlane(chosen?.rule ?? ruleForPlane(pattern.rule));
  let plane: Plane = await withFileName(file, () => planeOfPattern(pattern));
  if (pattern.grid && pattern.format === 'rle')
    warn(`The file's ${sizeName(pattern.grid)} grid is set aside.`);

  if (options.summary) {
    const progress = await startProgress('thousandths', Number(PARTS));
    let reached = 0n;
    try {
      for (const { plane: latest, done } of advance(plane, rule, last)) {
        [plane, reached] = [latest, done];
        progress.update(Number((done * PARTS) / last));
      }
    } finally {
      progress.clear();
    }
    return print(headerOf(reached, populationOf(plane)));
  }

  const output = new CourseOutput();
  for (let generation = 0n; ; generation++, plane = advanced(plane, rule, 1n)) {
    const { board, large } = cellsOfPlane(plane);
    if (large) {
      await output.flush();
      throw new Error(
        `Generation ${generation} is ${sizeName(large)}, and no more than ${LONGEST_SIDE} each way is printed. Use --summary.`,
      );
    }
    await output.add(headerOf(generation, populationOf(plane)), board, rule);
    if (generation === last || plane.root === 0) return output.flush();
  }
}
