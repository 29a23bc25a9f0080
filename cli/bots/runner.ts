import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { BotPool } from '../../server/rooms/bot-pool.ts';
import { isLevel, LEVEL_NAMES } from '../../shared/bots/bot.ts';
import type { Cell } from '../../shared/life/board.ts';
import { draftFault, type Turn } from '../../shared/match/placement.ts';
import { cellsSchema } from '../../shared/protocol/commands.ts';
import { check } from '../../shared/text/check.ts';
import { messageOf } from '../../shared/text/refusal.ts';
import { BotFault } from './bot-process.ts';
import { LineBot, type Program } from './line-bot.ts';
import { ModuleBot } from './module-bot.ts';

export const SHELL_PREFIX = 'cmd:';

/** Most languages buffer output to a pipe, so a bot that does not flush seems never to answer. */
const FLUSH_HINT = ', and printed nothing. Flush the output after each answer.';

/** The interpreter for each file extension. Python's `-u` turns off its output buffering. */
const LANGUAGES: Partial<Record<string, Required<Program> & { name: string }>> = {
  '.py': {
    name: 'Python 3',
    command: process.platform === 'win32' ? 'python' : 'python3',
    args: ['-u'],
  },
  '.java': { name: 'A JDK, 11 or later,', command: 'java', args: [] },
};

/** The command that runs a bot; null for a level or a JavaScript module. */
function programOf(bot: string): Program | null {
  if (bot.startsWith(SHELL_PREFIX)) return { command: bot.slice(SHELL_PREFIX.length) };
  const language = LANGUAGES[extname(bot).toLowerCase()];
  return language ? { command: language.command, args: [...language.args, resolve(bot)] } : null;
}

export function checkBotExists(bot: string): void {
  if (isLevel(bot) || (bot.startsWith(SHELL_PREFIX) && bot.slice(SHELL_PREFIX.length).trim()))
    return;
  if (!statSync(bot, { throwIfNoEntry: false })?.isFile())
    throw new Error(
      `"${bot}" is neither a file nor a level: ${LEVEL_NAMES}. For a command, write "cmd:COMMAND".`,
    );
  const language = LANGUAGES[extname(bot).toLowerCase()];
  if (language && spawnSync(language.command, ['--version']).status !== 0)
    throw new Error(
      `${language.name} is needed for ${bot}, and "${language.command}" does not run. Install it, or write "cmd:COMMAND ${bot}".`,
    );
}

/** A bot that is playing one match. */
export interface SeatedBot {
  /**
   * Resolves with a legal draft, or rejects with an error that is worded to follow the bot's name.
   */
  move(turn: Turn, seed: number): Promise<Cell[]>;
  /**
   * Ends the match for this bot. Its process is killed, unless it is a module that can be reused.
   */
  leave(): void;
}

function legalDraft(turn: Turn, answer: unknown): Cell[] {
  if (answer === undefined || answer === null)
    throw new BotFault('returned nothing. Return a list of cells, such as [[3, 4], [5, 6]].');
  try {
    const cells = check(cellsSchema, answer, 'Its answer');
    const fault = draftFault(turn, cells);
    if (fault) throw new Error(fault);
    return cells;
  } catch (error) {
    throw new BotFault(`placed illegally: ${messageOf(error).replace(/^(?=\d)/, 'entry ')}`);
  }
}

/** Runs the built-in levels in threads, and each user's bot in a process that can be killed. */
export class BotRunner {
  private readonly levels: BotPool;
  /** Recent module bots are kept for reuse, since starting Node often takes longer than a match. */
  private readonly idle: { readonly bot: string; readonly instance: ModuleBot }[] = [];

  constructor(
    private readonly threads: number,
    private readonly seconds: number,
  ) {
    this.levels = new BotPool(Infinity, threads);
  }

  seat(bot: string): SeatedBot {
    if (isLevel(bot))
      return {
        move: (turn, seed) => this.levels.think({ level: bot, turn, seed }, () => false),
        leave: () => undefined,
      };
    const program = programOf(bot);
    let instance: LineBot | ModuleBot | null = null;
    return {
      move: async (turn, seed) => {
        const asked = (instance ??= program ? new LineBot(program) : this.moduleFor(bot));
        try {
          return legalDraft(turn, await this.askInTime(asked, turn, seed));
        } catch (error) {
          asked.stop();
          instance = null;
          throw error;
        }
      },
      leave: () => {
        if (instance instanceof ModuleBot) this.idle.push({ bot, instance });
        else instance?.stop();
        instance = null;
        if (this.idle.length > 2 * this.threads) this.idle.shift()?.instance.stop();
      },
    };
  }

  close(): Promise<void> {
    for (const { instance } of this.idle.splice(0)) instance.stop();
    return this.levels.close();
  }

  private moduleFor(bot: string): ModuleBot {
    const at = this.idle.findIndex((each) => each.bot === bot);
    const instance = at < 0 ? null : this.idle.splice(at, 1)[0].instance;
    if (instance?.isReady) return instance;
    instance?.stop();
    return new ModuleBot(bot);
  }

  private askInTime(instance: LineBot | ModuleBot, turn: Turn, seed: number): Promise<unknown> {
    let timer: NodeJS.Timeout;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        const hint = instance instanceof LineBot && instance.isSilent ? FLUSH_HINT : '';
        reject(new BotFault(`did not answer within ${this.seconds} s${hint}`));
      }, this.seconds * 1000);
    });
    return Promise.race([instance.move(turn, seed), late]).finally(() => clearTimeout(timer));
  }
}
