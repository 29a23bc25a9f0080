import type { Judgement } from '../../shared/analysis/judge.ts';
import { REVIEW_SENTENCES } from '../../shared/analysis/sentences.ts';
import type { Side } from '../../shared/life/board.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { signed } from '../../shared/text/quantities.ts';
import { pluralise } from '../../shared/text/words.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import type { Budget } from '../placing/sentences.ts';
import { textFrom } from '../ui/text.ts';

interface Gain {
  /** In squares of lead over a pass, against likely replies. */
  gain: number;
}

interface Lead {
  round: number;
  /** Never negative: the key says which side has it. */
  margin: number;
}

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
  ...REVIEW_SENTENCES,
  'nothing-to-review': 'This match ended before its first round.',

  'move-of': ({ name, round }: { name: string; round: number }) => `${name} in round ${round}.`,
  'your-move': ({ round }: { round: number }) => `Your move in round ${round}.`,
  reviewing: 'Reviewing…',
  'gain-played': ({ gain }: Gain) => `As played: ${signed(gain)} squares`,
  'gain-stamp': ({ gain }: Gain) => `The good stamp: ${signed(gain)} squares`,
  'gain-computer': ({ gain }: Gain) => `The computer: ${signed(gain)} squares`,
  'good-stamp': (p: { its: string; played: string }) =>
    `Against likely replies it gains ${p.its} squares, and the move played ${p.played}.`,
  'stamp-sets-off': 'Much of its gain comes from the cells that it sets off.',
  'stamp-leaves-cells': ({ left }: { left: number }) => `It leaves ${left} cells for more stamps.`,
  'lead-column': ({ side }: { side: Side }) => `The number by a round is ${side}’s lead after it.`,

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
  'same-as-match': 'That is just as in the match.',
  'better-than-match': ({ margin }: Lead) => `That is ${margin} better than in the match.`,
  'worse-than-match': ({ margin }: Lead) => `That is ${margin} worse than in the match.`,
};

export type ReviewMessage = MessageIn<typeof SENTENCES>;
export const reviewText = textFrom(SENTENCES);
