import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { p2life } from '../support/program.ts';
import { test } from '../support/site-test.ts';

const RIGHT = readFileSync('examples/toad.txt', 'utf8');
const LINES = RIGHT.split('\n');

/** Generation 2 of the toad starts on line 16, from 0, and its row 2 is "--+++-". */
const withLine = (at, ...text) => LINES.toSpliced(at, 1, ...text).join('\n');

async function mark(folder, outputs, [file, ...rest] = ['examples/toad.init', '4']) {
  for (const [name, content] of Object.entries(outputs))
    if (content !== null) writeFileSync(join(folder, name), content);
  const { code, stdout } = await p2life(
    ['check', resolve(file), ...rest, ...Object.keys(outputs)],
    { cwd: folder },
  ).ended;
  return { code, lines: stdout.trimEnd().split('\n') };
}

test('line endings, trailing spaces and the way a file is encoded do not count', async ({
  folder,
}) => {
  const outputs = {
    plain: RIGHT,
    windows: RIGHT.replaceAll('\n', '\r\n'),
    twice: RIGHT.replaceAll('\n', '\r\r\n'),
    mac: RIGHT.replaceAll('\n', '\r'),
    spaces: RIGHT.replaceAll('\n', ' \t\n'),
    cut: RIGHT.trimEnd(),
    padded: `${RIGHT}\n\n`,
    notepad: `\ufeff${RIGHT}`,
    powershell: Buffer.from(`\ufeff${RIGHT}`, 'utf16le'),
  };
  expect(await mark(folder, outputs)).toEqual({
    code: 0,
    lines: Object.keys(outputs).map((name) => `${name}: right`),
  });
});

test('the first fault of each output is named, and one that is unreadable stops nothing', async ({
  folder,
}) => {
  const cases = {
    square: [
      withLine(19, '--+-+-').replace('2, Population = 6', '2, Population = 5'),
      'generation 2, row 2, column 3: expected "+", found "-"',
    ],
    short: [
      withLine(19, '--+++'),
      'generation 2, row 2, column 5: expected "-", found the row’s end',
    ],
    long: [
      withLine(19, '--+++--'),
      'generation 2, row 2, column 6: expected the row’s end, found "-"',
    ],
    indented: [withLine(19, ' --+++-'), 'generation 2, row 2, column 0: expected "-", found " "'],
    count: [
      withLine(16, 'Generation = 2, Population = 7'),
      'generation 2, wrong header: expected "Generation = 2, Population = 6", found "Generation = 2, Population = 7"',
    ],
    header: [
      withLine(0, 'Gen 0\x1b[2J'),
      'generation 0, wrong header: expected "Generation = 0, Population = 6", found "Gen 0\\u001b[2J"',
    ],
    tight: [
      withLine(7),
      'generation 0, row 6, column 0: expected a blank line after the 6 rows, found "Generation = 1, Population = 6"',
    ],
    early: [LINES.slice(0, 32).join('\n'), 'generation 4 is missing: the output ends before it'],
    midway: [LINES.slice(0, 19).join('\n'), 'generation 2, row 2, column 0: the output ends here'],
    extra: [`${RIGHT}Done.`, 'generation 5 should not be there: found "Done."'],
    empty: ['', 'generation 0 is missing: the output is empty'],
    absent: [null, 'cannot be read. There is no such file or folder.'],
    good: [RIGHT, 'right'],
  };
  const entries = Object.entries(cases);
  expect(
    await mark(folder, Object.fromEntries(entries.map(([name, [content]]) => [name, content]))),
  ).toEqual({
    code: 1,
    lines: entries.map(([name, [, line]]) => `${name}: ${line}`),
  });
});

test.for([
  ['o!', ['9']],
  ['x = 5, y = 3, rule = P2life\n3A$5B!', ['6', '--size', '9x7', '--wrap']],
])('what run prints for %j is right, to where it stops', async ([pattern, flags], { folder }) => {
  const file = join(folder, 'start.rle');
  writeFileSync(file, pattern);
  const { stdout } = await p2life([file, ...flags]).ended;
  const { lines } = await mark(folder, { ours: stdout, more: stdout + stdout }, [file, ...flags]);
  expect(lines).toEqual(['ours: right', expect.stringContaining('should not be there')]);
});
