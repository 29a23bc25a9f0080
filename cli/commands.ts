import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packageFile } from '../server/system/package-files.ts';
import { messageOf } from '../shared/text/refusal.ts';
import { plainText } from '../shared/text/words.ts';
import { addHostCommands } from './host-commands.ts';
import { addMatchCommands } from './match-commands.ts';
import { addPatternCommands } from './pattern-commands.ts';

const EXAMPLES = `
Examples:
  p2life examples/toad.init 4            print generations 0 to 4 of a course file
  p2life gun.rle 1000000 --unbounded --summary
  p2life convert gun.rle gun.cells
  p2life serve --port 8080
  p2life watch http://localhost:3000/r/ROOM

Each command has its own --help.`;

function version(): string {
  const manifest: unknown = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
  return manifest instanceof Object && 'version' in manifest ? String(manifest.version) : 'unknown';
}

// Each command's code is loaded only when it runs, so that none waits for another's libraries.
const program = new Command('p2life')
  .description('The Game of Life: for two players, and for pattern files.')
  .usage('FILE GENERATIONS | COMMAND [options]')
  .version(version())
  .showHelpAfterError('Run p2life --help for the commands.')
  .addHelpText('after', EXAMPLES);
addPatternCommands(program);
addHostCommands(program);
addMatchCommands(program);

// EPIPE only means that a reader such as `head` has closed the pipe, so it is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`p2life: cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

if (process.argv.length <= 2) program.help({ error: true });
program.parseAsync().catch((error: unknown) => {
  console.error(`p2life: ${plainText(messageOf(error))}`);
  process.exitCode = 1;
});
