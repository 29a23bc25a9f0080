// Work that is too long for the page's thread. Each piece gets a worker, which ends with it.
import { proxy, type Remote, wrap } from 'comlink';
import type { RoundReview } from '../../shared/analysis/review.ts';
import type { Level } from '../../shared/bots/bot.ts';
import type { Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import type { Replay } from '../../shared/match/replay.ts';
import type { AnalysisWorker } from './analysis-worker.ts';

/** Once `signal` aborts, it never settles. */
function inWorker<T>(
  work: (worker: Remote<AnalysisWorker>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const thread = new Worker(new URL('./analysis-worker.ts', import.meta.url), { type: 'module' });
  signal?.addEventListener('abort', () => thread.terminate());
  return new Promise<T>((resolve, reject) => {
    thread.onerror = () => reject(new Error('Part of the page could not be loaded.'));
    work(wrap<AnalysisWorker>(thread)).then(resolve, reject);
  }).finally(() => thread.terminate());
}

export function findBotMove(level: Level, turn: Turn, signal?: AbortSignal): Promise<Cell[]> {
  return inWorker((worker) => worker.findBotMove(level, turn), signal);
}

export function review(
  replay: Replay,
  onRound: (round: RoundReview) => void,
  signal: AbortSignal,
): Promise<void> {
  return inWorker((worker) => worker.review(replay, proxy(onRound)), signal);
}
