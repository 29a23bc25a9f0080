import type { Position } from '../match/position.ts';

/** The words of the default board. */
const USUAL_WORDS = 64;
const FEWEST = 8;

/** How many of `most` runs, meant for `usual` generations of the default board, to make of a dearer kind. */
export function sampleCount(
  most: number,
  usual: number,
  { board }: Position,
  generations: number,
): number {
  const dearer = (generations / usual) * (board.blue.length / USUAL_WORDS);
  return Math.max(FEWEST, Math.min(most, Math.floor(most / dearer)));
}
