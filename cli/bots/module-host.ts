// The process in which a JavaScript bot runs. A failure to load it is left uncaught, since only
// then does Node tell where a syntax error is.
import { writeSync } from 'node:fs';
import { relative } from 'node:path';
import { Writable } from 'node:stream';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Bot, viewForBot } from '../../shared/bots/bot.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { messageOf } from '../../shared/text/refusal.ts';
import { offerPackageToBots } from './resolve.ts';

export interface Question {
  readonly turn: Turn;
  readonly seed: number;
}

export type Answer = { readonly cells: unknown } | { readonly error: string };

const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

function isBot(value: unknown): value is Bot {
  return typeof value === 'function';
}

/** Describes an error, with the innermost file and line of its stack that belong to the bot. */
function describe(error: unknown): string {
  const stack = (error instanceof Error && error.stack) || '';
  const places = [
    ...stack.matchAll(/^ +at (?:.*? \(|async )?(?!node:)((?:file:|\/|\w:\\).+?):(\d+):\d+\)?$/gm),
  ].map(([, file, line]) => ({
    file: file.startsWith('file:') ? fileURLToPath(file) : file,
    line,
  }));
  const own = places.find(({ file }) => !file.startsWith(PACKAGE_ROOT));
  const advice = /^require is not defined/.test(messageOf(error))
    ? ` Write: import { legalSquares } from 'p2life';`
    : '';
  return `${messageOf(error).split('\n')[0]}${own ? ` (${relative('', own.file)}:${own.line})` : ''}${advice}`;
}

function reply(answer: Answer): void {
  process.send?.(answer);
}

// Logs are written synchronously. Node's own streams would buffer the output of a bot in an endless
// loop until memory ran out.
const log = new Writable({
  write(chunk: Buffer, _encoding, done) {
    writeSync(2, chunk);
    done();
  },
});
Object.defineProperties(process, { stdout: { value: log }, stderr: { value: log } });

// Exit with the parent, even if the bot has timers running.
process.on('disconnect', () => process.exit());
process.on('uncaughtExceptionMonitor', (error) => {
  if (!(error instanceof SyntaxError)) reply({ error: describe(error) });
});
offerPackageToBots();
const loading: Promise<unknown> = import(pathToFileURL(process.argv[2]).href);

async function answer({ turn, seed }: Question, module: unknown): Promise<void> {
  try {
    const play =
      typeof module === 'object' && module !== null && 'default' in module ? module.default : null;
    if (!isBot(play)) throw new Error('its default export is not a function');
    reply({ cells: await play(viewForBot(turn, seed)) });
  } catch (error) {
    reply({ error: describe(error) });
  }
}

process.on(
  'message',
  (question: Question) => void loading.then((module) => answer(question, module)),
);
