import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Cell } from '../../shared/life/board.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { packageFile } from '../system/package-files.ts';
import { THREAD_FLAGS } from '../system/thread-flags.ts';
import type { Task } from './worker.ts';

const IDLE_MS = 30_000;

interface Waiting {
  readonly isUrgent: () => boolean;
  readonly start: () => void;
}

/** The threads in which bots think. One core is left to the frames. */
export class BotPool {
  private readonly pool: Piscina<Task, Cell[]>;
  /** Ours and not Piscina's, as a move may become urgent while it waits. */
  private readonly waiting: Waiting[] = [];
  private pending = 0;
  private closed = false;

  /** With `capacity` moves under way or waiting, no new bot is seated. */
  constructor(
    private readonly capacity: number,
    private readonly threads = Math.max(1, availableParallelism() - 1),
  ) {
    this.pool = new Piscina({
      filename: packageFile('dist/server/bots/worker.js'),
      execArgv: THREAD_FLAGS,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
    });
  }

  requireCapacity(): void {
    if (this.pending < this.capacity) return;
    throw new Refusal(
      'busy',
      'Sorry, the computer is playing too many matches just now. Try again in a moment, or play a friend.',
    );
  }

  /** Moves are taken in turn, the urgent ones first. */
  async think(task: Task, isUrgent: () => boolean): Promise<Cell[]> {
    try {
      if (++this.pending > this.threads)
        await new Promise<void>((start) => this.waiting.push({ isUrgent, start }));
      if (this.closed) throw new Error('The pool is closed.');
      return await this.pool.run(task);
    } finally {
      this.pending--;
      const urgent = this.waiting.findIndex((move) => move.isUrgent());
      this.waiting.splice(Math.max(0, urgent), 1).at(0)?.start();
    }
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }
}
