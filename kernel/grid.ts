// The memory layout of boards. There is one grid at a time, and each user of the kernel starts its
// own.
//
// A row is a vector of padding and then its squares, 128 to a vector, lowest bit first. A row of
// padding lies above and below. So every square's neighbours can be loaded without a bounds check:
// past a dead edge they are zeros, and past a wrapping one they are copies made by `joinEdges`. A
// board is the address of its blue bit plane's first square. Its orange bit plane follows.

export const VECTOR: i32 = 16;
export const VECTOR_SQUARES = 128;

export let width = 0;
export let height = 0;
export let wraps = false;
/** The number of bit planes in a board: 2 under P2life, and otherwise 1. */
export let sides = 0;
/** The number of vectors in a row, without the padding. */
export let columns = 0;
/** Bytes from a row to the next, from a plane to the next, and from a board to the next. */
export let rowBytes: i32 = 0;
export let planeBytes: i32 = 0;
let boardBytes: i32 = 0;

let lastMask = i64x2(0, 0);
let nextFree: i32 = 0;

export function startGrid(newWidth: i32, newHeight: i32, newWraps: bool, newSides: i32): void {
  width = newWidth;
  height = newHeight;
  wraps = newWraps;
  sides = newSides;
  columns = (width + VECTOR_SQUARES - 1) / VECTOR_SQUARES;
  rowBytes = (columns + 1) * VECTOR;
  // The last row of padding needs a vector to its east too.
  planeBytes = (height + 2) * rowBytes + VECTOR;
  boardBytes = sides * planeBytes;
  const lastSquares = width - (columns - 1) * VECTOR_SQUARES;
  lastMask = i64x2(lowBits(lastSquares), lowBits(lastSquares - 64));
  nextFree = i32(__heap_base);
}

function lowBits(count: i32): i64 {
  return count >= 64 ? -1 : count <= 0 ? 0 : (i64(1) << count) - 1;
}

/** A bump allocator. It returns zeroed memory that lasts until the next grid is started. */
export function reserve(bytes: i32): i32 {
  const start = (nextFree + VECTOR - 1) & ~(VECTOR - 1);
  nextFree = start + bytes;
  const missingPages = i32(nextFree >>> 16) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
  memory.fill(start, 0, bytes);
  return start;
}

export function newBoard(): i32 {
  return reserve(boardBytes) + rowBytes + VECTOR;
}

export function copyBoard(from: i32, to: i32): void {
  memory.copy(to - rowBytes - VECTOR, from - rowBytes - VECTOR, boardBytes);
}

/** A mask of the squares that are on the board, in one column of vectors. */
export function maskOf(column: i32): v128 {
  return column == columns - 1 ? lastMask : i64x2(-1, -1);
}

export function isSet(plane: i32, x: i32, y: i32): bool {
  return ((load<u8>(plane + y * rowBytes + (x >> 3)) >> u8(x & 7)) & 1) != 0;
}

/** `x` may be one past either edge. */
export function setSquare(plane: i32, x: i32, y: i32, live: bool): void {
  const at = plane + y * rowBytes + (x >> 3);
  const bit = 1 << (x & 7);
  store<u8>(at, live ? load<u8>(at) | bit : load<u8>(at) & ~bit);
}

export function joinEdges(board: i32): void {
  for (let plane = board; plane < board + boardBytes; plane += planeBytes) {
    for (let y = 0; y < height; y++) {
      setSquare(plane, -1, y, isSet(plane, width - 1, y));
      setSquare(plane, width, y, isSet(plane, 0, y));
    }
    // Each copy starts half a vector before its row, to include the squares just set at both ends.
    const top = plane - VECTOR / 2;
    memory.copy(top - rowBytes, top + (height - 1) * rowBytes, rowBytes);
    memory.copy(top + height * rowBytes, top, rowBytes);
  }
}

/**
 * The words in a row of a packed bit plane, which is JavaScript's layout: 32-bit words with no
 * padding.
 */
export function packedWords(): i32 {
  return (width + 31) >> 5;
}

export function unpack(packed: i32, plane: i32): void {
  const bytes = packedWords() * 4;
  for (let y = 0; y < height; y++) copyWords(packed + y * bytes, plane + y * rowBytes, bytes);
}

export function pack(plane: i32, packed: i32): void {
  const bytes = packedWords() * 4;
  const lastWordMask = ~(-2 << ((width - 1) & 31));
  for (let y = 0; y < height; y++) {
    const last = packed + (y + 1) * bytes - 4;
    copyWords(plane + y * rowBytes, packed + y * bytes, bytes);
    store<i32>(last, load<i32>(last) & lastWordMask);
  }
}

/** For a short row, a loop is faster than the call to memory.copy. */
function copyWords(from: i32, to: i32, bytes: i32): void {
  if (bytes > 32) memory.copy(to, from, bytes);
  else for (let at = 0; at < bytes; at += 4) store<i32>(to + at, load<i32>(from + at));
}

export function countSquares(squares: v128): i32 {
  return i32(popcnt(i64x2.extract_lane(squares, 0)) + popcnt(i64x2.extract_lane(squares, 1)));
}

// Stepping some rows returns a report, which is a set of these flags.

/** The rows differ from those that they overwrote, which are of the generation before last. */
export const CHANGED = 1;
/** A live cell was seen. Only the engine's `step` sets this. */
export const INHABITED = 2;
export const COIN_FLIPPED = 4;
/** They differ in their first square, or in their last, so the tiles on that side are affected. */
export const CHANGED_WEST = 8;
export const CHANGED_EAST = 16;
/** They differ in their first row, or in their last. Under P2life any change counts as both. */
export const CHANGED_NORTH = 32;
export const CHANGED_SOUTH = 64;
/** A tile along the grid's edge changed. Only the engine's `step` sets this. */
export const NEAR_EDGE = 128;

export function reportOf(changed: v128, column: i32): i32 {
  if (!v128.any_true(v128.and(changed, maskOf(column)))) return 0;
  // A row may end anywhere in its last vector.
  const east = column == columns - 1 || i64x2.extract_lane(changed, 1) < 0;
  const west = (i64x2.extract_lane(changed, 0) & 1) != 0;
  return CHANGED | (west ? CHANGED_WEST : 0) | (east ? CHANGED_EAST : 0);
}
