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
import { counted } from '../../shared/text/words.ts';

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

function explainEmpty(counts: BySide<number>): string {
  const parents = SIDES.filter((side) => counts[side] === 3);
  if (parents.length === 2) return 'Born to a coin flip: it has exactly 3 neighbours of each side.';
  if (parents.length === 1) return `Born ${parents[0]}: it has exactly 3 ${parents[0]} neighbours.`;
  const near = SIDES.filter((side) => counts[side] > 0).map((side) => `${counts[side]} ${side}`);
  return `Stays empty: a birth takes exactly 3 neighbours of one side, and it has ${near.join(' and ') || 'none'}.`;
}

function explainCell(side: Side, counts: BySide<number>): string {
  const [own, enemy] = [counts[side], counts[otherSide(side)]];
  const lead = own - enemy;
  const name = `This ${side} cell`;
  const friends = counted(own, 'friend');
  if (enemy === 0) {
    if (own < 2)
      return `${name} dies of loneliness: it has ${friends} beside it, and needs 2 or 3.`;
    if (own > 3)
      return `${name} dies of crowding: it has ${friends} beside it, and can bear only 3.`;
    return `${name} lives on: it has ${friends} beside it.`;
  }
  const odds = `${friends} against ${enemy} ${enemy === 1 ? 'enemy' : 'enemies'}`;
  if (lead < 1) return `${name} dies: with ${odds}, it has no lead.`;
  if (lead > 3) return `${name} dies of crowding: ${odds} is a lead of more than 3.`;
  return `${name} lives on: ${odds} is a lead of ${lead}.`;
}

/** What P2life does to a square in the next generation, and why, in one sentence. */
export function explainFate(board: Board, edges: Edges, cell: Cell): string {
  const counts = neighboursOf(board, edges, cell);
  const side = sideAt(board, ...cell);
  return side ? explainCell(side, counts) : explainEmpty(counts);
}
