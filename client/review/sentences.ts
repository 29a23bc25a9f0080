import type { Judgement } from '../../shared/analysis/judge.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { pluralise } from '../../shared/text/words.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import type { Budget } from '../placing/sentences.ts';
import { textFrom } from '../ui/text.ts';

interface Loss {
  /** How many points the move is worse than the better move. */
  loss: number;
}

interface Waste extends Loss {
  unused: number;
}

interface Lead {
  round: number;
  /** Never negative: the key says which side has it. */
  margin: number;
}

const points = (count: number): string => pluralise(count, 'point');

export const VERDICT_NAMES: Record<Judgement['verdict'], string> = {
  excellent: 'Excellent',
  good: 'Good',
  fair: 'Fair',
  weak: 'Weak',
  harmful: 'Harmful',
  passed: 'Passed',
};

const SENTENCES = {
  ...RESULT_SENTENCES,
  'nothing-to-review': 'This match ended before its first round.',

  'move-of': ({ name, round }: { name: string; round: number }) => `${name} in round ${round}.`,
  reviewing: 'Reviewing…',
  'best-move': 'No better move was found.',
  excellent: ({ loss }: Loss) =>
    `An excellent move: the better move is worth about ${points(loss)} more.`,
  'excellent-with-unused': ({ loss, unused }: Waste) =>
    `An excellent move, with ${unused} cells unused: the better move is worth about ${points(loss)} more.`,
  good: ({ loss }: Loss) => `A good move: the better move is worth about ${points(loss)} more.`,
  'good-with-unused': ({ loss, unused }: Waste) =>
    `A good move, with ${unused} cells unused: the better move is worth about ${points(loss)} more.`,
  fair: ({ loss }: Loss) => `A fair move: the better move is worth about ${points(loss)} more.`,
  'fair-with-unused': ({ loss, unused }: Waste) =>
    `A fair move, with ${unused} cells unused: the better move is worth about ${points(loss)} more.`,
  weak: ({ loss }: Loss) => `A weak move: the better move is worth about ${points(loss)} more.`,
  'weak-with-unused': ({ loss, unused }: Waste) =>
    `A weak move, with ${unused} cells unused: the better move is worth about ${points(loss)} more.`,
  harmful: ({ loss }: Loss) =>
    `Worse than passing: the better move is worth about ${points(loss)} more.`,
  'harmful-with-unused': ({ loss, unused }: Waste) =>
    `Worse than passing, with ${unused} cells unused: the better move is worth about ${points(loss)} more.`,
  passed: ({ loss }: Loss) => `A pass: the better move is worth about ${points(loss)} more.`,

  'opponent-repeats': ({ name }: { name: string }) => `${name} will play as in the match.`,
  'retry-in-zone': ({ budget, side }: Budget) =>
    `Place up to ${pluralise(budget, 'cell')} in the ${side} zone, then run.`,
  'retry-in-outline': ({ budget, side }: Budget) =>
    `Place up to ${pluralise(budget, 'cell')} inside the ${side} outline, then run.`,
  'opponent-thinking': ({ name }: { name: string }) => `${name} is thinking…`,
  'retry-running': 'Running…',
  'now-level': ({ round }: Lead) => `After round ${round} you are level.`,
  'now-ahead': ({ round, margin }: Lead) => `After round ${round} you are ${margin} ahead.`,
  'now-behind': ({ round, margin }: Lead) => `After round ${round} you are ${margin} behind.`,
  'was-level': 'In the match, this side was level.',
  'was-ahead': ({ margin }: Lead) => `In the match, this side was ${margin} ahead.`,
  'was-behind': ({ margin }: Lead) => `In the match, this side was ${margin} behind.`,
};

export type ReviewMessage = MessageIn<typeof SENTENCES>;
export const reviewText = textFrom(SENTENCES);
