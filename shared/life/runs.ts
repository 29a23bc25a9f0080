import {
  type Board,
  type Box,
  type Cell,
  cloneBoard,
  lowestBit,
  makeBoard,
  type Side,
  SIDES,
  type Size,
} from './board.ts';

/** Takes a run of `length` live cells that starts at (x, y) and goes right. */
export type RunVisitor = (x: number, y: number, length: number, side: Side) => void;

/** Sets a run, a word at a time. It must lie on the board, and on none of the other side's cells. */
export function setRun(board: Board, x: number, y: number, length: number, side: Side): void {
  const plane = board[side];
  for (let left = length, at = x; left > 0;) {
    const count = Math.min(left, 32 - (at & 31));
    plane[y * board.stride + (at >>> 5)] |= (-1 >>> (32 - count)) << (at & 31);
    at += count;
    left -= count;
  }
}

/** Visits the live cells in reading order. A run is cut where it crosses from one word to the next. */
export function forEachRun(board: Board, visit: RunVisitor): void {
  const { blue, orange, stride, height } = board;
  for (let y = 0, word = 0; y < height; y++) {
    for (let column = 0; column < stride; column++, word++) {
      for (let rest = blue[word] | orange[word]; rest !== 0;) {
        const first = rest & -rest;
        const isBlue = (blue[word] & first) !== 0;
        const own = rest & (isBlue ? blue[word] : orange[word]);
        // Adding the lowest bit carries through its run of ones, and clears just those.
        const run = own & ~(own + first);
        const start = lowestBit(first);
        visit(column * 32 + start, y, 32 - Math.clz32(run) - start, isBlue ? 'blue' : 'orange');
        rest &= ~run;
      }
    }
  }
}

/** The smallest box that holds the live cells. */
export function liveBox({ blue, orange, stride, height }: Board): Box {
  // Each word of `columns` is the bitwise OR of that word of every row.
  const columns = new Int32Array(stride);
  let [top, bottom] = [0, 0];
  for (let y = 0, word = 0; y < height; y++) {
    let row = 0;
    for (let column = 0; column < stride; column++, word++) {
      const live = blue[word] | orange[word];
      columns[column] |= live;
      row |= live;
    }
    if (row !== 0) bottom = y + 1;
    else if (bottom === 0) top++;
  }
  if (bottom === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const [first, last] = [columns.findIndex(Boolean), columns.findLastIndex(Boolean)];
  const left = first * 32 + lowestBit(columns[first]);
  const right = last * 32 + 32 - Math.clz32(columns[last]);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function touchesEdge({ blue, orange, width, height, stride }: Board): boolean {
  const live = (word: number): number => blue[word] | orange[word];
  for (let column = 0; column < stride; column++)
    if (live(column) | live((height - 1) * stride + column)) return true;
  const last = 1 << ((width - 1) & 31);
  for (let row = 0; row < blue.length; row += stride)
    if ((live(row) & 1) | (live(row + stride - 1) & last)) return true;
  return false;
}

/** A new board with the cells of `from`, moved by (dx, dy). Cells that fall outside are dropped. */
export function movedOnto(size: Size, from: Board, [dx, dy]: Cell): Board {
  const isUnmoved =
    dx === 0 && dy === 0 && size.width === from.width && size.height === from.height;
  if (isUnmoved) return cloneBoard(from);
  const board = makeBoard(size);
  const shift = dx & 31;
  const lastMask = ~(-2 << ((size.width - 1) & 31));
  // Only these words of a row get any cells. Each takes from the word `origin`, and the one before.
  const first = Math.max(0, dx >> 5);
  const end = Math.min(board.stride, (dx >> 5) + from.stride + 1);
  for (const side of SIDES) {
    const [source, target] = [from[side], board[side]];
    for (let y = Math.max(0, dy); y < Math.min(size.height, from.height + dy); y++) {
      const row = (y - dy) * from.stride;
      for (let column = first, origin = first - (dx >> 5); column < end; column++, origin++) {
        const own = origin < from.stride ? source[row + origin] << shift : 0;
        const carried = shift > 0 && origin > 0 ? source[row + origin - 1] >>> (32 - shift) : 0;
        target[y * board.stride + column] = own | carried;
      }
      target[(y + 1) * board.stride - 1] &= lastMask;
    }
  }
  return board;
}
