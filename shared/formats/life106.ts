import { forEachRun, type RunVisitor } from '../life/runs.ts';
import { collect } from './collect.ts';
import { hintFor, pairIn } from './fields.ts';
import { LineRefusal, linesOf, quoted } from './lines.ts';
import type { Pattern } from './pattern.ts';
import { withPreamble } from './preamble.ts';
import { TextBuilder } from './text-builder.ts';

function scanPairs(text: string, sink: RunVisitor): void {
  for (const { text: line, number } of linesOf(text)) {
    if (line.startsWith('#')) continue;
    const pair = pairIn(line);
    if (!pair)
      throw new LineRefusal(
        number,
        `${quoted(line)} is not a cell, which is two whole numbers: x, then y.${hintFor(line)}`,
      );
    sink(pair[0], pair[1], 1, 'blue');
  }
}

export function parseLife106(text: string): Pattern {
  return withPreamble(text, () => collect((sink) => scanPairs(text, sink)));
}

export function makeLife106({ board }: Pattern): string {
  const output = new TextBuilder(['#Life 1.06']);
  forEachRun(board, (left, y, length) => {
    for (let x = left; x < left + length; x++) output.add(`${x} ${y}\n`);
  });
  return output.finish();
}
