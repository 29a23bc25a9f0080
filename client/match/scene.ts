import {
  type Board,
  type BySide,
  type Cell,
  cellsOf,
  countCells,
  population,
  SIDES,
} from '../../shared/life/board.ts';
import { Engine } from '../../shared/life/engine.ts';
import { P2LIFE } from '../../shared/life/rule.ts';
import { clashesOf } from '../../shared/match/placement.ts';
import type { Position } from '../../shared/match/position.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { without } from '../../shared/patterns/shape.ts';
import type { Marks, Scene } from '../board/scene.ts';

const REVEAL_EASE_MS = 700;
const MAX_EASE_MS = 250;

/**
 * The scene of a position, with easing to suit `speed`. With `placements`, it is drawn as a reveal.
 */
export function matchScene(
  settings: Settings,
  position: Position,
  placements: BySide<readonly Cell[]> | null,
  speed: number,
): Scene {
  const shown = {
    board: position.board,
    territory: settings.scoring === 'territory' ? position.territory : undefined,
  };
  if (!placements) return { ...shown, easeMs: Math.min(MAX_EASE_MS, 1000 / speed) };
  const placed = [...placements.blue, ...placements.orange];
  // New cells need marking only among older ones.
  const isOpening = position.round === 1 && population(countCells(position.board)) <= placed.length;
  const marks = [
    { kind: 'new', cells: isOpening ? [] : placed },
    { kind: 'clash', cells: clashesOf(placements) },
  ] as const;
  return { ...shown, marks, easeMs: REVEAL_EASE_MS };
}

/** Marks the births and deaths of the next generation, assuming that nothing more is placed. */
export function nextStepMarks(settings: Settings, board: Board): Marks[] {
  const engine = new Engine({ ...settings, rule: P2LIFE }).load(board);
  engine.step();
  return SIDES.flatMap((side): Marks[] => {
    const [now, next] = [cellsOf(board, side), cellsOf(engine.board, side)];
    return [
      { kind: side, cells: without(next, now) },
      { kind: 'dying', cells: without(now, next) },
    ];
  });
}

/** How much of the score bar is blue, from 0 to 1. With no score yet, it is split evenly. */
export function blueShare({ blue, orange }: BySide<number>): number {
  return blue + orange === 0 ? 0.5 : blue / (blue + orange);
}
