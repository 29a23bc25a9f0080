import { countCells } from '../life/board.ts';
import { LIFE, type Rule } from '../life/rule.ts';
import { MAX_LEAVES } from '../plane/boards.ts';
import { atOrigin } from '../plane/editing.ts';
import { leafCountOf, populationOf } from '../plane/plane.ts';
import { Refusal } from '../text/refusal.ts';
import { makeCourse } from './course.ts';
import { makeLife106 } from './life-1.ts';
import { checkSize, sizeName } from './limits.ts';
import { makeMacrocell } from './macrocell.ts';
import type { Grid, Notes, Pattern } from './pattern.ts';
import { makePlaintext } from './plaintext.ts';
import { makeRle, MAX_COUNT } from './rle.ts';
import { makeRule } from './rules.ts';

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

/** Of a pattern larger than any grid. More would seldom fit a file, and be slow to find that out. */
const MAX_RLE_CELLS = 30_000_000;

/** What a format has no place for, as a sentence; null if it holds everything. */
export function lossIn(
  format: Writable,
  {
    rule,
    grid,
    name,
    author,
    comments,
  }: Readonly<Notes> & { readonly rule: Rule; readonly grid: Grid | null },
): string | null {
  if (format === 'rle' || format === 'macrocell') return null;
  const lost = [
    makeRule(rule) !== makeRule(LIFE) && `the rule ${makeRule(rule)}`,
    grid && format !== 'course' && `the ${sizeName(grid)} grid`,
    grid?.edges === 'wrap' && 'the wrapping edges',
    format !== 'plaintext' && Boolean(name ?? author ?? comments.length) && 'the name and comments',
  ].filter(Boolean);
  return lost.length > 0
    ? `This format leaves out ${lost.join(', and ')}. RLE holds everything.`
    : null;
}

/** Refuses, before any of it is written, what could not be read back. */
function checkLarge(format: Writable, large: NonNullable<Pattern['large']>): void {
  if (format === 'macrocell') return;
  if (format !== 'rle') checkSize(large, 'For this format, the pattern', ' Use macrocell.');
  const plane = large.plane();
  const isWide = large.width > MAX_COUNT || large.height > MAX_COUNT;
  if (isWide || populationOf(plane) > MAX_RLE_CELLS || leafCountOf(atOrigin(plane)) > MAX_LEAVES)
    throw new Refusal('invalid', 'The pattern is too large for RLE. Use macrocell.');
}

export function makePattern(format: Writable, pattern: Pattern): string {
  if (pattern.large) checkLarge(format, pattern.large);
  const { blue, orange } = countCells(pattern.board);
  if (orange > 0 && format !== 'rle')
    throw new Refusal('invalid', 'Only RLE can hold cells of two sides.');
  if (blue > MAX_LISTED_CELLS && (format === 'course' || format === 'life106')) {
    throw new Refusal(
      'invalid',
      `This format takes a line a cell, and at most ${MAX_LISTED_CELLS.toLocaleString('en')}. Use RLE.`,
    );
  }
  return WRITERS[format].make(pattern);
}
