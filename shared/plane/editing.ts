// Edits, each of which returns a new plane. The cost grows with the nodes that change, and not with
// the number of cells.
import { join, LEAF_LEVEL, LEAF_SIDE, leafOf, type Node, quartersOf, rowOf } from './nodes.ts';
import {
  boundsOf,
  EMPTY_PLANE,
  type Plane,
  planeOf,
  type PlanePoint,
  type Region,
  rootAt,
  sideOf,
} from './plane.ts';

/** A node belongs to one level, so the node alone can be the key. */
function memoized<Key>(work: (key: Key, level: number) => Node): (key: Key, level: number) => Node {
  const known = new Map<Key, Node>();
  return (key, level) => {
    const node = known.get(key) ?? work(key, level);
    known.set(key, node);
    return node;
  };
}

function combined(a: Plane, b: Plane, mix: (first: number, second: number) => number): Plane {
  const known = new Map<number, Node>();
  const combine = (first: Node, second: Node, level: number): Node => {
    if (second === 0) return first;
    if (first === 0) return mix(0, 1) ? second : 0;
    if (level === LEAF_LEVEL) return leafOf((y) => mix(rowOf(first, y), rowOf(second, y)));
    const key = first * 2 ** 26 + second;
    const others = quartersOf(second);
    const node =
      known.get(key) ??
      join(quartersOf(first).map((part, at) => combine(part, others[at], level - 1)));
    known.set(key, node);
    return node;
  };
  const level = Math.max(a.level, b.level);
  return planeOf(combine(rootAt(a, level), rootAt(b, level), level), level);
}

export function union(a: Plane, b: Plane): Plane {
  return combined(a, b, (first, second) => first | second);
}

export function difference(a: Plane, b: Plane): Plane {
  return combined(a, b, (first, second) => first & ~second);
}

/** The cells within a region. */
export function cropped({ root, level }: Plane, region: Region): Plane {
  const known = new Map<string, Node>();
  const clamp = (value: bigint, side: bigint): bigint =>
    value < 0n ? 0n : value > side ? side : value;
  const crop = (node: Node, at: number, [x, y]: PlanePoint): Node => {
    if (node === 0) return 0;
    const side = sideOf(at);
    const edges = [
      region.x - x,
      region.y - y,
      region.x + region.width - x,
      region.y + region.height - y,
    ];
    const [left, top, right, bottom] = edges.map((edge) => clamp(edge, side));
    if (left >= right || top >= bottom) return 0;
    if (right - left === side && bottom - top === side) return node;
    if (at === LEAF_LEVEL) {
      const mask = (1 << Number(right)) - (1 << Number(left));
      return leafOf((row) => (row >= top && row < bottom ? rowOf(node, row) & mask : 0));
    }
    const [half, key] = [side >> 1n, [node, left, top, right, bottom].join()];
    const kept =
      known.get(key) ??
      join(
        quartersOf(node).map((part, quadrant) =>
          crop(part, at - 1, [quadrant & 1 ? x + half : x, quadrant & 2 ? y + half : y]),
        ),
      );
    known.set(key, kept);
    return kept;
  };
  const corner = -sideOf(level - 1);
  return planeOf(crop(root, level, [corner, corner]), level);
}

/** A plane in which every square of the region is live. */
export function filled(region: Region): Plane {
  const edges = [region.x, region.y, region.x + region.width, region.y + region.height];
  const level = LEAF_LEVEL + Math.max(...edges.map((edge) => edge.toString(2).length));
  let root = leafOf(() => 0xffff);
  for (let reached = LEAF_LEVEL; reached < level; reached++) root = join([root, root, root, root]);
  return cropped({ root, level }, region);
}

export function moved(plane: Plane, [dx, dy]: PlanePoint): Plane {
  if (plane.root === 0 || (dx === 0n && dy === 0n)) return plane;
  const reach = Math.max(...[dx, dy].map((by) => (by < 0n ? -by : by).toString(2).length));
  // The result is a node of level `top`, cut at the offset (left, up) from a root of twice its
  // side.
  const top = Math.max(plane.level, reach + 1) + 1;
  const [left, up] = [sideOf(top - 1) - dx, sideOf(top - 1) - dy];
  const [shift, rise] = [Number(left & 15n), Number(up & 15n)];
  /**
   * Cuts a node of `level` out of one of the level above. The offset is (left, up) modulo 2^level.
   */
  const cut = memoized((node: Node, level: number): Node => {
    if (node === 0) return 0;
    const quarters = quartersOf(node);
    if (level === LEAF_LEVEL) {
      return leafOf((y) => {
        const [west, row] = [y + rise < LEAF_SIDE ? 0 : 2, (y + rise) % LEAF_SIDE];
        return (
          (rowOf(quarters[west], row) | (rowOf(quarters[west + 1], row) << LEAF_SIDE)) >>> shift
        );
      });
    }
    const sixteen = quarters.map(quartersOf);
    const partAt = (x: number, y: number): Node =>
      sixteen[(x >> 1) + (y & 2)][(x & 1) + 2 * (y & 1)];
    const [across, down] = [left, up].map((offset) => Number((offset >> BigInt(level - 1)) & 1n));
    return join(
      [0, 1, 2, 3].map((quadrant) => {
        const [x, y] = [across + (quadrant & 1), down + (quadrant >> 1)];
        return cut(
          join([partAt(x, y), partAt(x + 1, y), partAt(x, y + 1), partAt(x + 1, y + 1)]),
          level - 1,
        );
      }),
    );
  });
  return planeOf(cut(rootAt(plane, top + 1), top), top);
}

/** Moves the cells so that their bounding box starts at the origin. */
export function atOrigin(plane: Plane): Plane {
  const bounds = boundsOf(plane);
  return bounds ? moved(plane, [-bounds.x, -bounds.y]) : EMPTY_PLANE;
}

/**
 * Permutes a plane. `order` gives the quadrant that each quadrant comes from, and `source` does so
 * for a leaf's squares.
 */
function reflected(
  { root, level }: Plane,
  order: readonly number[],
  source: (x: number, y: number) => readonly number[],
): Plane {
  const reflect = memoized((node: Node, at: number): Node => {
    if (node === 0) return 0;
    if (at > LEAF_LEVEL) {
      const quarters = quartersOf(node);
      return join(order.map((quadrant) => reflect(quarters[quadrant], at - 1)));
    }
    return leafOf((y) => {
      let row = 0;
      for (let x = 0; x < LEAF_SIDE; x++) {
        const [fromX, fromY] = source(x, y);
        row |= ((rowOf(node, fromY) >> fromX) & 1) << x;
      }
      return row;
    });
  });
  return { root: reflect(root, level), level };
}

/** Left to right, about the origin: x becomes −1 − x. */
export function mirrored(plane: Plane): Plane {
  return reflected(plane, [1, 0, 3, 2], (x, y) => [LEAF_SIDE - 1 - x, y]);
}

/** A quarter turn clockwise about the origin: (x, y) becomes (−1 − y, x). */
export function turned(plane: Plane): Plane {
  return reflected(plane, [2, 0, 3, 1], (x, y) => [y, LEAF_SIDE - 1 - x]);
}
