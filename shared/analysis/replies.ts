import { Evaluator } from '../bots/evaluator.ts';
import { chooseDraft } from '../bots/search.ts';
import { type Cell, otherSide } from '../life/board.ts';
import { type Random, randomSeed } from '../life/random.ts';
import { makeTurn, type Turn } from '../match/placement.ts';

/** What a player cannot know of a round: the enemy's draft, and the coin. */
export interface Reply {
  readonly cells: readonly Cell[];
  readonly seed: number;
}

/** Drafts that level 3 might play for the enemy. */
export function likelyReplies(turn: Turn, count: number, random: Random): Reply[] {
  const enemy = makeTurn(turn.settings, turn.position, otherSide(turn.side));
  return Array.from({ length: count }, () => ({
    cells: chooseDraft('medium', enemy, random),
    seed: randomSeed(random),
  }));
}

/** Makes a function that gives the squares of lead that a draft gains over a pass, against each reply. */
export function gainsAgainst(
  turn: Turn,
  replies: readonly Reply[],
): (cells: readonly Cell[]) => number[] {
  const evaluator = new Evaluator(turn, 0);
  const leadsOf = (cells: readonly Cell[]): number[] =>
    replies.map((reply) =>
      evaluator.lead([cells], [reply.cells], turn.settings.generations, reply.seed),
    );
  const passed = leadsOf([]);
  return (cells) => leadsOf(cells).map((lead, index) => lead - passed[index]);
}
