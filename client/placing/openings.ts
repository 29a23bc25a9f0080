// The last opening that was played in this browser. It is stored as blue would play it, as saved ones are.
import type { Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { storedCells } from '../../shared/match/stored.ts';
import { mirrored } from '../../shared/patterns/shape.ts';
import { storedValue } from '../browser/storage.ts';

const last = storedValue('last-opening', storedCells);

/** Turns blue's cells into this side's, or this side's into blue's. */
export function forSide(
  { side, settings }: Pick<Turn, 'side' | 'settings'>,
  cells: readonly Cell[],
): Cell[] {
  return side === 'blue' ? [...cells] : mirrored(cells, settings.width);
}

export function lastOpening(turn: Turn): Cell[] | null {
  const cells = last.read();
  return cells ? forSide(turn, cells) : null;
}

export function rememberOpening(
  turn: Pick<Turn, 'side' | 'settings'>,
  cells: readonly Cell[],
): void {
  if (cells.length > 0) last.write(forSide(turn, cells));
}
