// Runs bots' searches and reviews off the page's thread. Each call starts a worker, and ends it
// when done. Unlike a failed `import()`, a worker that failed to load is fetched again the next time.
import { proxy, type Remote, wrap } from 'comlink';
import type { ComputerMove, RoundReview } from '../../shared/analysis/review.ts';
import type { Level } from '../../shared/bots/bot.ts';
import type { Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import type { Replay } from '../../shared/match/replay.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { RefusalDetail } from '../../shared/text/refusal-sentences.ts';
import { missingPartText, reloadIfUpgraded } from '../browser/missing-parts.ts';
import { MessageError } from '../ui/text.ts';
import type { AnalysisWorker } from './analysis-worker.ts';

/** If `signal` aborts, the promise never resolves or rejects. */
function inWorker<T>(
  work: (worker: Remote<AnalysisWorker>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const thread = new Worker(new URL('./analysis-worker.ts', import.meta.url), { type: 'module' });
  signal?.addEventListener('abort', () => thread.terminate());
  return new Promise<T>((resolve, reject) => {
    thread.onerror = () =>
      void reloadIfUpgraded().then(() =>
        reject(new MessageError(missingPartText, { key: 'part-missing' })),
      );
    work(wrap<AnalysisWorker>(thread)).then(resolve, (error: Error | RefusalDetail) =>
      reject(error instanceof Error ? error : new Refusal('invalid', error)),
    );
  }).finally(() => thread.terminate());
}

export function findBotMove(level: Level, turn: Turn, signal?: AbortSignal): Promise<Cell[]> {
  return inWorker((worker) => worker.findBotMove(level, turn), signal);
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
