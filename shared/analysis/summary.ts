// What a review says: why a match went as it did, and how good each move was.
import { type BySide, otherSide, type Side } from '../life/board.ts';
import type { Result } from '../match/result.ts';
import type { Judgement } from './judge.ts';
import type { RoundReview } from './review.ts';
import type { AnalysisMessage, SummaryMessage } from './sentences.ts';

type Round = Pick<RoundReview, 'lead' | 'swing' | 'skill' | 'luck'>;

/** Luck of fewer squares than this is within the error of the estimate. */
const LITTLE_LUCK = 10;

/** Luck that gave less than this share of the winner's margin did not decide the match. */
const DECISIVE_SHARE = 1 / 3;

function signOf(side: Side): number {
  return side === 'blue' ? 1 : -1;
}

/** The winner's lead at the end. It is 0 in a draw, and may be less if the loser resigned or left. */
function marginOf({ winner, score }: Result): number {
  return winner ? score[winner] - score[otherSide(winner)] : 0;
}

/**
 * The round, from 1, that added most to the winner's lead, of those that began with less than half
 * of the final margin. There is none if the winner did not end ahead.
 */
export function turningPoint(rounds: readonly Round[], result: Result): number | null {
  const margin = marginOf(result);
  if (!result.winner || margin <= 0) return null;
  const sign = signOf(result.winner);
  const swings = rounds.map(({ lead, swing }) =>
    sign * (lead - swing) < margin / 2 ? sign * swing : 0,
  );
  const most = Math.max(...swings);
  return most > 0 ? swings.indexOf(most) + 1 : null;
}

function endingOf(result: Result, names: BySide<string>, you: Side | null): SummaryMessage {
  const { winner, reason, score } = result;
  if (reason === 'aborted') return { key: 'aborted' };
  if (!winner) return { key: 'drawn', score: score.blue };
  const about = (side: Side): { name: string; score: number; against: number } => ({
    name: names[side],
    score: score[side],
    against: score[otherSide(side)],
  });
  const loser = otherSide(winner);
  if (reason === 'score') {
    if (!you) return { key: 'won', ...about(winner) };
    return { key: you === winner ? 'you-won' : 'you-lost', ...about(you) };
  }
  const key = reason === 'resignation' ? 'resigned-at' : 'forfeited-at';
  return { key: you === loser ? `you-${key}` : key, ...about(loser) };
}

/** Names whichever of the moves and luck did more for the winner, unless both did little. */
function causeOf(
  rounds: readonly Round[],
  winner: Side,
  margin: number,
  names: BySide<string>,
  you: Side | null,
): SummaryMessage {
  const loser = otherSide(winner);
  const total = (of: (round: Round) => number): number =>
    Math.round(rounds.reduce((sum, round) => sum + of(round), 0));
  const [strength, weakness] = [
    total(({ skill }) => skill[winner]),
    total(({ skill }) => -skill[loser]),
  ];
  const [moves, luck] = [strength + weakness, total((round) => signOf(winner) * round.luck)];
  if (Math.max(moves, luck) <= 0) return { key: 'by-growth' };
  if (luck > moves)
    return luck < margin * DECISIVE_SHARE
      ? { key: 'by-growth' }
      : { key: 'by-luck', squares: luck };
  const [key, side] =
    strength > weakness ? (['strong-moves', winner] as const) : (['weak-moves', loser] as const);
  return { key: you === side ? `by-your-${key}` : `by-${key}`, name: names[side] };
}

/** How the match ended, and then why. `you` is the reader's side, if they played. */
export function summaryOf(
  rounds: readonly Round[],
  result: Result,
  names: BySide<string>,
  you: Side | null,
): SummaryMessage[] {
  const ending = endingOf(result, names, you);
  if (!result.winner || rounds.length === 0) return [ending];
  if (marginOf(result) <= 0) return [ending, { key: 'not-behind' }];
  return [ending, causeOf(rounds, result.winner, marginOf(result), names, you)];
}

/** A move's verdict with its rank, and then its reason. */
export function verdictOn({ verdict, rank, reason, rivals }: Judgement): AnalysisMessage[] {
  return [{ key: `rank-among-${rivals}`, verdict, rank }, reason];
}

export function luckIn({ luck }: Round): AnalysisMessage {
  if (Math.abs(luck) < LITTLE_LUCK) return { key: 'luck-none' };
  return { key: 'luck-for', side: luck > 0 ? 'blue' : 'orange', squares: Math.abs(luck) };
}
