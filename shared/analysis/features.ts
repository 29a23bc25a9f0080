// What a player can see of a move without running it. docs/learning.md measures what each is worth.
import { type Board, type Cell, countBits, otherSide, type Side, sideAt } from '../life/board.ts';
import type { Turn } from '../match/placement.ts';
import { boxOf } from '../patterns/shape.ts';

/** Cells that are this many king moves apart share a neighbour, so they affect each other at once. */
const TOUCHING = 2;

export interface Features {
  /** The squares under the wake that are not yet the side's own, and those of them that are the enemy's. */
  readonly newLand: number;
  readonly enemyLand: number;
  /** The live cells under the wake. */
  readonly ownCells: number;
  readonly enemyCells: number;
  /** The side's own live cells within two squares of the stamp's box. */
  readonly crowding: number;
}

/** `land` is that of the move's wake. */
export function featuresOf(
  { position, side }: Turn,
  cells: readonly Cell[],
  land: Board,
): Features {
  const { board, territory } = position;
  const enemy = otherSide(side);
  const wake = land[side];
  const underWake = (plane: Int32Array): number => {
    let count = 0;
    for (let word = 0; word < wake.length; word++) count += countBits(wake[word] & plane[word]);
    return count;
  };
  return {
    newLand: underWake(wake) - underWake(territory[side]),
    enemyLand: underWake(territory[enemy]),
    ownCells: underWake(board[side]),
    enemyCells: underWake(board[enemy]),
    crowding: countAround(board, side, cells),
  };
}

/** A side's live cells within two squares of the box around some cells. */
export function countAround(board: Board, side: Side, cells: readonly Cell[]): number {
  const box = boxOf(cells);
  let count = 0;
  for (let y = box.y - TOUCHING; y < box.y + box.height + TOUCHING; y++) {
    for (let x = box.x - TOUCHING; x < box.x + box.width + TOUCHING; x++)
      if (sideAt(board, x, y) === side) count++;
  }
  return count;
}

type Feature = keyof Features;

/** The rules of thumb that hold. Each is named after the feature that it is about. */
export const RULES = ['newLand', 'enemyLand', 'crowding', 'ownCells'] as const satisfies Feature[];
export type Rule = (typeof RULES)[number];

/** A rule prefers the move whose feature is higher by this much, or lower where it is negative. */
const CLEAR_DIFFERENCE: Record<Rule, number> = {
  newLand: 40,
  enemyLand: 25,
  crowding: -4,
  ownCells: -10,
};

/** Features that differ by no more than this look the same. */
const SLIGHT_DIFFERENCES: readonly (readonly [Feature, number])[] = [
  ['newLand', 12],
  ['enemyLand', 10],
  ['ownCells', 5],
  ['enemyCells', 3],
  ['crowding', 2],
];

/** The rules were measured among such moves. With less land at stake, little else matters. */
export function isPromising({ newLand }: Features): boolean {
  return newLand >= 30;
}

/** Whether two moves look the same in every feature but those listed. */
export function areAlike(a: Features, b: Features, except: readonly Feature[]): boolean {
  return SLIGHT_DIFFERENCES.every(
    ([feature, slight]) => Math.abs(a[feature] - b[feature]) <= slight || except.includes(feature),
  );
}

/** Whether the rule clearly prefers `a` to `b`, and the two are otherwise alike. */
export function prefers(rule: Rule, a: Features, b: Features): boolean {
  return (a[rule] - b[rule]) / CLEAR_DIFFERENCE[rule] >= 1 && areAlike(a, b, [rule]);
}
