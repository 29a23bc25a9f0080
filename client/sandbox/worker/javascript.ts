import { viewForBot } from '../../../shared/bots/bot.ts';
import * as kit from '../../../shared/index.ts';
import { BotFault, type Fault } from '../../../shared/referee/faults.ts';
import { messageOf } from '../../../shared/text/refusal.ts';
import { guardMemory } from './memory-guard.ts';
import { type Host, type Interpreter, scriptUrl } from './interpreter.ts';

const KIT_IMPORT = /(\b(?:from|import)\s*\(?\s*)(['"])p2life\2/g;

function printable(value: unknown): string {
  try {
    if (!(value instanceof Object) || value instanceof Error) return `${value as string}`;
    return JSON.stringify(value instanceof Set || value instanceof Map ? [...value] : value);
  } catch {
    return '[object]';
  }
}

/** A syntax error has no stack, and tells its line only to `onerror`. */
function lineOf(error: unknown, url: string): number | undefined {
  const [, afterUrl] = ((error instanceof Error && error.stack) || '').split(`${url}:`);
  if (afterUrl) return parseInt(afterUrl);
  let line: number | undefined;
  self.onerror = (_message, file, number) => {
    if (file === url) line = number;
    return true;
  };
  reportError(error);
  return line;
}

function faultFor(error: unknown, kitUrl: string): Fault {
  if (error instanceof BotFault) return error.fault;
  const message = messageOf(error).replaceAll(kitUrl, 'p2life').slice(0, 1000);
  const isImport = /module specifier|dynamically imported|module script/i.test(message);
  return isImport ? { key: 'forbidden-import' } : { key: 'failed', error: message };
}

export function javaScriptInterpreter(host: Host): Interpreter {
  for (const name of ['log', 'info', 'debug', 'warn', 'error'] as const)
    console[name] = (...values: unknown[]) => host.log(`${values.map(printable).join(' ')}\n`);
  // eslint-disable-next-line p2life/no-bare-english -- It is code.
  const kitUrl = scriptUrl(`export const { ${Object.keys(kit).join()} } = require('p2life');`);
  // With these a CommonJS file runs too.
  const module: { exports: unknown } = { exports: null };
  const require = (name: string): typeof kit => {
    if (name !== 'p2life') throw new BotFault({ key: 'forbidden-import' });
    return kit;
  };
  Object.assign(self, { module, require });
  const resetGuard = guardMemory(() => host.stop('out-of-memory'));

  let url = '';
  let play: unknown;
  const load = async (source: string): Promise<void> => {
    resetGuard();
    URL.revokeObjectURL(url);
    url = scriptUrl(source.replace(KIT_IMPORT, `$1'${kitUrl}'`));
    module.exports = null;
    play = ((await import(url)) as { default?: unknown }).default ?? module.exports;
  };

  return async ({ source, isNewGame, turn, seed }) => {
    try {
      if (isNewGame) await load(source);
      if (typeof play !== 'function') throw new BotFault({ key: 'no-function' });
      return await (play as kit.Bot)(viewForBot(turn, seed));
    } catch (error) {
      throw new BotFault(faultFor(error, kitUrl), lineOf(error, url));
    }
  };
}
