import { type Command, Option } from 'commander';
import { DEFAULT_MEGABYTES, MOST_MEGABYTES } from '../shared/plane/nodes.ts';
import { anyWholeNumber, fraction, gridSize, seed, wholeNumber } from './arguments.ts';
import type { ConvertOptions } from './convert.ts';
import type { DensityOptions } from './density.ts';
import type { IdentifyOptions } from './identify.ts';
import type { InfoOptions } from './info.ts';
import type { RunOptions } from './run.ts';

const generations = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** Adds the arguments and options that `run` and `check` share. */
function withWorldOptions(command: Command, parseLast: (text: string) => number | bigint): Command {
  return command
    .argument('<file>', 'a pattern in any format, or - for standard input')
    .argument('<generations>', 'the last generation to print', parseLast)
    .option(
      '--size <WxH>',
      "the grid (default: the file's, or else a margin round the pattern)",
      gridSize,
    )
    .option('--wrap', 'join opposite edges')
    .option('--rule <rule>', "a rule such as B36/S23 or P2life, in place of the file's");
}

export function addPatternCommands(program: Command): void {
  withWorldOptions(program.command('run', { isDefault: true }), anyWholeNumber)
    .description('print the generations of a pattern file; the word "run" may be left out')
    .option('--summary', 'print only the last header line')
    .option(
      '--out <file>',
      'also write the last generation as a pattern, in the format of its name',
    )
    .addOption(
      new Option(
        '--unbounded',
        'run on a plane with no edge, and print the box of the live cells',
      ).conflicts(['size', 'wrap']),
    )
    .option(
      '--memory <MB>',
      `the most that --unbounded may use for its cells (default: ${DEFAULT_MEGABYTES})`,
      wholeNumber(1, MOST_MEGABYTES),
    )
    .addHelpText('after', "\nExample:\n  echo 'b2o$2o$bo!' | p2life - 1103 --unbounded --summary")
    .action(async (file: string, last: bigint, options: RunOptions) => {
      if (options.unbounded)
        return (await import('./run-unbounded.ts')).runUnbounded(file, last, options);
      if (options.memory) throw new Error('--memory is for --unbounded.');
      if (last > Number.MAX_SAFE_INTEGER)
        throw new Error(
          `On a grid, the generations must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}. Use --unbounded.`,
        );
      return (await import('./run.ts')).run(file, Number(last), options);
    });

  withWorldOptions(program.command('check'), generations)
    .description(
      "mark other programs' output against that of run, and name the first fault of each",
    )
    .argument('<outputs...>', 'files of what they printed')
    .addHelpText(
      'after',
      '\nRows and columns count from 0.\n\nExample:\n  p2life check examples/toad.init 4 handed-in/*.txt',
    )
    .action(async (file: string, last: number, outputs: string[], options: RunOptions) =>
      (await import('./check.ts')).check(file, last, outputs, options),
    );

  program
    .command('info')
    .description("give each file's format, rule, population and size")
    .argument('<files...>')
    .option('--json', 'print a line of JSON for each file')
    .addHelpText('after', '\nExample:\n  p2life info examples/*.init')
    .action(async (files: string[], options: InfoOptions) =>
      (await import('./info.ts')).info(files, options),
    );

  program
    .command('identify')
    .description('tell what a pattern is, or what it becomes')
    .argument('<file>', 'a pattern in any format, or - for standard input')
    .option('--json', 'print JSON')
    .addHelpText('after', "\nExample:\n  echo 'bo$2bo$3o!' | p2life identify -")
    .action(async (file: string, options: IdentifyOptions) =>
      (await import('./identify.ts')).identify(file, options),
    );

  program
    .command('convert')
    .description('write a pattern in another format')
    .argument('<in>', 'a pattern in any format, or - for standard input')
    .argument(
      '<out>',
      'a name ending in .rle, .cells, .lif, .init or .mc, or - for standard output',
    )
    .option('--to <format>', 'rle, plaintext, life106, course or macrocell, whatever the name')
    .option('--size <WxH>', 'put the pattern on a grid of this size', gridSize)
    .addHelpText('after', '\nExample:\n  p2life convert examples/toad.init toad.rle')
    .action(async (input: string, output: string, options: ConvertOptions) =>
      (await import('./convert.ts')).convert(input, output, options),
    );

  program
    .command('density')
    .description("repeat the P2life paper's experiment: how much of a random board stays alive")
    .addOption(
      new Option('--size <WxH>', 'the grid')
        .argParser(gridSize)
        .default({ width: 200, height: 200 }, '200x200'),
    )
    .option('--start <p>', 'the share of squares alive at first', fraction, 1)
    .option('--generations <n>', 'how long each board runs', generations, 4000)
    .option('--trials <n>', 'how many boards', wholeNumber(1, 1_000_000), 20)
    .option('--seed <n>', 'another set of boards', seed, 1)
    .option('--wrap', 'join opposite edges')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  p2life density --wrap --generations 1')
    .action(async (options: DensityOptions) => (await import('./density.ts')).density(options));
}
