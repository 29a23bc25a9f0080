import { statSync } from 'node:fs';
import { Piscina } from 'piscina';
import { THREAD_FLAGS } from '../../server/system/thread-flags.ts';
import { isLevel, LEVEL_NAMES } from '../../shared/bots/bot.ts';
import type { Cell } from '../../shared/life/board.ts';
import { draftFault } from '../../shared/match/placement.ts';
import { cellsSchema } from '../../shared/protocol/commands.ts';
import { check } from '../../shared/text/check.ts';
import { messageOf } from '../../shared/text/refusal.ts';
import type { Move } from './worker.ts';

/** So that a bot which hoards memory fails alone. */
const HEAP_MB = 1024;

export function checkBotExists(bot: string): void {
  if (isLevel(bot) || statSync(bot, { throwIfNoEntry: false })?.isFile()) return;
  throw new Error(`"${bot}" is neither a file nor a level: ${LEVEL_NAMES}.`);
}

/** Runs bots in threads, so that one that hangs or exits can be ended by itself. */
export class BotRunner {
  private readonly pool: Piscina<Move, unknown>;

  constructor(
    threads: number,
    private readonly seconds: number,
  ) {
    this.pool = new Piscina({
      filename: new URL('./worker.js', import.meta.url).href,
      execArgv: THREAD_FLAGS,
      minThreads: threads,
      maxThreads: threads,
      // Waiting on atomics would hold back what a bot has logged.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    // A stray error from a bot's timer, between moves, has no game to lose.
    this.pool.on('error', (error: unknown) =>
      console.error(`A bot failed between moves: ${messageOf(error)}`),
    );
  }

  /** The bot's legal draft. It rejects with what the bot did wrong, worded to follow its name. */
  async move(move: Move): Promise<Cell[]> {
    const signal = isLevel(move.bot) ? undefined : AbortSignal.timeout(this.seconds * 1000);
    const answer = await this.pool.run(move, { signal }).catch((error: unknown) => {
      throw new Error(
        signal?.aborted ? `did not answer within ${this.seconds} s` : `failed: ${messageOf(error)}`,
      );
    });
    try {
      const cells = check(cellsSchema, answer, 'Its answer');
      const fault = draftFault(move.turn, cells);
      if (fault) throw new Error(fault);
      return cells;
    } catch (error) {
      throw new Error(`placed illegally: ${messageOf(error).replace(/^(?=\d)/, 'entry ')}`, {
        cause: error,
      });
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
