// The review's sentences, which the page and the command line share. The command line's output
// is stable, so some plurals have no case for one and leave their digits ungrouped.
import type { Side } from '../life/board.ts';
import type { MessageIn } from '../text/message.ts';
import { t, tIn } from '../text/translate.ts';

export type Verdict = 'excellent' | 'good' | 'fair' | 'weak' | 'harmful' | 'passed';

interface Ending {
  name: string;
  score: number;
  against: number;
}

interface Ranked {
  verdict: Verdict;
  rank: number;
}

const REASONS = {
  passed: t('No cell was placed, and cells are not saved for later.'),
  died: (p: { generation: number }) => t('It died out at generation {generation} of the round.', p),
  unused: (p: { unused: number }) =>
    t('It left {unused, plural, other {{unused} cells}} unused, enough for another stamp.', p),
  'own-land': (p: { side: Side; ownLand: number; wake: number }) =>
    t(
      '{side, select, blue {It spent itself on its own land: {ownLand} of the {wake, plural, other {{wake} squares}} in its wake were blue already.} other {It spent itself on its own land: {ownLand} of the {wake, plural, other {{wake} squares}} in its wake were orange already.}}',
      p,
    ),
  'hit-own': (p: { side: Side; generation: number }) =>
    t(
      '{side, select, blue {It ran into other blue cells at generation {generation} of the round, and fell short of its wake.} other {It ran into other orange cells at generation {generation} of the round, and fell short of its wake.}}',
      p,
    ),
  'open-front': (p: { side: Side; enemy: Side; threatened: number }) =>
    t(
      '{side, select, blue {It left a front open: orange cells were about to take {threatened, plural, other {{threatened} blue squares}}.} other {It left a front open: blue cells were about to take {threatened, plural, other {{threatened} orange squares}}.}}',
      p,
    ),
  'little-land': (p: { squares: number; goodSquares: number }) =>
    t(
      'It reached little land: {squares, plural, one {# square} other {# squares}}, where the good stamp reaches {goodSquares}.',
      p,
    ),
  'new-land': (p: { newLand: number }) =>
    t(
      'It was aimed at new land: {newLand, plural, other {{newLand} squares that would have stayed empty}}.',
      p,
    ),
  'enemy-land': (p: { enemy: Side; enemyLand: number }) =>
    t(
      '{enemy, select, blue {It was aimed at {enemyLand, plural, other {{enemyLand} blue squares, which count twice}}.} other {It was aimed at {enemyLand, plural, other {{enemyLand} orange squares, which count twice}}.}}',
      p,
    ),
  'held-front': (p: { side: Side; held: number }) =>
    t(
      '{side, select, blue {It held a front, where {held, plural, other {{held} blue squares were about to fall}}.} other {It held a front, where {held, plural, other {{held} orange squares were about to fall}}.}}',
      p,
    ),
  'more-cells': (p: { forecast: number }) =>
    t('It grew well: alone it adds {forecast} to the lead in live cells.', p),
  'no-reason': t('No one thing about it stands out.'),
};

const SUMMARY = {
  aborted: t('The match was aborted.'),
  drawn: (p: { score: number }) => t('The match was drawn, at {score} each.', p),
  won: (p: Ending) => t('{name} won, {score} to {against}.', p),
  'you-won': (p: Ending) => t('You won, {score} to {against}.', p),
  'you-lost': (p: Ending) => t('You lost, {score} to {against}.', p),
  'resigned-at': (p: Ending) => t('{name} resigned, at {score} to {against}.', p),
  'you-resigned-at': (p: Ending) => t('You resigned, at {score} to {against}.', p),
  'forfeited-at': (p: Ending) => t('{name} forfeited, at {score} to {against}.', p),
  'you-forfeited-at': (p: Ending) => t('You forfeited, at {score} to {against}.', p),
  'not-behind': t('Nothing on the board had lost the match.'),
  'by-strong-moves': (p: { name: string }) =>
    t('{name}’s strong moves decided it, more than luck did.', p),
  'by-your-strong-moves': t('Your strong moves decided it, more than luck did.'),
  'by-weak-moves': (p: { name: string }) =>
    t('{name}’s weaker moves decided it, more than luck did.', p),
  'by-your-weak-moves': t('Your own weaker moves decided it, more than luck did.'),
  'by-luck': (p: { squares: number }) =>
    t(
      'Luck decided it more than the moves did: it gave the winner about {squares, plural, one {# square} other {# squares}}.',
      p,
    ),
  'by-growth': t('Neither a move nor luck decided it, but the cells that were already growing.'),
};

export const VERDICT_NAMES: Record<Verdict, string> = {
  excellent: tIn('a move’s verdict', 'Excellent'),
  good: tIn('a move’s verdict', 'Good'),
  fair: tIn('a move’s verdict', 'Fair'),
  weak: tIn('a move’s verdict', 'Weak'),
  harmful: tIn('a move’s verdict', 'Harmful'),
  passed: tIn('a move’s verdict', 'Passed'),
};

/** The values for "better than 8 in 10". The total is 100 where ten would round to all. */
function rankValues({ verdict, rank }: Ranked): {
  verdict: string;
  standing: string;
  count: number;
  total: number;
} {
  const share = Math.max(rank, 1 - rank);
  const total = Math.round(share * 10) === 10 ? 100 : 10;
  const [usual, extreme] = rank < 0.5 ? ['worse', 'worst'] : ['better', 'best'];
  const standing = share === 1 ? extreme : usual;
  return { verdict: VERDICT_NAMES[verdict], standing, count: Math.round(share * total), total };
}

export const REVIEW_SENTENCES = {
  ...REASONS,
  ...SUMMARY,
  'rank-among-stamps': (p: Ranked) =>
    t(
      '{standing, select, best {{verdict}: better than nearly all ways to put down a stamp.} better {{verdict}: better than {count} in {total} ways to put down a stamp.} worse {{verdict}: worse than {count} in {total} ways to put down a stamp.} other {{verdict}: worse than nearly all ways to put down a stamp.}}',
      rankValues(p),
    ),
  'rank-among-drafts': (p: Ranked) =>
    t(
      '{standing, select, best {{verdict}: better than nearly all ways to spend these cells on stamps.} better {{verdict}: better than {count} in {total} ways to spend these cells on stamps.} worse {{verdict}: worse than {count} in {total} ways to spend these cells on stamps.} other {{verdict}: worse than nearly all ways to spend these cells on stamps.}}',
      rankValues(p),
    ),
  'luck-none': t('Luck played little part in this round.'),
  'luck-for': (p: { side: Side; squares: number }) =>
    t(
      '{side, select, blue {In this round, luck gave blue {squares, plural, one {# square} other {# squares}} more than was likely.} other {In this round, luck gave orange {squares, plural, one {# square} other {# squares}} more than was likely.}} It comes from how the two secret moves met, and from the coin that settles contested births.',
      p,
    ),
};

export type Reason = MessageIn<typeof REASONS>;
export type SummaryMessage = MessageIn<typeof SUMMARY>;
export type AnalysisMessage = MessageIn<typeof REVIEW_SENTENCES>;
