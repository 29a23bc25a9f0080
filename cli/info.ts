import { sizeName } from '../shared/formats/limits.ts';
import type { PatternFile } from '../shared/formats/pattern.ts';
import { populationOfPattern } from '../shared/formats/planes.ts';
import { readPattern } from '../shared/formats/read.ts';
import { makeRule } from '../shared/formats/rules.ts';
import { fileText } from '../shared/formats/sentences.ts';
import { pluralise, plainText } from '../shared/text/words.ts';
import { fileFaultOf, readBytes, warn } from './files.ts';

export interface InfoOptions {
  readonly json?: boolean;
}

/** Serialises an object that may hold bigints. JSON allows them, but `JSON.stringify` throws. */
function exactJson(facts: Readonly<Record<string, unknown>>): string {
  const members = Object.entries(facts)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `"${key}":${typeof value === 'bigint' ? value : JSON.stringify(value)}`);
  return `{${members.join()}}`;
}

function describe(file: string, pattern: PatternFile, json = false): string {
  const { format, grid, name } = pattern;
  const box = pattern.large ?? pattern.board;
  const live = populationOfPattern(pattern);
  const rule = makeRule(pattern.rule);
  if (json) {
    return exactJson({
      ...{ file, format, rule, population: live, width: box.width, height: box.height, name },
      grid: grid ? { width: grid.width, height: grid.height, edges: grid.edges } : undefined,
    });
  }
  const on = grid ? `, on a ${sizeName(grid)} ${grid.edges === 'wrap' ? 'torus' : 'grid'}` : '';
  return `${file}: ${format}, ${rule}, ${pluralise(live, 'cell')} in ${sizeName(box)}${on}${name ? ` (${name})` : ''}`;
}

/**
 * Prints a line for each file. An unreadable file gets an error line, and does not stop the rest.
 */
export async function info(files: readonly string[], { json }: InfoOptions): Promise<void> {
  for (const file of files) {
    try {
      const pattern = await readPattern(await readBytes(file));
      console.log(plainText(describe(file, pattern, json)));
      for (const warning of pattern.warnings ?? []) warn(`${file}: ${fileText(warning)}`);
    } catch (failure) {
      const error = fileFaultOf(failure);
      console.log(plainText(json ? JSON.stringify({ file, error }) : `${file}: error: ${error}`));
      process.exitCode = 1;
    }
  }
}
