// Life 1.05, which is blocks of rows, and Life 1.06, which is a list of cells.
import { forEachRun, type RunVisitor } from '../life/runs.ts';
import { collectCells } from './collect.ts';
import { notACell, pairIn } from './fields.ts';
import { LineRefusal, linesOf, quoted } from './lines.ts';
import type { Pattern } from './pattern.ts';
import { scanRow } from './plaintext.ts';
import { withPreamble } from './preamble.ts';
import { TextBuilder } from './text-builder.ts';

function scanBlocks(text: string, visit: RunVisitor): void {
  let [left, y] = [0, 0];
  for (const line of linesOf(text)) {
    if (!line.text.startsWith('#')) {
      scanRow(line, left, y++, visit);
    } else if (/^#P/.test(line.text)) {
      const corner = line.text === '#P' ? [0, 0] : pairIn(line.text.slice(2));
      if (!corner)
        throw new LineRefusal(line.number, { key: 'not-a-position', text: quoted(line.text) });
      [left, y] = corner;
    }
  }
}

export function parseLife105(text: string): Pattern {
  return withPreamble(text, () => collectCells((visit) => scanBlocks(text, visit)));
}

function scanPairs(text: string, visit: RunVisitor): void {
  for (const line of linesOf(text)) {
    if (line.text.startsWith('#')) continue;
    const pair = pairIn(line.text);
    if (!pair) throw notACell(line, 'not-x-y');
    visit(pair[0], pair[1], 1, 'blue');
  }
}

export function parseLife106(text: string): Pattern {
  return withPreamble(text, () => collectCells((visit) => scanPairs(text, visit)));
}

export function makeLife106({ board }: Pattern): string {
  const output = new TextBuilder(['#Life 1.06']);
  forEachRun(board, (left, y, length) => {
    for (let x = left; x < left + length; x++) output.add(`${x} ${y}\n`);
  });
  return output.finish();
}
