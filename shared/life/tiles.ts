import type { Size } from './board.ts';
import type { Edges } from './rule.ts';

/**
 * A tile is one word wide and this many rows high: few enough that a bit for each row, and the
 * flags below, fit one small integer.
 */
export const TILE_ROWS = 26;

/** Stepping rows of a tile reports those that changed, in these bits, and these flags. */
export const ROWS = ~(-1 << TILE_ROWS);
export const WEST_CHANGED = 1 << TILE_ROWS;
export const EAST_CHANGED = 2 << TILE_ROWS;
export const INHABITED = 4 << TILE_ROWS;
export const COIN_FLIPPED = 8 << TILE_ROWS;

/** The flags for these changed and live squares, each of them the union of a tile's words. */
export function flagsOf(changed: number, inhabited: number, lastBit: number): number {
  return (
    (changed & 1) * WEST_CHANGED +
    ((changed >>> lastBit) & 1) * EAST_CHANGED +
    (inhabited === 0 ? 0 : INHABITED)
  );
}

/**
 * How one column of words finds the square beyond each of its ends. The west neighbour of bit 0 is
 * `(plane[i + westOffset] >>> westShift) & westMask`; the east neighbour of the last bit is
 * `(plane[i + eastOffset] & eastMask) << lastBit`. A mask of 0 is a dead edge.
 */
export interface Column {
  readonly index: number;
  readonly westOffset: number;
  readonly westShift: number;
  readonly westMask: number;
  readonly eastOffset: number;
  readonly eastMask: number;
  readonly lastBit: number;
  /** The bits that are on the board. */
  readonly mask: number;
}

export interface Tiling {
  readonly columns: readonly Column[];
  /** How many rows of tiles there are. */
  readonly bands: number;
  /**
   * Entry y + 1 is the first word of row y, for y from -1 to the height. Past a dead edge that is
   * a spare row of zeros, which the engine keeps after the last row.
   */
  readonly rowStarts: Int32Array;
}

export function makeTiling({ width, height }: Size, edges: Edges): Tiling {
  const stride = Math.ceil(width / 32);
  const wraps = edges === 'wrap';
  const finalBit = (width - 1) & 31;
  const columns = Array.from({ length: stride }, (_, index): Column => {
    const first = index === 0;
    const last = index === stride - 1;
    return {
      index,
      westOffset: first ? stride - 1 : -1,
      westShift: first ? finalBit : 31,
      westMask: first && !wraps ? 0 : 1,
      eastOffset: last ? 1 - stride : 1,
      eastMask: last && !wraps ? 0 : 1,
      lastBit: last ? finalBit : 31,
      mask: last ? ~(-2 << finalBit) : -1,
    };
  });
  const rowStarts = Int32Array.from({ length: height + 2 }, (_, entry) => (entry - 1) * stride);
  rowStarts[0] = (wraps ? height - 1 : height) * stride;
  if (wraps) rowStarts[height + 1] = 0;
  return { columns, bands: Math.ceil(height / TILE_ROWS), rowStarts };
}
