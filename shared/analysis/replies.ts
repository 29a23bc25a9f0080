import { Evaluator } from '../bots/evaluator.ts';
import { chooseDraft } from '../bots/search.ts';
import { type Cell, otherSide } from '../life/board.ts';
import { type Random, randomSeed } from '../life/random.ts';
import { makeTurn, type Turn } from '../match/placement.ts';
import type { Reply } from './forecast.ts';

/** Drafts that level 3 might play for the enemy. */
export function likelyReplies(turn: Turn, count: number, random: Random): Reply[] {
  const enemy = makeTurn(turn.settings, turn.position, otherSide(turn.side));
  return Array.from({ length: count }, () => ({
    cells: chooseDraft('medium', enemy, random),
    seed: randomSeed(random),
  }));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * Makes a function that gives the squares of lead that a draft gains over a pass, against each reply.
 * Given `from` and `count`, it takes only so many replies, going round the list.
 */
export function gainsAgainst(
  turn: Turn,
  replies: readonly Reply[],
): (cells: readonly Cell[], from?: number, count?: number) => number[] {
  const evaluator = new Evaluator(turn, 0);
  const leadOf = (cells: readonly Cell[], reply: Reply): number =>
    evaluator.lead([cells], [reply.cells], turn.settings.generations, reply.seed);
  const passed = replies.map((reply) => leadOf([], reply));
  return (cells, from = 0, count = replies.length) =>
    Array.from({ length: count }, (_, step) => {
      const index = (from + step) % replies.length;
      return leadOf(cells, replies[index]) - passed[index];
    });
}
