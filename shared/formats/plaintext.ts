import { LIFE } from '../life/rule.ts';
import { forEachRun, type RunVisitor } from '../life/runs.ts';
import { collectCells } from './collect.ts';
import { type Line, LineRefusal, linesOf, quoted } from './lines.ts';
import { noteLines } from './notes.ts';
import type { Notes, Pattern } from './pattern.ts';
import { TextBuilder } from './text-builder.ts';

export const ROW = /^[.Oo*]+$/;

/** Reads a row of dots and live cells that starts at (left, y). */
export function scanRow({ text, number }: Line, left: number, y: number, visit: RunVisitor): void {
  const stray = /[^.Oo*]/u.exec(text);
  if (stray)
    throw new LineRefusal(number, {
      key: 'not-a-plaintext-cell',
      character: quoted(stray[0]),
      text: quoted(text),
    });
  for (const run of text.matchAll(/[^.]+/g)) visit(left + run.index, y, run[0].length, 'blue');
}

/** `firstRow` is the number of the first line of cells. Any text above it is a comment. */
export function parsePlaintext(text: string, firstRow: number): Pattern {
  const isComment = (line: Line): boolean => line.number < firstRow || /^[!#]/.test(line.text);
  const notes: Notes = { comments: [] };
  let indent: number | undefined;
  let uneven: Line | undefined;
  let dotted = false;
  for (const line of linesOf(text)) {
    if (/^#[#.]*\.[#.]*$/.test(line.text))
      throw new LineRefusal(line.number, { key: 'comment-like-row', text: quoted(line.text) });
    if (isComment(line)) {
      const [, label = '', rest] = /^[!#]?\s*(?:(name|author):)?(.*)$/is.exec(line.text) ?? [];
      if (label) notes[label.toLowerCase() === 'name' ? 'name' : 'author'] ??= rest.trim();
      else notes.comments.push(rest.trim());
    } else {
      if (line.indent !== (indent ??= line.indent)) uneven ??= line;
      dotted ||= line.text.includes('.');
    }
  }
  if (uneven && !dotted) throw new LineRefusal(uneven.number, { key: 'uneven-indent' });

  const { board, large } = collectCells((visit) => {
    let comments = 0;
    for (const line of linesOf(text)) {
      if (isComment(line)) comments++;
      else scanRow(line, 0, line.number - comments, visit);
    }
  });
  return { ...notes, rule: LIFE, board, large, grid: null };
}

export function makePlaintext(pattern: Pattern): string {
  const { board } = pattern;
  const notes = noteLines(pattern, ['!Name: ', '!Author: ', '! ']);
  // An empty pattern gets a comment, since an empty file could not be read back.
  const output = new TextBuilder(notes.length === 0 && board.height === 0 ? ['! Empty'] : notes);
  let [column, row] = [0, 0];
  const endRowsTo = (y: number): void => {
    for (; row < y; row++, column = 0) output.add(`${'.'.repeat(board.width - column)}\n`);
  };
  forEachRun(board, (x, y, length) => {
    endRowsTo(y);
    output.add('.'.repeat(x - column) + 'O'.repeat(length));
    column = x + length;
  });
  endRowsTo(board.height);
  return output.finish();
}
