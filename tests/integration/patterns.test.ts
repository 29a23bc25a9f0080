import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { jsonLines, p2life } from '../support/program.ts';
import { test } from '../support/site-test.ts';

function piped(input, ...args) {
  const program = p2life(args);
  program.process.stdin.end(input);
  return program.ended;
}

describe('run', () => {
  test('it prints the course format byte for byte, and stops after the first dead generation', async () => {
    const grids = ['-+--\n--+-\n+---\n----', '----\n-+--\n----\n----', '----\n----\n----\n----'];
    const stdout = [3, 1, 0]
      .map((live, index) => `Generation = ${index}, Population = ${live}\n${grids[index]}\n\n`)
      .join('');
    expect(await piped('4 4\n0 1\n1 2\n2 0\n', '-', '9')).toEqual({ code: 0, stdout, stderr: '' });
  });

  test.for([
    ['toad', '4'],
    ['x', '7'],
  ])('the example %s prints what is shipped with it', async ([name, generations]) => {
    const { stdout } = await p2life([`examples/${name}.init`, generations]).ended;
    expect(stdout).toBe(readFileSync(`examples/${name}.txt`, 'utf8'));
  });

  test.for([
    [['--size', '5x5', '--wrap'], '#CXRLE Gen=8\n#N G\nx = 5, y = 5, rule = B3/S23:T5,5\n'],
    [['--unbounded'], '#CXRLE Pos=101,-49 Gen=8\n#N G\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n'],
    [['--unbounded', '--summary'], '#CXRLE Pos=101,-49 Gen=8\n'],
  ])(
    'with %j, --out writes the last generation, and the output is the same',
    async ([flags, start], { folder }) => {
      const [input, file] = [
        '#CXRLE Pos=100,-50 Gen=4\n#N G\nbo$2bo$3o!',
        join(folder, 'last.rle'),
      ];
      const plain = await piped(input, '-', '4', ...flags);
      expect(await piped(input, '-', '4', ...flags, '--out', file)).toEqual(plain);
      expect(readFileSync(file, 'utf8').slice(0, start.length)).toBe(start);
    },
  );

  test('a position on the plane is kept by convert', async () => {
    const text = '#Life 1.06\n101 -50\n102 -49\n';
    expect((await piped(text, 'convert', '-', '-', '--to', 'life106')).stdout).toBe(text);
  });

  test('it does not stop on a still board, and ends quietly when its reader goes', async () => {
    const program = p2life(['run', 'examples/x.init', '9999999999']);
    await program.prints(/Generation = 2000,/);
    program.process.stdout.destroy();
    expect(await program.ended).toMatchObject({ code: 0, stderr: '' });
  });

  test('a pattern with no grid gets a margin, and one warning at its edge', async () => {
    const { stdout, stderr } = await piped('bo$2bo$3o!', '-', '200', '--summary');
    expect(stdout).toBe('Generation = 200, Population = 4\n');
    expect(stderr).toMatch(
      /^p2life: warning: A cell reached the edge of the 43×43 grid at generation 77\..*\n$/,
    );
  });

  test.for([
    ['bo$2bo$3o!', ['--size', '8x8', '--wrap'], 5],
    ['x = 3, y = 3, rule = B3/S23:T8\nbo$2bo$3o!', [], 5],
    ['bo$2bo$3o!', ['--size', '8x8'], 4],
    ['bo$2bo$3o!', ['--rule', 'B/S012345678'], 5],
  ])('grid, edges and rule come from flags or the file (%#)', async ([text, flags, live]) => {
    expect(await piped(text, '-', '200', '--summary', ...flags)).toMatchObject({
      stdout: `Generation = 200, Population = ${live}\n`,
      stderr: '',
    });
  });

  test('two-sided RLE runs under P2life', async () => {
    const { stdout } = await piped('x = 7, y = 3, rule = P2life:P7,3\n$3A.3B!', '-', '1');
    expect(stdout).toContain('Generation = 1, Population = 6\n-A---B-\n-A---B-\n-A---B-\n');
  });

  test('an error names the file, the line and the cause, and nothing is printed', async ({
    folder,
  }) => {
    const file = join(folder, 'bad.init');
    writeFileSync(file, '4 4\n\n9 1\n');
    for (const [args, message] of [
      [[file, '1'], `p2life: ${file}:3: Row 9, column 1 is outside the grid`],
      [['nothing.rle', '1'], 'p2life: nothing.rle: There is no such file or folder.'],
      [[folder, '1'], 'This is a folder'],
      [['examples/x.init', '1', '--size', '4x4'], 'needs a grid of at least 11×11'],
      [['examples/x.init', '1', '--size', '99999x9'], 'from 1 to 8192'],
      [['examples/x.init', '-1'], 'must be a whole number'],
    ]) {
      const { code, stdout, stderr } = await p2life(args).ended;
      expect([code, stdout, stderr]).toEqual([1, '', expect.stringContaining(message)]);
      expect(stderr).not.toMatch(/^\s+at /m);
    }
  });
});

