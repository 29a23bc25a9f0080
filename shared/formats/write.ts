import { countCells } from '../life/board.ts';
import { LIFE, type Rule } from '../life/rule.ts';
import { MAX_LEAVES } from '../plane/boards.ts';
import { atOrigin } from '../plane/editing.ts';
import { leafCountOf, populationOf } from '../plane/plane.ts';
import { makeCourse } from './course.ts';
import { makeLife106 } from './life-1.ts';
import { checkSize, sizeName } from './limits.ts';
import { makeMacrocell } from './macrocell.ts';
import type { Grid, Notes, Pattern } from './pattern.ts';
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
  course: { name: 'Course', extension: '.init', make: makeCourse },
  macrocell: { name: 'Macrocell', extension: '.mc', make: makeMacrocell },
};

/** Past this, a line for each cell would make a file too large to read back. */
const MAX_LISTED_CELLS = 6_000_000;

/**
 * The limit for a pattern larger than any grid. More cells would seldom fit the file size limit,
 * and be slow to fail.
 */
const MAX_RLE_CELLS = 30_000_000;

/** A warning of what a format cannot hold of a pattern; null if it holds everything. */
export function lossIn(
  format: Writable,
  pattern: Readonly<Notes> & { readonly rule: Rule; readonly grid: Grid | null },
): FileMessage | null {
  if (format === 'rle' || format === 'macrocell') return null;
  const { rule, grid, name, author, comments } = pattern;
  const losses: Loss[] = [];
  if (makeRule(rule) !== makeRule(LIFE)) losses.push({ key: 'rule', rule: makeRule(rule) });
  if (grid && format !== 'course') losses.push({ key: 'grid', size: sizeName(grid) });
  if (grid?.edges === 'wrap') losses.push({ key: 'wrapping' });
  if (format !== 'plaintext' && (name ?? author ?? comments.length)) losses.push({ key: 'notes' });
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

export function makePattern(format: Writable, pattern: Pattern): string {
  if (pattern.large) checkLarge(format, pattern.large);
  const { blue, orange } = countCells(pattern.board);
  if (orange > 0 && format !== 'rle') throw new FileRefusal({ key: 'two-sides-need-rle' });
  if (blue > MAX_LISTED_CELLS && (format === 'course' || format === 'life106'))
    throw new FileRefusal({ key: 'too-many-lines', max: MAX_LISTED_CELLS });
  return WRITERS[format].make(pattern);
}
