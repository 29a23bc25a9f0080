import { type Cell, sameBoard } from '../life/board.ts';
import type { Turn } from '../match/placement.ts';
import { positionAfter } from '../match/round.ts';

const SOON_GENERATIONS = 10;

/** Whether a draft leaves no trace on the board within a few generations, if the enemy adds nothing. */
export function diesOut(
  { settings, position, side, round }: Turn,
  cells: readonly Cell[],
): boolean {
  if (cells.length === 0) return false;
  const generations = Math.min(SOON_GENERATIONS, settings.generations);
  const start = { ...position, generation: (round - 1) * generations };
  const [bare, drafted] = [[], cells].map(
    (placed) =>
      positionAfter(
        { ...settings, generations },
        start,
        { blue: [], orange: [], [side]: placed },
        0,
      ).board,
  );
  return sameBoard(bare, drafted);
}
