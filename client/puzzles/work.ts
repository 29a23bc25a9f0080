import * as z from 'zod/mini';
import { placementFault } from '../../shared/match/placement.ts';
import { storedCells } from '../../shared/match/stored.ts';
import type { Puzzle } from '../../shared/puzzles/puzzle.ts';
import { storedValue } from '../browser/storage.ts';

const workSchema = z.object({
  draft: storedCells,
  /** The cells of the best run so far; none until one is better than passing. */
  bestTry: storedCells,
  isSolutionShown: z.boolean(),
});
type Work = z.infer<typeof workSchema>;

const NO_WORK: Work = { draft: [], bestTry: [], isSolutionShown: false };
const stored = storedValue('puzzleWork', z.record(z.string(), workSchema));

/** What this browser remembers of a puzzle, besides its stars. */
export function workOn({ id, turn }: Puzzle): Work {
  const work = stored.read()?.[id] ?? NO_WORK;
  // A puzzle's position may have changed since.
  return placementFault(turn, work.bestTry) ? { ...work, bestTry: [] } : work;
}

export function saveWork(puzzle: Puzzle, change: Partial<Work>): void {
  stored.write({ ...stored.read(), [puzzle.id]: { ...workOn(puzzle), ...change } });
}
