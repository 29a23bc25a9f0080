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

function parseWith(scan: typeof scanBlocks, text: string): Pattern {
  return withPreamble(text, ({ grid }) => {
    const { at, ...cells } = collectCells((visit) => scan(text, visit));
    // These formats have no place on a grid, so there the cells go in the middle.
    return { ...cells, corner: grid ? undefined : [BigInt(at[0]), BigInt(at[1])] };
  });
}

export function parseLife105(text: string): Pattern {
  return parseWith(scanBlocks, text);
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
  return parseWith(scanPairs, text);
}

export function makeLife106({ board, position = [0n, 0n] }: Pattern): string {
  const [dx, dy] = position.map(Number);
  const output = new TextBuilder(['#Life 1.06']);
  forEachRun(board, (left, y, length) => {
    for (let x = left; x < left + length; x++) output.add(`${x + dx} ${y + dy}\n`);
  });
  return output.finish();
}
