// What a move does if the enemy passes. The review's reasons are drawn from this.
import {
  type Board,
  type Cell,
  cellsOf,
  countBits,
  makeBoard,
  otherSide,
  sameBoard,
} from '../life/board.ts';
import type { Turn } from '../match/placement.ts';
import { countAround } from './features.ts';
import { compareEnds, unopposed } from './forecast.ts';
import { alone } from './wake.ts';

export interface Effect {
  /** The squares of lead that it gains over a pass. */
  readonly forecast: number;
  /** The generation of the round from which the board is as after a pass, if there is one. */
  readonly diedAt: number | null;
  /** The generation of the round in which it first meets other cells, if those are its side's own. */
  readonly hitOwnAt: number | null;
  /** The squares under its wake, and those of them that were the side's own already. */
  readonly wake: number;
  readonly ownLand: number;
  /** The squares that it wins which after a pass would be nobody's, and the enemy's. */
  readonly newLand: number;
  readonly enemyLand: number;
  /** The side's squares that a pass would lose to the enemy, and those of them that the move keeps. */
  readonly threatened: number;
  readonly held: number;
}

/** A square on which `joint` differs from two boards laid over each other; undefined if none does. */
function firstDifference(joint: Board, a: Board, b: Board): Cell | undefined {
  const differing = makeBoard(joint);
  for (let word = 0; word < joint.blue.length; word++) {
    differing.blue[word] =
      (joint.blue[word] ^ (a.blue[word] | b.blue[word])) |
      (joint.orange[word] ^ (a.orange[word] | b.orange[word]));
  }
  return cellsOf(differing, 'blue').at(0);
}

export function effectOf(turn: Turn, cells: readonly Cell[]): Effect {
  const { side, position } = turn;
  const enemy = otherSide(side);
  const [played, passed, lone] = [unopposed(turn, cells), unopposed(turn, []), alone(turn, cells)];
  let diedAt: number | null = null;
  let hitOwnAt: number | null = null;
  let meeting: Cell | undefined;
  for (let generation = 1; !played.isRoundOver; generation++) {
    for (const playback of [played, passed, lone]) playback.step();
    if (diedAt === null && sameBoard(played.board, passed.board)) diedAt = generation;
    if (meeting) continue;
    // Until the move's cells meet others, the board is the move alone laid over a pass.
    meeting = firstDifference(played.board, passed.board, lone.board);
    const met = meeting ? [meeting] : [];
    if (meeting && countAround(passed.board, side, met) > countAround(passed.board, enemy, met))
      hitOwnAt = generation;
  }

  const count = (bitsOf: (word: number) => number): number =>
    position.board.blue.reduce((sum, _, word) => sum + countBits(bitsOf(word)), 0);
  const [own, wake, won] = [position, lone, played].map(({ territory }) => territory[side]);
  const [kept, lost] = [passed.territory[side], passed.territory[enemy]];
  return {
    forecast: compareEnds(turn, passed, played).gain,
    diedAt,
    hitOwnAt,
    wake: count((word) => wake[word]),
    ownLand: count((word) => wake[word] & own[word]),
    newLand: count((word) => won[word] & ~kept[word] & ~lost[word]),
    enemyLand: count((word) => won[word] & lost[word] & ~own[word]),
    threatened: count((word) => own[word] & lost[word]),
    held: count((word) => own[word] & lost[word] & won[word]),
  };
}
