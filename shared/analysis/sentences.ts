// The review's sentences, which the page and the command line share.
import type { Side } from '../life/board.ts';
import type { MessageIn } from '../text/message.ts';
import { capitalised, pluralise } from '../text/words.ts';

interface Ending {
  name: string;
  score: number;
  against: number;
}

const squaresOf = (count: number): string => pluralise(count, 'square');

const REASONS = {
  passed: 'No cell was placed, and cells are not saved for later.',
  died: (p: { generation: number }) => `It died out at generation ${p.generation} of the round.`,
  unused: (p: { unused: number }) => `It left ${p.unused} cells unused, enough for another stamp.`,
  'own-land': (p: { side: Side; ownLand: number; wake: number }) =>
    `It spent itself on its own land: ${p.ownLand} of the ${p.wake} squares in its wake were ${p.side} already.`,
  'hit-own': (p: { side: Side; generation: number }) =>
    `It ran into other ${p.side} cells at generation ${p.generation} of the round, and fell short of its wake.`,
  'open-front': (p: { side: Side; enemy: Side; threatened: number }) =>
    `It left a front open: ${p.enemy} cells were about to take ${p.threatened} ${p.side} squares.`,
  'little-land': (p: { squares: number; goodSquares: number }) =>
    `It reached little land: ${squaresOf(p.squares)}, where the good stamp reaches ${p.goodSquares}.`,
  'new-land': (p: { newLand: number }) =>
    `It was aimed at new land: ${p.newLand} squares that would have stayed empty.`,
  'enemy-land': (p: { enemy: Side; enemyLand: number }) =>
    `It was aimed at ${p.enemyLand} ${p.enemy} squares, which count twice.`,
  'held-front': (p: { side: Side; held: number }) =>
    `It held a front, where ${p.held} ${p.side} squares were about to fall.`,
  'more-cells': (p: { forecast: number }) =>
    `It grew well: alone it adds ${p.forecast} to the lead in live cells.`,
  'no-reason': 'No one thing about it stands out.',
};

const SUMMARY = {
  aborted: 'The match was aborted.',
  drawn: (p: { score: number }) => `The match was drawn, at ${p.score} each.`,
  won: (p: Ending) => `${p.name} won, ${p.score} to ${p.against}.`,
  'you-won': (p: Ending) => `You won, ${p.score} to ${p.against}.`,
  'you-lost': (p: Ending) => `You lost, ${p.score} to ${p.against}.`,
  'resigned-at': (p: Ending) => `${p.name} resigned, at ${p.score} to ${p.against}.`,
  'you-resigned-at': (p: Ending) => `You resigned, at ${p.score} to ${p.against}.`,
  'forfeited-at': (p: Ending) => `${p.name} forfeited, at ${p.score} to ${p.against}.`,
  'you-forfeited-at': (p: Ending) => `You forfeited, at ${p.score} to ${p.against}.`,
  'not-behind': 'Nothing on the board had lost the match.',
  'by-strong-moves': (p: { name: string }) =>
    `${p.name}’s strong moves decided it, more than luck did.`,
  'by-your-strong-moves': 'Your strong moves decided it, more than luck did.',
  'by-weak-moves': (p: { name: string }) =>
    `${p.name}’s weaker moves decided it, more than luck did.`,
  'by-your-weak-moves': 'Your own weaker moves decided it, more than luck did.',
  'by-luck': (p: { squares: number }) =>
    `Luck decided it more than the moves did: it gave the winner about ${squaresOf(p.squares)}.`,
  'by-growth': 'Neither a move nor luck decided it, but the cells that were already growing.',
};

/** A rank as "better than 8 in 10" or "worse than 97 in 100". A hundred is used where ten would round to all. */
function comparisonOf(rank: number): string {
  const [word, share] = rank < 0.5 ? ['worse', 1 - rank] : ['better', rank];
  if (share === 1) return `${word} than nearly all`;
  const tenths = Math.round(share * 10);
  return `${word} than ${tenths === 10 ? `${Math.round(share * 100)} in 100` : `${tenths} in 10`}`;
}

export const REVIEW_SENTENCES = {
  ...REASONS,
  ...SUMMARY,
  'rank-among-stamps': (p: { verdict: string; rank: number }) =>
    `${capitalised(p.verdict)}: ${comparisonOf(p.rank)} ways to put down a stamp.`,
  'rank-among-drafts': (p: { verdict: string; rank: number }) =>
    `${capitalised(p.verdict)}: ${comparisonOf(p.rank)} ways to spend these cells on stamps.`,
  'luck-none': 'Luck played little part in this round.',
  'luck-for': (p: { side: Side; squares: number }) =>
    `In this round, luck gave ${p.side} ${squaresOf(p.squares)} more than was likely. It comes from how the two secret moves met, and from the coin that settles contested births.`,
};

export type Reason = MessageIn<typeof REASONS>;
export type SummaryMessage = MessageIn<typeof SUMMARY>;
export type AnalysisMessage = MessageIn<typeof REVIEW_SENTENCES>;
