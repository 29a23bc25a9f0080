// What the page can say about one square of a board.
import {
  type Board,
  type BySide,
  type Cell,
  otherSide,
  type Side,
  sideAt,
  SIDES,
} from '../../shared/life/board.ts';
import type { Edges } from '../../shared/life/rule.ts';
import { cellName } from '../../shared/patterns/shape.ts';
import type { Scene } from './scene.ts';
import type { BoardMessage } from './sentences.ts';

function neighboursOf(board: Board, edges: Edges, [x, y]: Cell): BySide<number> {
  const { width, height } = board;
  const counts = { blue: 0, orange: 0 };
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const side =
        edges === 'wrap'
          ? sideAt(board, (x + dx + width) % width, (y + dy + height) % height)
          : sideAt(board, x + dx, y + dy);
      if (side && (dx !== 0 || dy !== 0)) counts[side]++;
    }
  }
  return counts;
}

function fateOfEmpty(counts: BySide<number>): BoardMessage {
  const parents = SIDES.filter((side) => counts[side] === 3);
  if (parents.length === 2) return { key: 'born-by-coin' };
  if (parents.length === 1) return { key: 'born', side: parents[0] };
  const near = SIDES.filter((side) => counts[side] > 0);
  if (near.length === 2) return { key: 'stays-empty-both-sides', ...counts };
  if (near.length === 0) return { key: 'stays-empty-alone' };
  return { key: 'stays-empty-one-side', side: near[0], count: counts[near[0]] };
}

function fateOfCell(side: Side, counts: BySide<number>): BoardMessage {
  const [friends, enemies] = [counts[side], counts[otherSide(side)]];
  const lead = friends - enemies;
  const counted = { side, friends, enemies };
  if (enemies === 0)
    return { key: lead < 2 ? 'dies-lonely' : lead > 3 ? 'dies-crowded' : 'lives', ...counted };
  if (lead < 1) return { key: 'dies-without-lead', ...counted };
  return { key: lead > 3 ? 'dies-by-lead' : 'lives-by-lead', ...counted };
}

/** What P2life does to a square in the next generation, and why. */
export function fateOf(board: Board, edges: Edges, cell: Cell): BoardMessage {
  const counts = neighboursOf(board, edges, cell);
  const side = sideAt(board, ...cell);
  return side ? fateOfCell(side, counts) : fateOfEmpty(counts);
}

/** What a square shows, for a screen reader. */
export function contentOf({ board, plane, territory, legal }: Scene, cell: Cell): BoardMessage {
  const square = cellName(cell);
  const [left, top] = plane?.at ?? [0, 0];
  const side = sideAt(board, cell[0] - left, cell[1] - top);
  if (side) return { key: 'square-live', square, side };
  const heldBy = territory && sideAt(territory, ...cell);
  const isOpen = !legal || sideAt(legal, ...cell) !== null;
  if (!heldBy) return { key: isOpen ? 'square-empty' : 'square-unreachable', square };
  return { key: isOpen ? 'square-owned' : 'square-owned-unreachable', square, side: heldBy };
}
