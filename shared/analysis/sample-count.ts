import type { Position } from '../match/position.ts';

/** The default board has this many 32-bit words in each bit plane. */
const DEFAULT_BOARD_WORDS = 64;
const MIN_SAMPLES = 8;

/**
 * Scales a number of samples down so that the total work stays about the same. `max` samples are
 * meant for `usualGenerations` on the default board; a longer run or a larger board gets fewer.
 */
export function sampleCount(
  max: number,
  usualGenerations: number,
  { board }: Position,
  generations: number,
): number {
  const relativeCost = (generations / usualGenerations) * (board.blue.length / DEFAULT_BOARD_WORDS);
  return Math.max(MIN_SAMPLES, Math.min(max, Math.floor(max / relativeCost)));
}
