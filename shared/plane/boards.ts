// Conversions between planes and the boards and runs of cells that the rest of the code uses.
import { type Board, makeBoard, type Side, type Size } from '../life/board.ts';
import type { RunVisitor } from '../life/runs.ts';
import {
  approximatePopulation,
  join,
  LEAF_LEVEL,
  LEAF_SIDE,
  leafOf,
  type Node,
  quartersOf,
  rowOf,
} from './nodes.ts';
import { EMPTY_PLANE, type Plane, planeOf, type PlanePoint, sideOf } from './plane.ts';
import { PlaneRefusal } from './refusal.ts';

/** This many leaves take about 100 MB while `planeOfRuns` collects them. */
export const MAX_LEAVES = 1_000_000;

/** The plane of a square whose top left corner is the origin. */
function planeFromCorner(node: Node, level: number): Plane {
  return planeOf(join([0, 0, 0, node]), level + 1);
}

/** One side's cells, with the board's corner at the origin. */
export function planeOfBoard(board: Board, side: Side = 'blue'): Plane {
  const { width, height, stride, [side]: bits } = board;
  const build = (x: number, y: number, level: number): Node => {
    if (x >= width || y >= height) return 0;
    if (level === LEAF_LEVEL)
      return leafOf((row) =>
        y + row < height ? bits[(y + row) * stride + (x >> 5)] >>> (x & 16) : 0,
      );
    const half = 2 ** (level - 1);
    return join(
      [0, 1, 2, 3].map((quadrant) =>
        build(x + (quadrant & 1) * half, y + (quadrant >> 1) * half, level - 1),
      ),
    );
  };
  const level = Math.max(LEAF_LEVEL, Math.ceil(Math.log2(Math.max(1, width, height))));
  return bits.some(Boolean) ? planeFromCorner(build(0, 0, level), level) : EMPTY_PLANE;
}

/**
 * Builds a plane from runs of cells in any order. `corner` becomes the origin, and no run may be
 * left of it or above it.
 */
export function planeOfRuns(
  corner: readonly [number, number],
  scan: (visit: RunVisitor) => void,
): Plane {
  const leaves = new Map<string, { x: number; y: number; rows: number[] }>();
  let last = { x: -1, y: -1, rows: [0] };
  scan((left, top, length) => {
    const [y, end] = [Math.floor((top - corner[1]) / LEAF_SIDE), left - corner[0] + length];
    for (let from = left - corner[0]; from < end;) {
      const [x, bit] = [Math.floor(from / LEAF_SIDE), from % LEAF_SIDE];
      if (last.x !== x || last.y !== y) {
        last = leaves.get(`${x} ${y}`) ?? { x, y, rows: Array<number>(LEAF_SIDE).fill(0) };
        if (leaves.set(`${x} ${y}`, last).size + (end - from) / LEAF_SIDE > MAX_LEAVES + 1)
          throw new PlaneRefusal('invalid', { key: 'plane-too-many-cells' });
      }
      const count = Math.min(LEAF_SIDE - bit, end - from);
      last.rows[(top - corner[1]) % LEAF_SIDE] |= ((1 << count) - 1) << bit;
      from += count;
    }
  });
  let squares = Array.from(leaves.values(), ({ x, y, rows }) => ({
    x,
    y,
    node: leafOf((row) => rows[row]),
  }));
  let level = LEAF_LEVEL;
  for (; squares.some(({ x, y }) => x > 0 || y > 0); level++) {
    const parents = new Map<string, { x: number; y: number; quarters: Node[] }>();
    for (const square of squares) {
      const [x, y] = [Math.floor(square.x / 2), Math.floor(square.y / 2)];
      const parent = parents.get(`${x} ${y}`) ?? { x, y, quarters: [0, 0, 0, 0] };
      parents.set(`${x} ${y}`, parent);
      parent.quarters[(square.x % 2) + 2 * (square.y % 2)] = square.node;
    }
    squares = Array.from(parents.values(), ({ x, y, quarters }) => ({
      x,
      y,
      node: join(quarters),
    }));
  }
  return planeFromCorner(squares.at(0)?.node ?? 0, level);
}

/**
 * Visits each non-empty node of `level` that overlaps a window. The window's corner and size are in
 * blocks of side 2^zoom. So are the coordinates given to `visit`, which are relative to that
 * corner. `level` is at least `zoom`.
 */
