import { type Command, Option } from 'commander';
import { rootUrl, wholeNumber } from './arguments.ts';
import type { ServeOptions } from './serve.ts';
import type { StoreOptions } from './store-choice.ts';

function withStoreOptions(command: Command): Command {
  return command
    .option(
      '--data <folder>',
      'the folder that holds the site (default: "./data", env: P2LIFE_DATA)',
    )
    .addOption(
      new Option(
        '--postgres <url>',
        'the PostgreSQL that holds it instead (env: DATABASE_URL)',
      ).conflicts('redis'),
    )
    .option('--redis <url>', 'the Redis that holds it instead (env: REDIS_URL)');
}

/** An option that takes a list with commas. If it is given twice, both lists count. */
function listOption(flags: string, description: string, variable: string): Option {
  return new Option(flags, description)
    .env(variable)
    .argParser((list: string, earlier?: string) => (earlier ? `${earlier},${list}` : list));
}

function addOwnerCommands(player: Command): void {
  const add = (name: string, description: string): Command =>
    withStoreOptions(player.command(name).description(description));
  add('find', 'list the players whose name holds some text')
    .argument('<text>')
    .action(async (text: string, options: StoreOptions) =>
      (await import('./player.ts')).find(text, options),
    );
  add('rename', 'give a player a name that they cannot change, in all their matches and arenas')
    .argument('<player>', "an id, or a profile's link")
    .argument('<name>')
    .action(async (id: string, name: string, options: StoreOptions) =>
      (await import('./player.ts')).renameOrRemove(id, name, options),
    );
  add('remove', 'delete a player for good; their opponents keep the replays')
    .argument('<player>', "an id, or a profile's link")
    .action(async (id: string, options: StoreOptions) =>
      (await import('./player.ts')).renameOrRemove(id, null, options),
    );
}

export function addHostCommands(program: Command): void {
  withStoreOptions(program.command('serve').description('serve the game'))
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
      new Option('--trust-proxy <n>', 'how many proxies stand in front')
        .env('P2LIFE_TRUST_PROXY')
        .argParser(wholeNumber(0, 10))
        .default(0),
    )
    .addOption(
      new Option('--public-url <url>', "the home page's address, if headers do not give it")
        .env('P2LIFE_PUBLIC_URL')
        .argParser(rootUrl),
    )
    .addOption(
      listOption(
        '--limits <list>',
        'other limits, such as rooms=500,sockets=2000',
        'P2LIFE_LIMITS',
      ),
    )
    .addOption(
      new Option('--keep-days <n>', 'remove finished matches after so many days (default: never)')
        .env('P2LIFE_KEEP_DAYS')
        .argParser(wholeNumber(1, 36_500)),
    )
    .addOption(
      listOption(
        '--push-hosts <list>',
        'more push services to allow, each as host:port',
        'P2LIFE_PUSH_HOSTS',
      ),
    )
    .addOption(
      listOption(
        '--refuse-words <list>',
        'more words to refuse in names, with commas',
        'P2LIFE_REFUSE_WORDS',
      ),
    )
    .addOption(
      listOption(
        '--allow-words <list>',
        'words to allow in names, with commas',
        'P2LIFE_ALLOW_WORDS',
      ),
    )
    .addOption(new Option('--site-name <name>', 'for the page /about').env('P2LIFE_SITE_NAME'))
    .addOption(new Option('--contact <text>', 'how to reach you, for /about').env('P2LIFE_CONTACT'))
    .addOption(new Option('--about <text>', 'your own text, for /about').env('P2LIFE_ABOUT'))
    .addOption(
      new Option('--metrics-port <n>', 'serve Prometheus metrics on this port')
        .env('P2LIFE_METRICS_PORT')
        .argParser(wholeNumber(0, 65535)),
    )
    .addOption(
      new Option('--log-level <level>', 'the least that is logged')
        .env('P2LIFE_LOG_LEVEL')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .addHelpText(
      'after',
      '\nThe page /owner is off unless P2LIFE_OWNER_SECRET holds a long secret.',
    )
    .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(options));

  program
    .command('copy-store')
    .description('copy everything from one store to an empty one, while no server runs')
    .argument('<from>', 'a data folder, or the URL of a PostgreSQL database or a Redis')
    .argument('<to>', 'a data folder, or the URL of a PostgreSQL database or a Redis')
    .addHelpText(
      'after',
      '\nExample:\n  p2life copy-store ./data postgres://user:password@host/database',
    )
    .action(async (from: string, to: string) => (await import('./copy-store.ts')).copy(from, to));

  withStoreOptions(program.command('backup'))
    .description('copy a store as it is at one moment, while servers run')
    .argument('<folder>', 'a new data folder, which can be served or copied back')
    .addHelpText('after', '\nExample:\n  p2life backup ./backups/monday')
    .action(async (folder: string, options: StoreOptions) =>
      (await import('./copy-store.ts')).backup(folder, options),
    );

  addOwnerCommands(
    program.command('player').description("find, rename or remove a player, as the server's owner"),
  );
}
