import { type Command, Option } from 'commander';
import { SIDES } from '../shared/life/board.ts';
import { wholeNumber } from './arguments.ts';
import type { PlayOptions } from './play.ts';
import type { ServeOptions } from './serve.ts';
import type { WatchOptions } from './watch.ts';

export function addMatchCommands(program: Command): void {
  program
    .command('serve')
    .description('serve the game')
    .addOption(
      new Option('--port <n>', 'the port')
        .env('PORT')
        .argParser(wholeNumber(0, 65535))
        .default(3000),
    )
    .addOption(
      new Option('--host <address>', 'the address to listen on (default: all interfaces)').env(
        'HOST',
      ),
    )
    .addOption(
      new Option('--data <folder>', 'where rooms are kept').env('P2LIFE_DATA').default('./data'),
    )
    .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(options));

  program
    .command('play')
    .description('take a seat in a room and play to the end')
    .argument('<room-url>', "the room's link")
    .addOption(
      new Option(
        '--side <side>',
        'the seat to take (default: a free one that suits the cells)',
      ).choices(SIDES),
    )
    .option('--name <nickname>', 'the name that others see')
    .requiredOption('--cells <list>', 'the cells of round 1, as "x,y x,y …"')
    .action(async (url: string, options: PlayOptions) =>
      (await import('./play.ts')).play(url, options),
    );

  program
    .command('watch')
    .description('follow a room in the terminal to its end')
    .argument('<room-url>', "the room's link")
    .option('--json', 'print a line of JSON for each board, and last the result')
    .action(async (url: string, options: WatchOptions) =>
      (await import('./watch.ts')).watch(url, options),
    );
}
