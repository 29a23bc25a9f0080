import { computerMove, reviewOf, type RoundReview } from '../../shared/analysis/review.ts';
import type { Level } from '../../shared/bots/bot.ts';
import { chooseDraft } from '../../shared/bots/search.ts';
import type { Cell } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import type { Turn } from '../../shared/match/placement.ts';
import type { Replay } from '../../shared/match/replay.ts';
import { detailOf } from '../../shared/text/refusal.ts';
import { exposeCalls } from '../browser/expose-calls.ts';

const calls = {
  findBotMove: (level: Level, turn: Turn, seed: number): Cell[] =>
    chooseDraft(level, turn, seededRandom(seed)),
  computerMove,
  isLoaded: (): boolean => true,
  async review(replay: Replay, onRound: (round: RoundReview) => unknown): Promise<void> {
    for (const round of reviewOf(replay)) await onRound(round);
  },
};

export type AnalysisWorker = typeof calls;
exposeCalls(calls, detailOf);
