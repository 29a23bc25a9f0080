// Conversions between patterns and the unbounded plane.
import { countCells, makeBoard, population } from '../life/board.ts';
import type { LifeRule, Rule } from '../life/rule.ts';
import { boardOfPlane, planeOfBoard } from '../plane/boards.ts';
import { moved } from '../plane/editing.ts';
import { boundsOf, type Plane, type PlanePoint, populationOf } from '../plane/plane.ts';
import { LONGEST_SIDE } from './limits.ts';
import type { Cells, Pattern } from './pattern.ts';
import { FileRefusal } from './sentences.ts';

export function cellsOfPlane(plane: Plane): Cells {
  const { x, y, width, height } = boundsOf(plane) ?? { x: 0n, y: 0n, width: 0n, height: 0n };
  return width > LONGEST_SIDE || height > LONGEST_SIDE
    ? { board: makeBoard({ width: 0, height: 0 }), large: { width, height, plane: () => plane } }
    : { board: boardOfPlane(plane, [x, y], { width: Number(width), height: Number(height) }) };
}

/** Only blue cells are taken, since a plane has one colour. */
export function planeOfPattern({ board, large }: Cells): Plane {
  return large ? large.plane() : planeOfBoard(board);
}

/** The top left corner of the cells' box. */
export function cornerOf(plane: Plane): PlanePoint {
  const { x, y } = boundsOf(plane) ?? { x: 0n, y: 0n };
  return [x, y];
}

/** The pattern's cells, with the corner of their box at a point: by default, at its own position. */
export function placedPlane(
  pattern: Pattern,
  [x, y]: PlanePoint = pattern.position ?? [0n, 0n],
): Plane {
  const plane = planeOfPattern(pattern);
  const [left, top] = cornerOf(plane);
  return moved(plane, [x - left, y - top]);
}

export function populationOfPattern({ board, large }: Cells): bigint {
  return large ? populationOf(large.plane()) : BigInt(population(countCells(board)));
}

export function ruleForPlane(rule: Rule): LifeRule {
  if (rule.kind === 'life') return rule;
  throw new FileRefusal({ key: 'p2life-on-plane' });
}
