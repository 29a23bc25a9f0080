import { isInside, type Size } from '../life/board.ts';
import { LIFE } from '../life/rule.ts';
import { forEachRun } from '../life/runs.ts';
import { collectCells } from './collect.ts';
import { readCourseHeader } from './course-header.ts';
import { fieldsOf, hintFor, pairIn } from './fields.ts';
import { layOut } from './layout.ts';
import { type Line, LineRefusal, linesOf, quoted } from './lines.ts';
import type { Pattern } from './pattern.ts';
import { TextBuilder } from './text-builder.ts';

function readCell(
  { text, number }: Line,
  size: Size,
  isColumnFirst: boolean,
): [row: number, column: number] | null {
  const pair = pairIn(text);
  if (!pair) {
    if (fieldsOf(text).length === 0) return null;
    const order = isColumnFirst ? 'column, then row' : 'row, then column';
    throw new LineRefusal(
      number,
      `${quoted(text)} is not a cell, which is two whole numbers: ${order}.${hintFor(text)}`,
    );
  }
  if (isColumnFirst) pair.reverse();
  if (isInside(size, pair[1], pair[0])) return pair;
  throw new LineRefusal(
    number,
    `Row ${pair[0]}, column ${pair[1]} is outside the grid, which has rows 0 to ${size.height - 1} and columns 0 to ${size.width - 1}.`,
  );
}

export function parseCourse(text: string): Pattern {
  const { size, sizeLine, comments, isColumnFirst } = readCourseHeader(text);
  const { board, at } = collectCells((visit) => {
    for (const line of linesOf(text)) {
      const cell = line.number > sizeLine && readCell(line, size, isColumnFirst);
      if (cell) visit(cell[1], cell[0], 1, 'blue');
    }
  });
  return { comments, rule: LIFE, board, grid: { ...size, edges: 'dead', at } };
}

export function makeCourse(pattern: Pattern): string {
  const board = layOut(pattern);
  const output = new TextBuilder([`${board.height} ${board.width}`]);
  forEachRun(board, (x, y, length) => {
    for (let column = x; column < x + length; column++) output.add(`${y} ${column}\n`);
  });
  return output.finish();
}
