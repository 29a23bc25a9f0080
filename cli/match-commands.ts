import { type Command, Option } from 'commander';
import { SIDES } from '../shared/life/board.ts';
import { MODES } from '../shared/match/modes.ts';
import { seed, wholeNumber } from './arguments.ts';
import type { PlayOptions } from './play.ts';
import type { ReplayOptions } from './replay.ts';
import type { ReviewOptions } from './review.ts';
import type { TournamentOptions } from './tournament.ts';
import type { WatchOptions } from './watch.ts';

const BOT_HELP =
  'level1 to level8, easy, medium, hard, a .js, .py or .java file, an executable, a folder, or cmd:COMMAND';

function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'how long your own bot may think a move')
    .argParser(wholeNumber(1, 3600))
    .default(10);
}

function serverOption(): Option {
  return new Option('--server <address>', 'the server, if a code is given in place of a link');
}

export function addMatchCommands(program: Command): void {
  program
    .command('play')
    .description('take a seat in a room, or join an arena, and play to the end')
    .argument('<url>', "the room's or the arena's link, or its code")
    .addOption(serverOption())
    .addOption(
      new Option(
        '--side <side>',
        'the seat to take (default: a free one that suits the cells)',
      ).choices(SIDES),
    )
    .option('--name <nickname>', 'the name that others see')
    .addOption(
      new Option('--cells <list>', 'the cells of round 1, as "x,y x,y …"').conflicts('bot'),
    )
    .option('--bot <bot>', BOT_HELP)
    .option('--seed <n>', "the seed of the bot's choices (default: random)", seed)
    .addOption(timeoutOption())
    .addHelpText('after', '\nExample:\n  p2life play http://localhost:3000/r/ROOM --bot ./mine.js')
    .action(async (url: string, options: PlayOptions) =>
      (await import('./play.ts')).play(url, options),
    );

  program
    .command('watch')
    .description('follow a room in the terminal to its end')
    .argument('<room-url>', "the room's link, or its code")
    .addOption(serverOption())
    .option('--json', 'print a line of JSON for each board, and last the result')
    .action(async (url: string, options: WatchOptions) =>
      (await import('./watch.ts')).watch(url, options),
    );

  program
    .command('replay')
    .description('recompute every generation of a finished match, and check its result')
    .argument('<source>', "a room's link, or a replay file")
    .option('--json', 'print a line of JSON for each board, and last the result')
    .action(async (source: string, options: ReplayOptions) =>
      (await import('./replay.ts')).replay(source, options),
    );

  program
    .command('review')
    .description('judge each move of finished matches, and show better ones')
    .argument('<sources...>', "rooms' links, or replay files")
    .option('--json', 'print a line of JSON for each match')
    .action(async (sources: string[], options: ReviewOptions) =>
      (await import('./review.ts')).review(sources, options),
    );

  program
    .command('tournament')
    .description('play a round robin between bots, with no server')
    .argument('<bots...>', `each is ${BOT_HELP}`)
    .option(
      '--against <bot>',
      'an opponent for each of the bots, which then do not play one another (repeatable)',
      (bot: string, earlier: string[] = []) => [...earlier, bot],
    )
    .option('--games <n>', 'games for each pair, sides alternating', wholeNumber(1, 1_000_000), 20)
    .addOption(new Option('--mode <mode>', 'the kind of match').choices(MODES).default('duel'))
    .option('--rounds <n>', "rounds in a game (default: the mode's)", wholeNumber(1, 20))
    .addOption(new Option('--start <start>', 'begin among small objects').choices(['shuffled']))
    .option('--seed <n>', 'another set of games', seed, 1)
    .addOption(timeoutOption())
    .option('--replays <folder>', 'save a replay file of each game')
    .option('--csv <file>', 'save the standings for a spreadsheet')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  p2life tournament ./mine.js easy medium --mode campaign')
    .action(async (bots: string[], options: TournamentOptions) =>
      (await import('./tournament.ts')).tournament(bots, options),
    );
}
