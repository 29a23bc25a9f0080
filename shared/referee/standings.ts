// What a tournament's games add up to.
import { otherSide, type Side } from '../life/board.ts';
import type { Result } from '../match/result.ts';

/** How many of a bot's games ended in each way. A game in which it failed counts as a fault alone. */
export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly faults: number;
}

export const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0, faults: 0 };

/** `result` is of a game between bots, which ends early only through a fault. */
export function outcomeFor({ winner, reason }: Result, side: Side): keyof Tally {
  if (winner === side) return 'wins';
  if (reason !== 'score') return 'faults';
  return winner === otherSide(side) ? 'losses' : 'draws';
}

export function withGame(tally: Tally, result: Result, side: Side): Tally {
  const outcome = outcomeFor(result, side);
  return { ...tally, [outcome]: tally[outcome] + 1 };
}

export function gamesIn({ wins, draws, losses, faults }: Tally): number {
  return wins + draws + losses + faults;
}

/** The share of the points that were taken. A draw gives half a point, and a fault none. */
export function shareOf(tally: Tally): number {
  return (tally.wins + tally.draws / 2) / Math.max(1, gamesIn(tally));
}

/** The normal quantile for a 95% interval. */
const Z = 1.96;

/** The Wilson score interval, which stays accurate for few matches and for shares near 0 or 1. */
export function intervalOf(share: number, games: number): [number, number] {
  const correction = Z ** 2 / games;
  const middle = (share + correction / 2) / (1 + correction);
  const spread = (Z * Math.sqrt((share * (1 - share) + correction / 4) / games)) / (1 + correction);
  return [Math.max(0, middle - spread), Math.min(1, middle + spread)];
}

/** One bot's results. */
export class Standing {
  total = NO_GAMES;
  readonly byOpponent = new Map<string, Tally>();
  /** Why it failed, the first time that it did. */
  firstFault = '';

  constructor(readonly bot: string) {}

  get score(): number {
    return shareOf(this.total);
  }

  get interval(): [number, number] {
    return intervalOf(this.score, gamesIn(this.total));
  }

  add(result: Result, side: Side, opponent: string): void {
    this.total = withGame(this.total, result, side);
    const before = this.byOpponent.get(opponent) ?? NO_GAMES;
    this.byOpponent.set(opponent, withGame(before, result, side));
    // Where both bots failed, the detail has a line for each, with blue's first.
    if (outcomeFor(result, side) === 'faults')
      this.firstFault ||= result.detail?.split('\n').at(side === 'blue' ? 0 : -1) ?? '';
  }
}

export function ranked<Each extends Standing>(standings: Iterable<Each>): Each[] {
  return [...standings].sort((first, second) => second.score - first.score);
}
