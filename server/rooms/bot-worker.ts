// The thread in which a bot works out a move. See bot-pool.ts.
import type { Level } from '../../shared/bots/bot.ts';
import { chooseDraft } from '../../shared/bots/search.ts';
import type { Cell } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import type { Turn } from '../../shared/match/placement.ts';

export interface BotTask {
  readonly level: Level;
  readonly turn: Turn;
  readonly seed: number;
}

/** Only the built-in levels: the server never runs a user's code. */
export default function think({ level, turn, seed }: BotTask): Cell[] {
  return chooseDraft(level, turn, seededRandom(seed));
}
