import { REVIEW_SENTENCES } from '../../shared/analysis/sentences.ts';
import type { Cell, Side } from '../../shared/life/board.ts';
import { cellName } from '../../shared/patterns/shape.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { signed } from '../../shared/text/quantities.ts';
import { t } from '../../shared/text/translate.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import type { Budget } from '../placing/sentences.ts';
import { textFrom } from '../ui/text.ts';
import type { MoveKind } from './scene.ts';

interface Gain {
  /** In squares of lead over a pass, against likely replies. */
  gain: number;
}

interface Lead {
  round: number;
  /** Never negative: the key says which side has it. */
  margin: number;
}

/** A gain in whole squares: with its sign, and as the count that decides the plural. */
function gainValues({ gain }: Gain): { gain: string; count: number } {
  const squares = Math.round(gain);
  return { gain: signed(squares), count: Math.abs(squares) };
}

const SENTENCES = {
  ...RESULT_SENTENCES,
  ...REVIEW_SENTENCES,
  'nothing-to-review': t('This match ended before its first round.'),

  'move-of': (p: { name: string; round: number }) => t('{name} in round {round}.', p),
  'your-move': (p: { round: number }) => t('Your move in round {round}.', p),
  reviewing: t('Reviewing…'),
  'gain-played': (p: Gain) =>
    t('As played: {count, plural, one {{gain} square} other {{gain} squares}}', gainValues(p)),
  'gain-stamp': (p: Gain) =>
    t('The good stamp: {count, plural, one {{gain} square} other {{gain} squares}}', gainValues(p)),
  'gain-computer': (p: Gain) =>
    t('The computer: {count, plural, one {{gain} square} other {{gain} squares}}', gainValues(p)),
  'move-cells': (p: { kind: MoveKind; cells: readonly Cell[] }) => {
    const cells = p.cells.map(cellName).join(' ') || t('no cells');
    return t(
      '{kind, select, played {played: {cells}} stamp {stamp: {cells}} other {computer: {cells}}}',
      { kind: p.kind, cells },
    );
  },
  'good-stamp': (p: Gain & { played: number }) =>
    t(
      'Against likely replies it gains {count, plural, one {{gain} square} other {{gain} squares}}, and the move played {played}.',
      { ...gainValues(p), played: signed(Math.round(p.played)) },
    ),
  'stamp-sets-off': t('Much of its gain comes from the cells that it sets off.'),
  'stamp-leaves-cells': (p: { left: number }) =>
    t('It leaves {left, plural, one {# cell} other {# cells}} for more stamps.', p),
  'lead-column': (p: { side: Side }) =>
    t(
      '{side, select, blue {The number by a round is blue’s lead after it.} other {The number by a round is orange’s lead after it.}}',
      p,
    ),

  'opponent-repeats': (p: { name: string }) => t('{name} will play as in the match.', p),
  'retry-in-zone': (p: Budget) =>
    t(
      '{side, select, blue {Place up to {budget, plural, one {# cell} other {# cells}} in the blue zone, then run.} other {Place up to {budget, plural, one {# cell} other {# cells}} in the orange zone, then run.}}',
      p,
    ),
  'retry-in-outline': (p: Budget) =>
    t(
      '{side, select, blue {Place up to {budget, plural, one {# cell} other {# cells}} inside the blue outline, then run.} other {Place up to {budget, plural, one {# cell} other {# cells}} inside the orange outline, then run.}}',
      p,
    ),
  'opponent-thinking': (p: { name: string }) => t('{name} is thinking…', p),
  'retry-running': t('Running…'),
  'now-level': (p: Lead) => t('After round {round} you are level.', p),
  'now-ahead': (p: Lead) => t('After round {round} you are {margin} ahead.', p),
  'now-behind': (p: Lead) => t('After round {round} you are {margin} behind.', p),
  'same-as-match': t('That is just as in the match.'),
  'better-than-match': (p: Lead) => t('That is {margin} better than in the match.', p),
  'worse-than-match': (p: Lead) => t('That is {margin} worse than in the match.', p),
};

export type ReviewMessage = MessageIn<typeof SENTENCES>;
export const reviewText = textFrom(SENTENCES);
