// A zoomed-out board, as the number of live cells in each block of squares.
import { type Board, type Box, bySide, type Side } from '../../shared/life/board.ts';

/**
 * The density of each block of 2^zoom × 2^zoom squares, row by row, from 0 to `full`. The box is
 * measured in blocks.
 */
export interface Shades extends Box, Partial<Record<Side, Uint16Array>> {
  readonly zoom: number;
  readonly full: number;
}

/** The lower half of each group of 2, 4, 8, 16 and 32 bits. */
const HALVES = Int32Array.of(0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff);

/** `countsOf` needs a 32-bit word to span at least two blocks. */
export const FURTHEST_ZOOM = HALVES.length - 1;

/**
 * The lowest zoom at which a block is at least one pixel wide, if a square is `scale` pixels wide.
 */
export function zoomFor(scale: number): number {
  return Math.max(0, Math.ceil(-Math.log2(scale)));
}

function isBlank(bits: Int32Array): boolean {
  for (let at = 0; at < bits.length; at++) if (bits[at] !== 0) return false;
  return true;
}

/**
 * Counts one side's cells in each block. All the blocks of a word are counted in parallel, as in a
 * popcount.
 */
function countsOf(board: Board, side: Side, blocks: Box, zoom: number): Uint16Array {
  const { stride, height, [side]: bits } = board;
  const [size, first, columns] = [1 << zoom, blocks.x >> (5 - zoom), blocks.width >> (5 - zoom)];
  const [half, field] = [HALVES[zoom], -1 >>> (32 - 2 * size)];
  const counts = new Uint16Array(blocks.width * blocks.height);
  for (let row = 0; row < blocks.height; row++) {
    const top = (blocks.y + row) << zoom;
    const bottom = Math.min(height, top + size);
    for (let column = 0; column < columns; column++) {
      // Even and odd blocks are summed apart, so that each has twice its own bits and cannot
      // overflow.
      let even = 0;
      let odd = 0;
      for (let y = top; y < bottom; y++) {
        let word = bits[y * stride + first + column];
        for (let step = 0; step < zoom; step++)
          word = ((word & HALVES[step]) + ((word >> (1 << step)) & HALVES[step])) | 0;
        even = (even + (word & half)) | 0;
        odd = (odd + ((word >> size) & half)) | 0;
      }
      if ((even | odd) === 0) continue;
      let at = row * blocks.width + (column << (5 - zoom));
      for (let shift = 0; shift < 32; shift += 2 * size) {
        counts[at++] = (even >> shift) & field;
        counts[at++] = (odd >> shift) & field;
      }
    }
  }
  return counts;
}

/** The shades of the visible part of a board, widened to whole 32-square words. */
export function shadesOfBoard(board: Board, visible: Box, zoom: number): Shades {
  const [first, last] = [visible.x >> 5, (visible.x + visible.width - 1) >> 5];
  const y = visible.y >> zoom;
  const blocks = {
    x: (first * 32) >> zoom,
    y,
    width: ((last - first + 1) * 32) >> zoom,
    height: ((visible.y + visible.height - 1) >> zoom) + 1 - y,
  };
  const counts = bySide((side) =>
    isBlank(board[side]) ? undefined : countsOf(board, side, blocks, zoom),
  );
  return { ...blocks, zoom, full: 4 ** zoom, ...counts };
}

/**
 * Converts each block's share of live squares to a shade. It rounds up, so that a single cell still
 * shows.
 */
export function shadesOfShares(shares: Float32Array, blocks: Box, zoom: number): Shades {
  const full = 255;
  const blue = new Uint16Array(shares.length);
  for (let at = 0; at < shares.length; at++) blue[at] = Math.ceil(shares[at] * full);
  return { ...blocks, zoom, full, blue };
}
