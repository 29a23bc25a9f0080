import { isInside, type Size } from '../life/board.ts';
import { LIFE } from '../life/rule.ts';
import { forEachRun } from '../life/runs.ts';
import { collectCells } from './collect.ts';
import { readCourseHeader } from './course-header.ts';
import { fieldsOf, notACell, pairIn } from './fields.ts';
import { layOut } from './layout.ts';
import { type Line, LineRefusal, linesOf } from './lines.ts';
import type { Pattern } from './pattern.ts';
import { TextBuilder } from './text-builder.ts';

function readCell(
  line: Line,
  size: Size,
  isColumnFirst: boolean,
): [row: number, column: number] | null {
  const pair = pairIn(line.text);
  if (!pair) {
    if (fieldsOf(line.text).length === 0) return null;
    throw notACell(line, isColumnFirst ? 'not-column-row' : 'not-row-column');
  }
  const [row, column] = isColumnFirst ? pair.reverse() : pair;
  if (isInside(size, column, row)) return [row, column];
  throw new LineRefusal(line.number, {
    key: 'cell-outside-grid',
    row,
    column,
    lastRow: size.height - 1,
    lastColumn: size.width - 1,
  });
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
