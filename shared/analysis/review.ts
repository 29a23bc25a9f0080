import { type BySide, bySide, type Side } from '../life/board.ts';
import { makeTurn } from '../match/placement.ts';
import { type Replay, roundBoundaries } from '../match/replay.ts';
import { chanceOf } from './chance.ts';
import { type Judgement, judge } from './judge.ts';

export interface RoundReview extends BySide<Judgement> {
  /** Blue's chance of winning, after this round. */
  readonly chance: number;
}

/**
 * Reviews a match a round at a time. The review is deterministic. It throws if the replay has an
 * illegal move or a wrong result.
 */
export function* reviewOf(replay: Replay): Generator<RoundReview, void> {
  const { settings, rounds } = replay;
  const boundaries = roundBoundaries(replay);
  for (const [at, { placements }] of rounds.entries()) {
    yield {
      chance: chanceOf(settings, boundaries[at + 1]),
      ...bySide((side) => judge(makeTurn(settings, boundaries[at], side), placements[side])),
    };
  }
}

export function chanceFor(side: Side, blueChance: number): number {
  return side === 'blue' ? blueChance : 1 - blueChance;
}

/**
 * The round, from 1, in which the chance moved most towards the winner, or in either direction if
 * nobody won. It is null if the chance never moved that way.
 */
export function turningPoint(rounds: readonly RoundReview[], winner: Side | null): number | null {
  const swings = rounds.map(({ chance }, at) => {
    const swing = chance - (at === 0 ? 0.5 : rounds[at - 1].chance);
    return winner === null ? Math.abs(swing) : winner === 'blue' ? swing : -swing;
  });
  const most = Math.max(...swings);
  return most > 0 ? swings.indexOf(most) + 1 : null;
}
