export const SIDES = ['blue', 'orange'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Record<Side, T>;

/** Column and row, from 0 at the top left. */
export type Cell = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/**
 * One bit plane a side: square (x, y) is bit `x % 32` of word `y * stride + ⌊x / 32⌋`. Bits past
 * the width are 0, and no square is set in both planes. One-colour rules use the blue plane.
 */
export interface Board extends Size {
  readonly stride: number;
  readonly blue: Int32Array;
  readonly orange: Int32Array;
}

export function isCell(value: unknown): value is Cell {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isSafeInteger);
}

export function otherSide(side: Side): Side {
  return side === 'blue' ? 'orange' : 'blue';
}

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { blue: valueFor('blue'), orange: valueFor('orange') };
}

export function makeBoard(
  { width, height }: Size,
  cells: Partial<BySide<readonly Cell[]>> = {},
): Board {
  const stride = Math.ceil(width / 32);
  const board = { width, height, stride, ...bySide(() => new Int32Array(stride * height)) };
  for (const side of SIDES) for (const [x, y] of cells[side] ?? []) setSquare(board, x, y, side);
  return board;
}

export function cloneBoard({ width, height, stride, blue, orange }: Board): Board {
  return { width, height, stride, blue: blue.slice(), orange: orange.slice() };
}

export function copyBoard(from: Board, to: Board): void {
  to.blue.set(from.blue);
  to.orange.set(from.orange);
}

export function isInside({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The side that holds a square; null if it is empty or off the board. */
export function sideAt(board: Board, x: number, y: number): Side | null {
  if (!isInside(board, x, y)) return null;
  const word = y * board.stride + (x >>> 5);
  const bit = 1 << (x & 31);
  if (board.blue[word] & bit) return 'blue';
  return board.orange[word] & bit ? 'orange' : null;
}

export function setSquare(board: Board, x: number, y: number, side: Side | null): void {
  if (!isInside(board, x, y)) {
    throw new RangeError(`(${x},${y}) is outside the ${board.width}×${board.height} board.`);
  }
  const word = y * board.stride + (x >>> 5);
  const bit = 1 << (x & 31);
  board.blue[word] &= ~bit;
  board.orange[word] &= ~bit;
  if (side) board[side][word] |= bit;
}

/** The index of a non-zero word's lowest set bit, which `word & -word` isolates. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** Sums bits in pairs, then nibbles, then bytes; the multiplication adds the four bytes. */
export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A side's cells, row by row. */
export function cellsOf(board: Board, side: Side): Cell[] {
  const cells: Cell[] = [];
  board[side].forEach((word, index) => {
    for (let rest = word; rest !== 0; rest &= rest - 1) {
      cells.push([(index % board.stride) * 32 + lowestBit(rest), Math.floor(index / board.stride)]);
    }
  });
  return cells;
}

export function countCells(board: Board): BySide<number> {
  let blue = 0;
  let orange = 0;
  for (let word = 0; word < board.blue.length; word++) {
    blue += countBits(board.blue[word]);
    orange += countBits(board.orange[word]);
  }
  return { blue, orange };
}

/** Adds up both sides' live cells, as given by `countCells` or an engine's census. */
export function population({ blue, orange }: Readonly<BySide<number>>): number {
  return blue + orange;
}

export function sameBoard(a: Board, b: Board): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  for (let word = 0; word < a.blue.length; word++) {
    if (a.blue[word] !== b.blue[word] || a.orange[word] !== b.orange[word]) return false;
  }
  return true;
}

/** One string a row: `A` for blue, `B` for orange and `.` for an empty square. */
export function rowsOf(board: Board): string[] {
  return Array.from({ length: board.height }, (_, y) => {
    let row = '';
    for (let x = 0; x < board.width; x++) {
      const side = sideAt(board, x, y);
      row += side === null ? '.' : side === 'blue' ? 'A' : 'B';
    }
    return row;
  });
}

/** Turns every live cell blue, for a one-colour rule. */
export function mergeSides({ blue, orange }: Board): void {
  for (let word = 0; word < blue.length; word++) blue[word] |= orange[word];
  orange.fill(0);
}
