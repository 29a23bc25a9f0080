import { useMemo } from 'preact/hooks';
import {
  type Board,
  type Box,
  type Cell,
  cellsOf,
  cloneBoard,
  otherSide,
  setSquare,
} from '../../shared/life/board.ts';
import { clashesOf, type Turn } from '../../shared/match/placement.ts';
import { isUntouched } from '../../shared/match/position.ts';
import { boxOf } from '../../shared/patterns/shape.ts';
import { signed } from '../../shared/text/quantities.ts';
import type { Scene } from '../board/scene.ts';
import { matchScene, nextStepMarks } from '../match/scene.ts';
import type { DraftEditor } from './editor.ts';
import { stampName } from './stamps.ts';

const EDIT_EASE_MS = 120;

/** The ghost, or the outline and name of a placed stamp; and whatever is known of the draft's gain. */
function toolScene(editor: DraftEditor): Partial<Scene> {
  const { tools, locked, cells: draft } = editor;
  const ghost = editor.ghost.value;
  const live = editor.forecast?.shown.value;
  const tested = editor.forecast ? null : editor.testedDraft.value?.forecast;
  const known = { forecast: live ?? tested, wakes: editor.wakes?.value };
  if (ghost) {
    const tag = ghost.fits && live ? { cells: ghost.cells, text: signed(live.gain) } : undefined;
    return { ...known, ghost, tag, outlined: tools.lifted ? ghost.cells : undefined };
  }
  const stamp = tools.lifted ? tools.stamp : locked ? null : tools.pointedStamp;
  const cells = tools.lifted?.cells ?? stamp?.cells;
  if (stamp && cells)
    return { ...known, outlined: cells, tag: { cells, text: stampName(stamp.name) } };
  const hasTag = tested && draft.length > 0;
  return hasTag ? { ...known, tag: { cells: draft, text: signed(tested.gain) } } : known;
}

/** The scene for a player who is placing, and the area to zoom to on a small screen. */
export function usePlacingScene(
  editor: DraftEditor | null,
): { scene: Scene; focusArea: Box | null } | null {
  const carried = editor?.ghost.value ? editor.tools.lifted : null;
  const showsNextStep = editor?.context.showsNextStep.value;
  const reply = editor?.context.reply?.cells ?? [];
  const kept = (carried ? editor?.tools.keptCells : editor?.cells) ?? [];
  const board = useMemo(
    () => editor && boardWithDraft(editor.turn, kept, reply),
    [editor, editor?.cells, carried],
  );
  const focusArea = useMemo(() => editor && placingArea(editor.turn), [editor]);
  const nextStep = useMemo(
    () => (editor && board && showsNextStep ? nextStepMarks(editor.turn.settings, board) : []),
    [board, showsNextStep],
  );
  if (!editor || !board) return null;

  const { settings, position, legal } = editor.turn;
  const showing = editor.preview.showing.value;
  if (showing) {
    const scene = matchScene(settings, showing.position, null, showing.speed);
    return { scene: { ...scene, running: showing.playing }, focusArea: null };
  }
  const scene: Scene = {
    ...matchScene(settings, position, null, settings.speed),
    ...toolScene(editor),
    board,
    selection: editor.selection.shown.value,
    legal,
    marks: [
      { kind: 'new', cells: isUntouched(position) ? [] : [...kept, ...reply] },
      { kind: 'clash', cells: clashesOf({ blue: kept, orange: reply }) },
      ...nextStep,
      { kind: 'refused', cells: editor.context.notice.current.value?.cells ?? [] },
    ],
    easeMs: EDIT_EASE_MS,
  };
  return { scene, focusArea };
}

export function boardWithDraft(
  { position, side }: Turn,
  cells: readonly Cell[],
  reply: readonly Cell[] = [],
): Board {
  const board = cloneBoard(position.board);
  for (const [x, y] of reply) setSquare(board, x, y, otherSide(side));
  for (const [x, y] of cells) setSquare(board, x, y, side);
  return board;
}

/** The columns that a side may place in, plus one on each side so that the boundary shows. */
function placingArea({ legal, side }: Turn): Box {
  const { x, width } = boxOf(cellsOf(legal, side));
  const left = Math.max(0, x - 1);
  return {
    x: left,
    y: 0,
    width: Math.min(legal.width, x + width + 1) - left,
    height: legal.height,
  };
}