function visitWindow(
  { root, level: top }: Plane,
  [left, up]: PlanePoint,
  { width, height }: Size,
  zoom: number,
  level: number,
  visit: (node: Node, x: number, y: number) => void,
): void {
  const near = (node: Node, at: number, x: number, y: number): void => {
    const side = 2 ** (at - zoom);
    if (node === 0 || x >= width || y >= height || x + side <= 0 || y + side <= 0) return;
    if (at <= level) return visit(node, x, y);
    const [nw, ne, sw, se] = quartersOf(node);
    near(nw, at - 1, x, y);
    near(ne, at - 1, x + side / 2, y);
    near(sw, at - 1, x, y + side / 2);
    near(se, at - 1, x + side / 2, y + side / 2);
  };
  // Descend with bigints until the nodes are small enough for doubles to be exact.
  const far = (node: Node, at: number, x: bigint, y: bigint): void => {
    const side = at > zoom ? sideOf(at - zoom) : 1n;
    if (node === 0 || x >= width || y >= height || x + side <= 0 || y + side <= 0) return;
    if (at - zoom <= 30) return near(node, Math.max(at, zoom), Number(x), Number(y));
    quartersOf(node).forEach((part, quadrant) =>
      far(part, at - 1, quadrant & 1 ? x + side / 2n : x, quadrant & 2 ? y + side / 2n : y),
    );
  };
  const half = top - 1 > zoom ? sideOf(top - 1 - zoom) : 1n;
  quartersOf(root).forEach((part, quadrant) =>
    far(part, top - 1, (quadrant & 1 ? 0n : -half) - left, (quadrant & 2 ? 0n : -half) - up),
  );
}

/** Adds the cells of a window, whose corner is `at`, to a board as one side's. */
export function drawOn(board: Board, plane: Plane, at: PlanePoint, side: Side = 'blue'): Board {
  const { width, height, stride, [side]: bits } = board;
  visitWindow(plane, at, board, 0, LEAF_LEVEL, (leaf, left, top) => {
    const [x, mask] = [Math.max(0, left), (1 << Math.min(LEAF_SIDE, width - left)) - 1];
    for (let y = Math.max(0, top); y < Math.min(height, top + LEAF_SIDE); y++) {
      const [row, word] = [(rowOf(leaf, y - top) & mask) >>> (x - left), y * stride + (x >> 5)];
      bits[word] |= row << (x & 31);
      if ((x & 31) > LEAF_SIDE && (x >> 5) + 1 < stride) bits[word + 1] |= row >>> (32 - (x & 31));
    }
  });
  return board;
}

export function boardOfPlane(plane: Plane, at: PlanePoint, size: Size): Board {
  return drawOn(makeBoard(size), plane, at);
}

/** The share of live squares in each block of side 2^zoom, row by row. `at` and `size` count blocks. */
export function densitiesOf(plane: Plane, at: PlanePoint, size: Size, zoom: number): Float32Array {
  const { width, height } = size;
  const shares = new Float32Array(width * height);
  const area = 4 ** zoom;
  visitWindow(plane, at, size, zoom, Math.max(zoom, LEAF_LEVEL), (node, left, top) => {
    // The floor keeps a few cells in a huge block from rounding to 0.
    if (zoom >= LEAF_LEVEL)
      return void (shares[top * width + left] = Math.max(
        1e-30,
        approximatePopulation(node) / area,
      ));
    for (let row = 0; row < LEAF_SIDE; row++) {
      const y = top + (row >> zoom);
      for (let rest = y >= 0 && y < height ? rowOf(node, row) : 0; rest !== 0; rest &= rest - 1) {
        const x = left + ((31 - Math.clz32(rest & -rest)) >> zoom);
        if (x >= 0 && x < width) shares[y * width + x] += 1 / area;
      }
    }
  });
  return shares;
}

/** Visits the cells in reading order, counted from `corner`. They must lie within 2^53 of it. */
export function forEachPlaneRun(plane: Plane, [left, top]: PlanePoint, visit: RunVisitor): void {
  const walk = (band: readonly { node: Node; x: bigint }[], level: number, y: bigint): void => {
    if (band.length === 0) return;
    if (level > LEAF_LEVEL) {
      const half = sideOf(level - 1);
      for (const west of [0, 2]) {
        const parts = band.flatMap(({ node, x }) => [
          { node: quartersOf(node)[west], x },
          { node: quartersOf(node)[west + 1], x: x + half },
        ]);
        walk(
          parts.filter(({ node }) => node !== 0),
          level - 1,
          west ? y + half : y,
        );
      }
      return;
    }
    const [starts, first] = [band.map(({ x }) => Number(x)), Number(y)];
    for (let row = 0; row < LEAF_SIDE; row++) {
      band.forEach(({ node }, at) => {
        for (let rest = rowOf(node, row); rest !== 0;) {
          // Adding the lowest bit carries through its run of ones, and clears just those.
          const run = rest & ~(rest + (rest & -rest));
          const start = 31 - Math.clz32(run & -run);
          visit(starts[at] + start, first + row, 32 - Math.clz32(run) - start, 'blue');
          rest &= ~run;
        }
      });
    }
  };
  const corner = -sideOf(plane.level - 1);
  walk([{ node: plane.root, x: corner - left }], plane.level, corner - top);
}
