import { makeBoard, type Size } from '../life/board.ts';
import { liveBox, movedOnto, setRun } from '../life/runs.ts';
import type { PlacedCells } from './collect.ts';
import { LONGEST_SIDE } from './limits.ts';

const [NEWLINE, ROW, ZERO, NINE, DEAD, LIVE] = [...'\n$09bo'].map((letter) => letter.charCodeAt(0));

/**
 * A header can overstate the size, so the fast path allocates its board only if the text is long
 * enough to fill it.
 */
const MAX_SQUARES_PER_CHARACTER = 64;

/**
 * The fast path for the RLE that programs write: only `b`, `o`, `$` and counts, within the header's
 * size. `text` ends before the `!`. For anything else it returns null, and the full parser takes
 * over and reports any error.
 */
export function readPlainRle(text: string, start: number, size: Size): PlacedCells | null {
  const { width, height } = size;
  const tooLarge =
    Math.max(width, height) > LONGEST_SIDE ||
    width * height > text.length * MAX_SQUARES_PER_CHARACTER;
  if (tooLarge) return null;
  const whole = makeBoard(size);
  if (!scan(text, start, whole)) return null;
  const box = liveBox(whole);
  const fills = box.width === width && box.height === height;
  return { board: fills ? whole : movedOnto(box, whole, [-box.x, -box.y]), at: [box.x, box.y] };
}

function scan(text: string, start: number, board: PlacedCells['board']): boolean {
  const { blue, stride, width, height } = board;
  let x = 0;
  let y = 0;
  // The run's count so far, or -1 if it has none.
  let count = -1;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    // The product is 0 for `b` or `o`. They alternate unpredictably, so a mask replaces the branch:
    // `o` has an odd code, which makes `-(code & 1)` all ones.
    if ((code ^ DEAD) * (code ^ LIVE) === 0) {
      const length = count < 0 ? 1 : count;
      if (length === 0 || x + length > width || y >= height) return false;
      if ((x & 31) + length > 32) {
        if (code === LIVE) setRun(board, x, y, length, 'blue');
      } else {
        blue[y * stride + (x >>> 5)] |= ((-1 >>> (32 - length)) << (x & 31)) & -(code & 1);
      }
      x += length;
      count = -1;
    } else if (code >= ZERO && code <= NINE) {
      count = Math.max(count, 0) * 10 + code - ZERO;
      if (count > LONGEST_SIDE) return false;
    } else if (code === ROW && count !== 0) {
      x = 0;
      y += Math.max(count, 1);
      count = -1;
    } else if (code !== NEWLINE) {
      return false;
    }
  }
  return true;
}
