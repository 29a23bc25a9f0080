// Openings that this browser remembers. Each is stored as blue would play it.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { storedCells } from '../../shared/match/stored.ts';
import { mirrored } from '../../shared/patterns/shape.ts';
import { storedValue } from '../browser/storage.ts';

export const MOST_OPENINGS = 8;

const openingSchema = z.object({ name: z.string(), cells: storedCells });
export type Opening = z.infer<typeof openingSchema>;

const last = storedValue('last-opening', storedCells);
const named = storedValue('openings', z.array(openingSchema));

export const savedOpenings = signal(named.read() ?? []);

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

/** The saved openings, but for any of this name. They are read again, as another tab may have saved one. */
export function openingsBut(name: string | null): Opening[] {
  return (named.read() ?? []).filter((opening) => opening.name !== name);
}

/** Returns whether the browser stored them. If not, they last until the page is closed. */
export function saveOpenings(openings: Opening[]): boolean {
  savedOpenings.value = openings;
  return named.write(openings);
}
