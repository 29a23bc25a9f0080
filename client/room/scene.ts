import {
  type Board,
  type Box,
  type Cell,
  cellsOf,
  cloneBoard,
  setSquare,
  type Side,
  SIDES,
} from '../../shared/life/board.ts';
import { boxOf } from '../../shared/life/shape.ts';
import { clashesOf, type Turn } from '../../shared/match/placement.ts';
import type { Position } from '../../shared/match/position.ts';
import { homeZone, lastGeneration } from '../../shared/match/settings.ts';
import { isDrafting, type View } from '../../shared/protocol/views.ts';
import type { Scene } from '../board/scene.ts';

const REVEAL_EASE_MS = 700;
const EDIT_EASE_MS = 120;
const LONGEST_EASE_MS = 250;

export function isAtReveal(view: View, position: Position): boolean {
  return (
    view.phase === 'running' &&
    position.generation === lastGeneration(view.settings, view.round - 1)
  );
}

function zoneCaption({ seats }: View, side: Side): string {
  const seat = seats[side];
  if (!seat) return 'Empty seat';
  return seat.locked ? 'Locked in' : 'Placing in secret…';
}

/** The board as anyone in the room may see it. */
export function publicScene(view: View, position: Position): Scene {
  const { settings } = view;
  const shown = {
    board: position.board,
    territory: settings.scoring === 'territory' ? position.territory : undefined,
  };
  if (isDrafting(view)) {
    const hidden = view.round === 1 ? SIDES.filter((side) => side !== view.you) : [];
    const captions = hidden.map((side) => ({
      side,
      box: homeZone(settings, side),
      text: zoneCaption(view, side),
    }));
    return { ...shown, captions, easeMs: EDIT_EASE_MS };
  }
  if (view.phase === 'running' && isAtReveal(view, position)) {
    const { blue, orange } = view.placements;
    const fresh = view.round > 1 ? [...blue, ...orange] : [];
    const marks = [
      { kind: 'new', cells: fresh },
      { kind: 'clash', cells: clashesOf(view.placements) },
    ] as const;
    return { ...shown, marks, easeMs: REVEAL_EASE_MS };
  }
  return { ...shown, easeMs: Math.min(LONGEST_EASE_MS, 1000 / settings.speed) };
}

export function boardWithDraft({ position, side }: Turn, cells: readonly Cell[]): Board {
  const board = cloneBoard(position.board);
  for (const [x, y] of cells) setSquare(board, x, y, side);
  return board;
}

/** The squares that a side may use, with one more all round to show where they end. */
export function placingArea({ legal, side }: Turn): Box {
  const { x, width } = boxOf(cellsOf(legal, side));
  const left = Math.max(0, x - 1);
  return {
    x: left,
    y: 0,
    width: Math.min(legal.width, x + width + 1) - left,
    height: legal.height,
  };
}
