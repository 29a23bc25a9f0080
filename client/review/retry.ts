import * as z from 'zod/mini';
import { LEVELS } from '../../shared/bots/bot.ts';
import { type Cell, SIDES } from '../../shared/life/board.ts';
import type { Replay } from '../../shared/match/replay.ts';
import { storedCells } from '../../shared/match/stored.ts';
import { SESSION, storedIn } from '../browser/storage.ts';
import { playedRoundSchema } from '../practice/stored-moves.ts';
import type { Move } from './match-review.ts';

const retrySchema = z.object({
  move: z.object({ round: z.int(), side: z.enum(SIDES) }),
  /** Once the player plays on: the rounds from the retried one so far, and the opponent's level. */
  later: z.nullable(z.object({ rounds: z.array(playedRoundSchema), level: z.enum(LEVELS) })),
  draft: storedCells,
});

/** How far the retry of a move has got. */
export type Retry = z.infer<typeof retrySchema>;

/** A tab keeps its latest retry. A replay file has no id, so a match is known by its rounds. */
const stored = storedIn(SESSION, 'retry', z.object({ match: z.string(), retry: retrySchema }));

export function newRetry(move: Move, draft: readonly Cell[] = []): Retry {
  return { move, later: null, draft };
}

export function saveRetry({ rounds }: Replay, retry: Retry): void {
  stored.write({ match: JSON.stringify(rounds), retry });
}

export function loadRetry({ rounds }: Replay): Retry | null {
  const saved = stored.read();
  return saved?.match === JSON.stringify(rounds) ? saved.retry : null;
}
