import { computed, type ReadonlySignal } from '@preact/signals';
import { alone, type Wake, wakeAt } from '../../shared/analysis/wake.ts';
import { type Cell, isInside } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import type { Stamp } from '../../shared/patterns/stamps.ts';
import type { Scene } from '../board/scene.ts';
import { computedInSlices, finishInSlices } from './in-slices.ts';

/** Keeps the wakes of a draft's stamps up to date, and that of the stamp that is being aimed. */
export function followWakes(
  turn: Turn,
  placedStamps: ReadonlySignal<readonly Stamp[]>,
  aimedCells: ReadonlySignal<readonly Cell[] | null>,
  lifetime: AbortSignal,
): ReadonlySignal<Scene['wakes']> {
  const ofPlaced = new Map<string, Wake>();

  function* findWake(cells: readonly Cell[]): Generator<void, Wake | null> {
    if (!cells.every((cell) => isInside(turn.settings, ...cell))) return null;
    return wakeAt(turn, cells, yield* finishInSlices(alone(turn, cells)));
  }

  function* findWakes(stamps: readonly Stamp[]): Generator<void, Wake[]> {
    const wakes = [];
    for (const { cells } of stamps) {
      const wake = ofPlaced.get(String(cells)) ?? (yield* findWake(cells));
      if (!wake) continue;
      ofPlaced.set(String(cells), wake);
      wakes.push(wake);
    }
    return wakes;
  }

  const placed = computedInSlices(placedStamps, findWakes, lifetime);
  const aimed = computedInSlices(aimedCells, findWake, lifetime);
  return computed(() => ({ side: turn.side, placed: placed.value ?? [], aimed: aimed.value }));
}
