import { forEachRun, type RunVisitor } from '../life/runs.ts';
import { collectCells } from './collect.ts';
import { hintFor, pairIn } from './fields.ts';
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
        throw new LineRefusal(
          line.number,
          `${quoted(line.text)} is not a position such as "#P -1 4".`,
        );
      [left, y] = corner;
    }
  }
}

export function parseLife105(text: string): Pattern {
  return withPreamble(text, () => collectCells((visit) => scanBlocks(text, visit)));
}

function scanPairs(text: string, visit: RunVisitor): void {
  for (const { text: line, number } of linesOf(text)) {
    if (line.startsWith('#')) continue;
    const pair = pairIn(line);
    if (!pair)
      throw new LineRefusal(
        number,
        `${quoted(line)} is not a cell, which is two whole numbers: x, then y.${hintFor(line)}`,
      );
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
