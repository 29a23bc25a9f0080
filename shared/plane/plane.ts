// Cells on an unbounded plane. A plane is an immutable quadtree, whose nodes are shared with other
// planes.
import {
  approximatePopulation,
  HIGHEST_LEVEL,
  join,
  LEAF_LEVEL,
  LEAF_SIDE,
  type Node,
  quartersOf,
  rowOf,
} from './nodes.ts';
import { PlaneRefusal } from './refusal.ts';

/**
 * The root is centred on the origin, and is the smallest that holds the cells. So equal planes have
 * the same root.
 */
export interface Plane {
  readonly root: Node;
  readonly level: number;
}

export type PlanePoint = readonly [x: bigint, y: bigint];

export interface Region {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: bigint;
  readonly height: bigint;
}

const LOWEST_LEVEL = LEAF_LEVEL + 1;

export const EMPTY_PLANE: Plane = { root: 0, level: LOWEST_LEVEL };

export function sideOf(level: number): bigint {
  return 1n << BigInt(level);
}

/** The middle half, if nothing lies outside it. */
function innerHalf(root: Node): Node | null {
  const quarters = quartersOf(root).map(quartersOf);
  const isBorderEmpty = quarters.every((parts, at) =>
    parts.every((part, quadrant) => quadrant === 3 - at || part === 0),
  );
  return isBorderEmpty ? join(quarters.map((parts, at) => parts[3 - at])) : null;
}

/** Makes a plane of a node that is centred on the origin, and trims its empty border. */
export function planeOf(root: Node, level: number): Plane {
  const inner = level > LOWEST_LEVEL ? innerHalf(root) : null;
  return inner === null ? { root, level } : planeOf(inner, level - 1);
}

/** The same cells under a root of a higher level. */
export function rootAt({ root, level }: Plane, wanted: number): Node {
  if (wanted > HIGHEST_LEVEL)
    throw new PlaneRefusal('invalid', { key: 'plane-too-wide', power: HIGHEST_LEVEL - 4 });
  let node = root;
  for (let reached = level; reached < wanted; reached++) {
    const [nw, ne, sw, se] = quartersOf(node);
    node = join([
      join([0, 0, 0, nw]),
      join([0, 0, ne, 0]),
      join([0, sw, 0, 0]),
      join([se, 0, 0, 0]),
    ]);
  }
  return node;
}

export function samePlane(a: Plane, b: Plane): boolean {
  return a.root === b.root;
}

export function populationOf({ root }: Plane): bigint {
  const known = new Map<Node, bigint>();
  const count = (node: Node): bigint => {
    const rough = approximatePopulation(node);
    if (rough <= Number.MAX_SAFE_INTEGER) return BigInt(rough);
    const exact =
      known.get(node) ?? quartersOf(node).reduce((sum, quarter) => sum + count(quarter), 0n);
    known.set(node, exact);
    return exact;
  };
  return count(root);
}

/** How many leaves it would take if none were shared. */
export function leafCountOf({ root, level }: Plane): number {
  const known = new Map<Node, number>([[0, 0]]);
  const count = (node: Node, at: number): number => {
    const leaves =
      known.get(node) ??
      (at === LEAF_LEVEL
        ? 1
        : quartersOf(node).reduce((sum, part) => sum + count(part, at - 1), 0));
    known.set(node, leaves);
    return leaves;
  };
  return count(root, level);
}

/**
 * For the left, top, right and bottom edges: the quadrants that touch the edge, the other two, and
 * the distance from the edge to a leaf's first cell.
 */
const EDGES: readonly { near: number[]; far: number[]; depthIn(rows: number[]): number }[] = [
  {
    near: [0, 2],
    far: [1, 3],
    depthIn: (rows) => Math.min(...rows.filter(Boolean).map((row) => 31 - Math.clz32(row & -row))),
  },
  { near: [0, 1], far: [2, 3], depthIn: (rows) => rows.findIndex(Boolean) },
  { near: [1, 3], far: [0, 2], depthIn: (rows) => Math.clz32(Math.max(...rows)) - LEAF_SIDE },
  { near: [2, 3], far: [0, 1], depthIn: (rows) => LEAF_SIDE - 1 - rows.findLastIndex(Boolean) },
];

/** The smallest region that holds the cells; null if there are none. Only the nodes along each edge are looked at. */
export function boundsOf({ root, level }: Plane): Region | null {
  if (root === 0) return null;
  const [left, top, right, bottom] = EDGES.map((edge) => {
    let [nodes, depth] = [[root], 0n];
    for (let below = level - 1; below >= LEAF_LEVEL; below--) {
      const quarters = nodes.map(quartersOf);
      const pick = (quadrants: number[]): Node[] =>
        [...new Set(quarters.flatMap((parts) => quadrants.map((at) => parts[at])))].filter(Boolean);
      nodes = pick(edge.near);
      if (nodes.length === 0) [nodes, depth] = [pick(edge.far), depth + sideOf(below)];
    }
    const rows = Array.from({ length: LEAF_SIDE }, (_, y) =>
      nodes.reduce((all, leaf) => all | rowOf(leaf, y), 0),
    );
    return depth + BigInt(edge.depthIn(rows));
  });
  const half = sideOf(level - 1);
  return {
    x: left - half,
    y: top - half,
    width: 2n * half - left - right,
    height: 2n * half - top - bottom,
  };
}
