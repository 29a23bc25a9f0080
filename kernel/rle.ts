// Reads the RLE that programs write: only `b`, `o`, `$`, counts and line breaks. It is here because
// JavaScript would spend most of its one pass over a large file in code that is not yet optimised.
import { height, packedWords, reserve, startGrid, width } from './grid';

const NEWLINE = 10;
const ROW = 36;
const ZERO = 48;
const DEAD = 98;
const LIVE = 111;

/** No run on a grid is longer. */
const MAX_COUNT = 1 << 16;

/** The packed bit plane that is being filled. */
let cells: i32 = 0;
/** Where the last piece of text ended. A count of -1 means that the run has none so far. */
let lastX = 0;
let lastY = 0;
let lastCount = -1;

/** Returns the address of an empty packed bit plane. A buffer for `pieceBytes` of text follows it. */
export function startRle(newWidth: i32, newHeight: i32, pieceBytes: i32): i32 {
  startGrid(newWidth, newHeight, false, 1);
  lastX = lastY = 0;
  lastCount = -1;
  return (cells = reserve(packedWords() * 4 * height + pieceBytes));
}

/** Reads the next piece of text. Returns false if it is not plain, or leaves the grid. */
export function readRle(from: i32, bytes: i32): bool {
  const words = packedWords();
  let x = lastX;
  let y = lastY;
  let count = lastCount;
  for (let at = from; at < from + bytes; at++) {
    const code = i32(load<u8>(at));
    if (u32(code - ZERO) < 10) {
      count = max(count, 0) * 10 + code - ZERO;
      if (count > MAX_COUNT) return false;
    } else if ((code ^ DEAD) * (code ^ LIVE) == 0) {
      // The two letters alternate unpredictably, so no branch tells them apart. `o` has an odd
      // code, which makes `-(code & 1)` all ones.
      const end = x + abs(count);
      if (count == 0 || end > width || y >= height) return false;
      do {
        const length = min(end - x, 32 - (x & 31));
        const word = cells + (y * words + (x >> 5)) * 4;
        store<i32>(word, load<i32>(word) | (((-1 >>> (32 - length)) << x) & -(code & 1)));
        x += length;
      } while (x < end);
      count = -1;
    } else if (code == ROW && count != 0) {
      x = 0;
      y = min(y + abs(count), height);
      count = -1;
    } else if (code != NEWLINE) {
      return false;
    }
  }
  lastX = x;
  lastY = y;
  lastCount = count;
  return true;
}