test('info gives a line a file, a bad one included', async () => {
  const { code, stdout } = await p2life(['info', '--json', 'nothing', 'examples/toad.init']).ended;
  expect([code, ...jsonLines(stdout)]).toMatchObject([
    1,
    { file: 'nothing', error: 'There is no such file or folder.' },
    {
      file: 'examples/toad.init',
      format: 'course',
      rule: 'B3/S23',
      population: 6,
      width: 4,
      height: 2,
    },
  ]);
});

test('convert goes by the name, keeps a grid through RLE, and warns of what a format leaves out', async ({
  folder,
}) => {
  const rle = join(folder, 'toad.rle');
  await p2life(['convert', 'examples/toad.init', rle]).ended;
  expect(readFileSync(rle, 'utf8')).toBe('x = 6, y = 6, rule = B3/S23:P6,6\n2$2b3o$b3o!\n');
  expect((await p2life(['convert', rle, '-', '--to', 'course']).ended).stdout).toBe(
    readFileSync('examples/toad.init', 'utf8'),
  );
  expect((await p2life(['convert', rle, join(folder, 'toad.cells')]).ended).stderr).toContain(
    'leaves out the 6×6 grid',
  );
  expect((await p2life(['convert', rle, join(folder, 'toad.png')]).ended).code).toBe(1);
});

test('density measures 56/256 after one step on a torus', async () => {
  const { stdout } = await p2life(['density', '--wrap', '--generations', '1', '--json']).ended;
  const { density, standardError } = JSON.parse(stdout);
  expect(standardError).toBeLessThan(0.001);
  expect(Math.abs(density - 56 / 256)).toBeLessThan(4 * standardError);
});

describe('the unbounded plane', () => {
  const GLIDER = 'bo$2bo$3o!';

  test('run prints the box of each generation, to the first that is dead', async () => {
    expect((await piped('o$bo$2bo!', '-', '9', '--unbounded')).stdout).toBe(
      'Generation = 0, Population = 3\n+--\n-+-\n--+\n\nGeneration = 1, Population = 1\n+\n\nGeneration = 2, Population = 0\n\n',
    );
  });

  test.for([
    [GLIDER, '100000000000000000000001', 'Generation = 100000000000000000000001, Population = 5\n'],
    [GLIDER, '0', 'Generation = 0, Population = 5\n'],
    ['6bo$2o$bo3b3o!', '1000000', 'Generation = 130, Population = 0\n'],
  ])('the summary of %s to %s is exact', async ([text, last, stdout]) => {
    expect(await piped(text, '-', last, '--unbounded', '--summary')).toEqual({
      code: 0,
      stdout,
      stderr: '',
    });
  });

  test.for([
    [['9', '--unbounded', '--rule', 'P2life'], 'P2life runs only on a grid'],
    [['9', '--unbounded', '--wrap'], 'cannot be used with'],
    [['99999999999999999999'], 'Use --unbounded'],
    [[String(2n ** 300n), '--unbounded', '--summary'], 'The plane reaches 2^252 squares'],
  ])('%j is refused', async ([args, message]) => {
    expect(await piped(GLIDER, '-', ...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
  });

  test('info and convert take what no grid holds, and warn of a file cut short', async () => {
    const { stdout, stderr } = await piped(
      'o99999999999bo',
      'convert',
      '-',
      '-',
      '--to',
      'macrocell',
    );
    expect(stderr).toContain('cut short');
    expect(JSON.parse((await piped(stdout, 'info', '--json', '-')).stdout)).toMatchObject({
      format: 'macrocell',
      population: 2,
      width: 100_000_000_001,
    });
    expect((await piped(stdout, '-', '1')).stderr).toContain('The unbounded plane can hold it.');
  });

  test('identify names a spaceship, in words and as JSON', async () => {
    expect((await piped(GLIDER, 'identify', '-')).stdout).toBe(
      'A spaceship of period 4, going south-east at c/4. Its apgcode is xq4_153.\n',
    );
    expect((await piped(GLIDER, 'identify', '-', '--json')).stdout).toBe(
      '{"kind":"spaceship","period":4,"dx":1,"dy":1,"speed":"c/4","apgcode":"xq4_153","gunPeriod":null,"fires":null,"lifespan":null,"census":null,"usedCoin":false}\n',
    );
  });
});
