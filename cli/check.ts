// Compares other programs' output with that of `p2life run`.
import { textOf } from '../shared/formats/bytes.ts';
import { quoted } from '../shared/formats/lines.ts';
import { type Board, cloneBoard, population, rowsOf } from '../shared/life/board.ts';
import type { Engine } from '../shared/life/engine.ts';
import { pluralise, plainText } from '../shared/text/words.ts';
import { headerOf } from './course-output.ts';
import { fileFaultOf, print, readBytes } from './files.ts';
import { load, type RunOptions } from './run.ts';

function courseRows({ board, world }: Engine): string[] {
  const live = world.rule.kind === 'life' ? '+' : 'A';
  return rowsOf(board).map((row) => row.replaceAll('.', '-').replaceAll('A', live));
}

function quotedOr(text: string | undefined, absent: string): string {
  return text ? quoted(text) : absent;
}

function rowFault(expected: string, found: string): string {
  const squares = [...found];
  let column = 0;
  while (expected[column] === squares[column]) column++;
  return `column ${column}: expected ${quotedOr(expected[column], 'the row’s end')}, found ${quotedOr(squares[column], found ? 'the row’s end' : 'a blank line')}`;
}

/** The first fault in one generation's lines, which start with its header; null if there is none. */
function generationFault(engine: Engine, lines: readonly string[]): string | null {
  const name = `generation ${engine.generation}`;
  const [header, rows] = [
    headerOf(engine.generation, population(engine.census)).trimEnd(),
    courseRows(engine),
  ];
  if (lines.length === 0) return `${name} is missing: the output ends before it`;
  const wrongHeader = `${name}, wrong header: expected "${header}", found ${lines[0] ? JSON.stringify(lines[0].slice(0, 80)) : 'a blank line'}`;
  // The header's population is checked after the rows, because a wrong square usually changes it
  // too and is the more useful fault to report.
  if (lines[0].replace(/\d+$/, '') !== header.replace(/\d+$/, '')) return wrongHeader;
  for (const [row, expected] of rows.entries()) {
    const found = lines.at(row + 1);
    if (found === undefined) return `${name}, row ${row}, column 0: the output ends here`;
    if (found !== expected) return `${name}, row ${row}, ${rowFault(expected, found)}`;
  }
  if (lines[0] !== header) return wrongHeader;
  const after = lines.at(rows.length + 1);
  return after
    ? `${name}, row ${rows.length}, column 0: expected a blank line after the ${pluralise(rows.length, 'row')}, found ${quoted(after)}`
    : null;
}

function faultIn(text: string, engine: Engine, first: Board, generations: number): string | null {
  const lines = text
    .trimEnd()
    .split(/\r*\n|\r/)
    .map((line) => line.trimEnd());
  if (lines.length === 1 && lines[0] === '') return 'generation 0 is missing: the output is empty';
  const linesPerGeneration = first.height + 2;
  for (engine.load(first); ; engine.step()) {
    const start = engine.generation * linesPerGeneration;
    const fault = generationFault(engine, lines.slice(start, start + linesPerGeneration));
    if (fault) return fault;
    if (engine.generation < generations && !engine.extinct) continue;
    const extra = lines.slice(start + linesPerGeneration).find(Boolean);
    const reason =
      engine.generation < generations
        ? `, as no cell is alive in generation ${engine.generation}`
        : '';
    return extra
      ? `generation ${engine.generation + 1} should not be there${reason}: found ${quoted(extra)}`
      : null;
  }
}

export async function check(
  file: string,
  generations: number,
  outputs: readonly string[],
  options: RunOptions,
): Promise<void> {
  const { engine } = await load(file, options);
  const first = cloneBoard(engine.board);
  for (const output of outputs) {
    const fault = await readBytes(output)
      .then(textOf)
      .then(
        (text) => faultIn(text, engine, first, generations),
        (error: unknown) => `cannot be read. ${fileFaultOf(error)}`,
      );
    if (fault) process.exitCode = 1;
    await print(`${plainText(`${output}: ${fault ?? 'right'}`)}\n`);
  }
}
