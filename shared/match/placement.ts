import {
  type Board,
  type BySide,
  type Cell,
  isInside,
  makeBoard,
  setSquare,
  type Side,
  SIDES,
  sideAt,
} from '../life/board.ts';
import { without } from '../patterns/shape.ts';
import { explain, type PlacementFault } from '../text/refusal-sentences.ts';
import { claimTerritory, clonePosition, isUntouched, type Position } from './position.ts';
import { budgetFor, homeZone, type Settings } from './settings.ts';

/** How many king moves from a side's live cell its reinforcements may land. */
const REACH = 3;

/** One side's chance to place cells in one round. */
export interface Turn {
  readonly settings: Settings;
  readonly side: Side;
  readonly round: number;
  readonly budget: number;
  /** The match as the last round left it. */
  readonly position: Position;
  /** The squares that this side may use, set in the side's own bit plane. */
  readonly legal: Board;
}

/** Dilates a bit plane: the result also has every square that is a king's move from a set one. */
function dilated(plane: Int32Array, { width, height, stride }: Board, wraps: boolean): Int32Array {
  const lastBit = (width - 1) & 31;
  const wide = new Int32Array(plane.length);
  for (let y = 0; y < height; y++) {
    const [first, last] = [y * stride, (y + 1) * stride - 1];
    for (let at = first; at <= last; at++) {
      // These bits are shifted in from the neighbouring words, or from the far edge if the board
      // wraps.
      const left = at > first ? plane[at - 1] >>> 31 : wraps ? plane[last] >>> lastBit : 0;
      const right = at < last ? plane[at + 1] << 31 : wraps ? (plane[first] & 1) << lastBit : 0;
      const inside = at < last ? -1 : -1 >>> (31 - lastBit);
      const row = (plane[at] | (plane[at] << 1) | (plane[at] >>> 1) | left | right) & inside;
      wide[at] |= row;
      if (y > 0 || wraps) wide[(at - stride + plane.length) % plane.length] |= row;
      if (y < height - 1 || wraps) wide[(at + stride) % plane.length] |= row;
    }
  }
  return wide;
}

export function makeTurn(settings: Settings, position: Position, side: Side): Turn {
  const { board } = position;
  const legal = makeBoard(settings);
  let near = board[side];
  for (let step = 0; step < REACH; step++) near = dilated(near, board, settings.edges === 'wrap');
  const zone = homeZone(settings, side);
  const zoneRow = makeBoard({ width: board.width, height: 1 });
  for (let x = zone.x; x < zone.x + zone.width; x++) setSquare(zoneRow, x, 0, side);
  for (let word = 0; word < near.length; word++) {
    const empty = ~(board.blue[word] | board.orange[word]);
    legal[side][word] = (near[word] | zoneRow[side][word % board.stride]) & empty;
  }
  const round = position.round + 1;
  return { settings, side, round, budget: budgetFor(settings, round), position, legal };
}

export function isLegal({ legal }: Turn, [x, y]: Cell): boolean {
  return sideAt(legal, x, y) !== null;
}

/** Why a square may not be used; null if it may. */
function squareFault(turn: Turn, cell: Cell): PlacementFault | null {
  if (isLegal(turn, cell)) return null;
  const { settings, side, position } = turn;
  const { width, height } = settings;
  const [x, y] = cell;
  if (!isInside(settings, x, y)) return { key: 'off-board', x, y, width, height };
  if (sideAt(position.board, x, y)) return { key: 'square-taken', x, y };
  const zone = homeZone(settings, side);
  const columns = { from: zone.x, to: zone.x + zone.width - 1 };
  return isUntouched(position)
    ? { key: 'outside-zone', x, y, ...columns }
    : { key: 'out-of-reach', x, y, ...columns, reach: REACH };
}

/** Why a whole draft may not be played; null if it may. */
export function placementFault(turn: Turn, cells: readonly Cell[]): PlacementFault | null {
  const { budget, settings } = turn;
  if (cells.length > budget) return { key: 'over-budget', count: cells.length, budget };
  const seen = new Set<number>();
  for (const cell of cells) {
    const fault = squareFault(turn, cell);
    if (fault) return fault;
    const square = cell[1] * settings.width + cell[0];
    if (seen.has(square)) return { key: 'listed-twice', x: cell[0], y: cell[1] };
    seen.add(square);
  }
  return null;
}

/** `placementFault` as an English sentence, for bots and the command line. */
export function draftFault(turn: Turn, cells: readonly Cell[]): string | null {
  const fault = placementFault(turn, cells);
  return fault && explain(fault);
}

/** The squares that both sides chose. They stay empty. */
export function clashesOf({ blue, orange }: BySide<readonly Cell[]>): Cell[] {
  return without(blue, without(blue, orange));
}

/** The position at the next round's reveal. */
export function withPlacements(before: Position, placements: BySide<readonly Cell[]>): Position {
  const { board, territory, generation, round } = clonePosition(before);
  for (const side of SIDES) for (const [x, y] of placements[side]) setSquare(board, x, y, side);
  for (const [x, y] of clashesOf(placements)) setSquare(board, x, y, null);
  claimTerritory(territory, board);
  return { round: round + 1, generation, board, territory };
}
