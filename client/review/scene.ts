import { forecastOf } from '../../shared/analysis/forecast.ts';
import { wakeOf } from '../../shared/analysis/wake.ts';
import { type Box, type Cell, cellsOf, type Size } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { isUntouched } from '../../shared/match/position.ts';
import { boxOf } from '../../shared/patterns/shape.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import type { Scene } from '../board/scene.ts';
import { matchScene } from '../match/scene.ts';
import { boardWithDraft } from '../placing/scene.ts';

export type MoveKind = 'played' | 'stamp' | 'computer';

const LARGEST_STAMP = Math.max(...STAMPS.map(({ cells }) => cells.length));

/** A zoomed view shows this many squares around a wake, so that the reader keeps their place. */
const MARGIN = 5;

function surroundingsOf({ x, y, width, height }: Box, board: Size): Box {
  return boxOf([
    [Math.max(0, x - MARGIN), Math.max(0, y - MARGIN)],
    [
      Math.min(board.width, x + width + MARGIN) - 1,
      Math.min(board.height, y + height + MARGIN) - 1,
    ],
  ]);
}

/**
 * A move on the board before its round, and the area to zoom to on a small screen. A stamp is shown
 * with its wake. The computer's scattered cells have none, so they are shown with their forecast.
 */
export function moveScene(
  turn: Turn,
  cells: readonly Cell[],
  kind: MoveKind,
): { scene: Scene; focusArea: Box | null } {
  const { settings, position, side } = turn;
  const scene: Scene = {
    ...matchScene(settings, position, null, settings.speed),
    board: boardWithDraft(turn, cells),
    marks: [{ kind: 'new', cells: isUntouched(position) ? [] : cells }],
  };
  if (cells.length === 0) return { scene, focusArea: null };
  if (kind === 'computer') {
    const marks = [...(scene.marks ?? []), { kind: 'wanted', cells } as const];
    return {
      scene: { ...scene, marks, forecast: forecastOf(turn, cells) },
      focusArea: boxOf(cells),
    };
  }
  const wake = wakeOf(turn, cells);
  // One box and one arrow would say nothing of several stamps.
  if (cells.length > LARGEST_STAMP)
    return { scene: { ...scene, wakes: { side, placed: [wake], aimed: null } }, focusArea: null };
  return {
    scene: { ...scene, outlined: cells, wakes: { side, placed: [], aimed: wake } },
    focusArea: kind === 'stamp' ? surroundingsOf(boxOf(cellsOf(wake.land, side)), settings) : null,
  };
}
