import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Cell } from '../../shared/life/board.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { workerFile } from '../system/package-files.ts';
import type { BotTask } from './bot-worker.ts';

const IDLE_MS = 30_000;

interface WaitingMove {
  readonly isUrgent: () => boolean;
  readonly start: () => void;
}

/** The threads in which bots think. By default one core is left to the frames. */
export class BotPool {
  private readonly pool: Piscina<BotTask, Cell[]>;
  /** Piscina's own queue will not do, as a move may become urgent while it waits. */
  private readonly waiting: WaitingMove[] = [];
  private pending = 0;
  private isClosed = false;

  /** With `capacity` moves under way or waiting, no new bot is seated. */
  constructor(
    private readonly capacity: number,
    private readonly threads = Math.max(1, availableParallelism() - 1),
  ) {
    this.pool = new Piscina({
      ...workerFile('dist/server/rooms/bot-worker.js'),
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
    });
  }

  requireCapacity(): void {
    if (this.pending >= this.capacity) throw new Refusal('busy', { key: 'bots-busy' });
  }

  /** Moves are worked out in turn, the urgent ones first. One that is no longer wanted by then has no cells. */
  async think(task: BotTask, isUrgent: () => boolean, isWanted = () => true): Promise<Cell[]> {
    try {
      if (++this.pending > this.threads)
        await new Promise<void>((start) => this.waiting.push({ isUrgent, start }));
      if (this.isClosed) throw new Error('The pool is closed.');
      return isWanted() ? await this.pool.run(task) : [];
    } finally {
      this.pending--;
      const urgent = this.waiting.findIndex((move) => move.isUrgent());
      this.waiting.splice(Math.max(0, urgent), 1).at(0)?.start();
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.destroy();
  }
}
