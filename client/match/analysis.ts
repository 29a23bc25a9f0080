// Runs bots' searches and reviews off the page's thread. Unlike a failed `import()`, a worker
// that failed to load is fetched again the next time.
import { proxy, type Remote, wrap } from 'comlink';
import type { ComputerMove, RoundReview } from '../../shared/analysis/review.ts';
import type { Level } from '../../shared/bots/bot.ts';
import type { Cell } from '../../shared/life/board.ts';
import { randomSeed } from '../../shared/life/random.ts';
import type { Turn } from '../../shared/match/placement.ts';
import type { Replay } from '../../shared/match/replay.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { RefusalDetail } from '../../shared/text/refusal-sentences.ts';
import { t } from '../../shared/text/translate.ts';
import { missingPartText, reloadIfUpgraded } from '../browser/missing-parts.ts';
import { MessageError } from '../ui/text.ts';
import type { AnalysisWorker } from './analysis-worker.ts';

/** A worker, for as many calls as its owner has. */
export class AnalysisThread {
  private readonly thread = new Worker(new URL('./analysis-worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly worker = wrap<AnalysisWorker>(this.thread);
  /** Why no call can be answered any more. */
  private failure: Error | null = null;
  private rejectCall: (error: Error) => void = () => undefined;

  constructor() {
    this.thread.onerror = () =>
      void reloadIfUpgraded().then(() =>
        this.fail(new MessageError(missingPartText, { key: 'part-missing' })),
      );
  }

  /** It takes one call at a time. */
  call<T>(work: (worker: Remote<AnalysisWorker>) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.rejectCall = reject;
      work(this.worker).then(resolve, (error: Error | RefusalDetail) =>
        reject(error instanceof Error ? error : new Refusal('invalid', error)),
      );
    });
  }

  /** A call that is under way rejects. */
  close(): void {
    this.thread.terminate();
    this.fail(new Error(t('Stopped.')));
  }

  private fail(error: Error): void {
    this.rejectCall((this.failure = error));
  }
}

/** One call, in a worker of its own. If `signal` aborts, the promise never resolves or rejects. */
function inWorker<T>(
  work: (worker: Remote<AnalysisWorker>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const thread = new AnalysisThread();
  signal?.addEventListener('abort', () => thread.close());
  return new Promise<T>((resolve, reject) => {
    thread.call(work).then(resolve, (error: Error) => signal?.aborted || reject(error));
  }).finally(() => thread.close());
}

export function findBotMove(level: Level, turn: Turn, signal?: AbortSignal): Promise<Cell[]> {
  return inWorker((worker) => worker.findBotMove(level, turn, randomSeed(Math.random)), signal);
}

export function findComputerMove(turn: Turn, signal: AbortSignal): Promise<ComputerMove> {
  return inWorker((worker) => worker.computerMove(turn), signal);
}

/** Brings the worker's code into the browser's cache, so that later calls need no server. */
export function fetchWorker(): void {
  // If it fails, the first real call tries again and reports the failure.
  inWorker((worker) => worker.isLoaded()).catch(() => undefined);
}

export function reviewMatch(
  replay: Replay,
  onRound: (round: RoundReview) => void,
  signal: AbortSignal,
): Promise<void> {
  return inWorker((worker) => worker.review(replay, proxy(onRound)), signal);
}
