import { countCells } from '../life/board.ts';
import { LIFE } from '../life/rule.ts';
import { MAX_LEAVES } from '../plane/boards.ts';
import { atOrigin } from '../plane/editing.ts';
import { leafCountOf, populationOf } from '../plane/plane.ts';
import { tIn } from '../text/translate.ts';
import { makeCourse } from './course.ts';
import { makeLife106 } from './life-1.ts';
import { checkSize, sizeName } from './limits.ts';
import { makeMacrocell } from './macrocell.ts';
import type { Pattern } from './pattern.ts';
import { makePlaintext } from './plaintext.ts';
import { makeRle, MAX_COUNT } from './rle.ts';
import { makeRule } from './rules.ts';
import { type FileMessage, FileRefusal, type Loss } from './sentences.ts';

export const WRITABLE = ['rle', 'plaintext', 'life106', 'course', 'macrocell'] as const;
export type Writable = (typeof WRITABLE)[number];

export const WRITERS: Record<
  Writable,
  { name: string; extension: string; make: (pattern: Pattern) => string }
> = {
  rle: { name: 'RLE', extension: '.rle', make: makeRle },
  plaintext: { name: 'Plaintext', extension: '.cells', make: makePlaintext },
  life106: { name: 'Life 1.06', extension: '.lif', make: makeLife106 },
  course: {
    name: tIn('the file format of a programming course', 'Course'),
    extension: '.init',
    make: makeCourse,
  },
  macrocell: { name: 'Macrocell', extension: '.mc', make: makeMacrocell },
};

/** Past this, a line for each cell would make a file too large to read back. */
const MAX_LISTED_CELLS = 6_000_000;

/**
 * The limit for a pattern larger than any grid. More cells would seldom fit the file size limit,
 * and be slow to fail.
 */
const MAX_RLE_CELLS = 30_000_000;

/** Life 1.06 is read with doubles, so its coordinates stay far below where those stop being exact. */
function fitsLife106({ position = [0n, 0n] }: Pattern): boolean {
  return position.every((index) => Math.abs(Number(index)) < MAX_COUNT);
}

/** A warning of what a format cannot hold of a pattern; null if it holds everything. */
export function lossIn(format: Writable, pattern: Pattern): FileMessage | null {
  const { rule, grid, name, author, comments, position, generation, seed } = pattern;
  const losses: Loss[] = [];
  if (format !== 'rle' && format !== 'macrocell') {
    if (makeRule(rule) !== makeRule(LIFE)) losses.push({ key: 'rule', rule: makeRule(rule) });
    if (grid && format !== 'course') losses.push({ key: 'grid', size: sizeName(grid) });
    if (!grid && format === 'course') losses.push({ key: 'plane' });
    if (grid?.edges === 'wrap') losses.push({ key: 'wrapping' });
    if (format !== 'plaintext' && (name ?? author ?? comments.length))
      losses.push({ key: 'notes' });
    if (position?.some(Boolean) && !(format === 'life106' && fitsLife106(pattern)))
      losses.push({ key: 'position' });
    if (generation) losses.push({ key: 'generation' });
  }
  if (seed && format !== 'rle') losses.push({ key: 'seed' });
  return losses.length > 0 ? { key: 'format-loses', losses } : null;
}

/** Refuses, before any of it is written, what could not be read back. */
function checkLarge(format: Writable, large: NonNullable<Pattern['large']>): void {
  if (format === 'macrocell') return;
  if (format !== 'rle') checkSize(large, 'pattern-needs-macrocell');
  const plane = large.plane();
  const isWide = large.width > MAX_COUNT || large.height > MAX_COUNT;
  if (isWide || populationOf(plane) > MAX_RLE_CELLS || leafCountOf(atOrigin(plane)) > MAX_LEAVES)
    throw new FileRefusal({ key: 'too-large-for-rle' });
}

/** Throws if a format cannot hold the pattern's cells. */
export function checkWritable(format: Writable, pattern: Pattern): void {
  if (pattern.large) checkLarge(format, pattern.large);
  const { blue, orange } = countCells(pattern.board);
  if (orange > 0 && format !== 'rle') throw new FileRefusal({ key: 'two-sides-need-rle' });
  if (blue > MAX_LISTED_CELLS && (format === 'course' || format === 'life106'))
    throw new FileRefusal({ key: 'too-many-lines', max: MAX_LISTED_CELLS });
}

export function makePattern(format: Writable, pattern: Pattern): string {
  checkWritable(format, pattern);
  const isTooFar = format === 'life106' && !fitsLife106(pattern);
  return WRITERS[format].make(isTooFar ? { ...pattern, position: undefined } : pattern);
}
