import { dirname, resolve } from 'node:path';
import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { BotPool } from '../../server/rooms/bot-pool.ts';
import { isLevel } from '../../shared/bots/bot.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { BotFault } from '../../shared/referee/faults.ts';
import type { SeatedBot } from '../../shared/referee/match.ts';
import { LineBot } from './line-bot.ts';
import { BotLog } from './log.ts';
import { ModuleBot } from './module-bot.ts';
import { type Program, programOf, SHELL_PREFIX } from './programs.ts';

/** How Python, Node and Java say that a file is not there. */
const MISSING_FILE = /FileNotFound|ENOENT|NoSuchFile/;

/** A bot that misses a file has most likely looked for it beside itself. */
function withFolderHint(error: unknown, bot: string, program: Program): unknown {
  if (!(error instanceof BotFault) || !('error' in error.fault)) return error;
  const isElsewhere =
    !program.cwd && !bot.startsWith(SHELL_PREFIX) && resolve(dirname(bot)) !== process.cwd();
  if (!isElsewhere || !MISSING_FILE.test(error.fault.error)) return error;
  const hint = `To run it in its own folder, give ${dirname(bot)} as the bot.`;
  return new BotFault({ ...error.fault, error: `${error.fault.error}. ${hint}` });
}

/** Runs the built-in levels in threads, and each user's bot in a process that can be killed. */
export class BotRunner {
  private readonly programs = new Map<string, Program>();
  private readonly levels: BotPool;
  /** Recent module bots are kept for reuse, since starting Node often takes longer than a match. */
  private readonly idle: { readonly bot: string; readonly instance: ModuleBot }[] = [];

  /** It throws if any of the bots cannot be run here. */
  constructor(
    bots: readonly string[],
    private readonly threads: number,
    private readonly seconds: number,
  ) {
    for (const bot of new Set(bots)) if (!isLevel(bot)) this.programs.set(bot, programOf(bot));
    this.levels = new BotPool(Infinity, threads);
  }

  /** `label` starts each line of the bot's log. */
  seat(bot: string, label = ''): SeatedBot {
    if (isLevel(bot))
      return {
        move: (turn, seed) => this.levels.think({ level: bot, turn, seed }, () => false),
        leave: () => undefined,
      };
    const program = this.programs.get(bot) ?? programOf(bot);
    let instance: LineBot | ModuleBot | null = null;
    return {
      move: async (turn, seed) => {
        const asked = (instance ??=
          program.kind === 'lines'
            ? new LineBot(program, new BotLog())
            : this.moduleFor(bot, program));
        asked.log.beginMove(label);
        try {
          return await this.askInTime(asked, turn, seed);
        } catch (error) {
          asked.stop();
          instance = null;
          throw withFolderHint(error, bot, program);
        } finally {
          // The log comes through another pipe than the answer, and may not have been read yet.
          await nextTurnOfLoop();
          asked.log.flush();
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

  private moduleFor(bot: string, program: Program): ModuleBot {
    const at = this.idle.findIndex((each) => each.bot === bot);
    const instance = at < 0 ? null : this.idle.splice(at, 1)[0].instance;
    if (instance?.isReady) return instance;
    instance?.stop();
    return new ModuleBot(program, new BotLog());
  }

  private askInTime(instance: LineBot | ModuleBot, turn: Turn, seed: number): Promise<unknown> {
    const { seconds } = this;
    let timer: NodeJS.Timeout;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        const isSilent = instance instanceof LineBot && instance.isSilent;
        reject(new BotFault({ key: isSilent ? 'too-slow-and-silent' : 'too-slow', seconds }));
      }, seconds * 1000);
    });
    return Promise.race([instance.move(turn, seed), late]).finally(() => clearTimeout(timer));
  }
}
