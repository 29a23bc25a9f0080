import type { RunVisitor } from '../life/runs.ts';
import { collect } from './collect.ts';
import { pairIn } from './fields.ts';
import { LineRefusal, linesOf, quoted } from './lines.ts';
import type { Pattern } from './pattern.ts';
import { scanRow } from './plaintext.ts';
import { withPreamble } from './preamble.ts';

function scanBlocks(text: string, sink: RunVisitor): void {
  let [left, y] = [0, 0];
  for (const line of linesOf(text)) {
    if (!line.text.startsWith('#')) {
      scanRow(line, left, y++, sink);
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
  return withPreamble(text, () => collect((sink) => scanBlocks(text, sink)));
}
