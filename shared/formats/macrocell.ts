import { moved } from '../plane/editing.ts';
import {
  HIGHEST_LEVEL,
  join,
  LEAF_LEVEL,
  leafOf,
  type Node,
  quartersOf,
  rowOf,
} from '../plane/nodes.ts';
import { boundsOf, EMPTY_PLANE, type Plane, planeOf } from '../plane/plane.ts';
import { type Line, LineRefusal, linesOf, quoted } from './lines.ts';
import { noteLines } from './notes.ts';
import type { Pattern } from './pattern.ts';
import { cellsOfPlane, planeOfPattern } from './planes.ts';
import { withPreamble } from './preamble.ts';
import { makeRule } from './rules.ts';
import { TextBuilder } from './text-builder.ts';

/** The file's smallest squares are 8×8, and four of them make one of the plane's leaves. */
const TILE_LEVEL = 3;
const TILE_SIDE = 8;

/**
 * Golly's y axis points up internally, so the centre of a file's root lies one row lower than ours.
 */
const ROOT_Y_OFFSET = 1;

/** A line of the file: a tile's rows, or else a node. */
interface Entry {
  readonly level: number;
  readonly rows: readonly number[];
  readonly node: Node;
}

function readTile({ text, number }: Line): Entry {
  const marks = text.replace(/\$$/, '').split('$', TILE_SIDE + 1);
  if (marks.length > TILE_SIDE || marks.some((row) => !/^[.*]{0,8}$/.test(row))) {
    throw new LineRefusal(number, { key: 'not-a-leaf', text: quoted(text) });
  }
  const rows = marks.map((row) => {
    let bits = 0;
    for (let x = row.indexOf('*'); x >= 0; x = row.indexOf('*', x + 1)) bits |= 1 << x;
    return bits;
  });
  return { level: TILE_LEVEL, rows, node: 0 };
}

function leafOfTiles(tiles: readonly (Entry | undefined)[]): Node {
  const rowIn = (tile: number, y: number): number => tiles.at(tile)?.rows[y % TILE_SIDE] ?? 0;
  return leafOf((y) => {
    const west = y < TILE_SIDE ? 0 : 2;
    return rowIn(west, y) | (rowIn(west + 1, y) << TILE_SIDE);
  });
}

function readBranch({ text, number }: Line, entries: readonly Entry[]): Entry {
  if (!/^\d+(\s+\d+){4}$/.test(text))
    throw new LineRefusal(number, { key: 'not-a-node', text: quoted(text) });
  const [level, ...indexes] = text.split(/\s+/).map(Number);
  if (level < LEAF_LEVEL || level > HIGHEST_LEVEL) {
    throw new LineRefusal(number, {
      key: 'level-unsupported',
      level,
      min: LEAF_LEVEL,
      max: HIGHEST_LEVEL,
    });
  }
  const quarters = indexes.map((index) => {
    if (index === 0) return undefined;
    if (entries.at(index - 1)?.level === level - 1) return entries[index - 1];
    throw new LineRefusal(number, { key: 'node-not-earlier', node: index, level: level - 1 });
  });
  const node =
    level === LEAF_LEVEL
      ? leafOfTiles(quarters)
      : join(quarters.map((quarter) => quarter?.node ?? 0));
  return { level, rows: [], node };
}

/** The root is centred on the origin. Nothing is expanded, as a tiny file can hold trillions of cells. */
export function parseNodes(text: string): Plane {
  const entries: Entry[] = [];
  for (const line of linesOf(text)) {
    if (!/^(#|\[M2\])/.test(line.text))
      entries.push(/^\d/.test(line.text) ? readBranch(line, entries) : readTile(line));
  }
  const root = entries.at(-1);
  if (!root) return EMPTY_PLANE;
  if (root.level > LEAF_LEVEL) return planeOf(root.node, root.level);
  const leaf = root.level === LEAF_LEVEL ? root.node : leafOfTiles([root]);
  const corner = -(1n << BigInt(root.level - 1));
  return moved(planeOf(join([0, 0, 0, leaf]), LEAF_LEVEL + 1), [corner, corner]);
}

export function parseMacrocell(text: string): Pattern {
  return withPreamble(text, () => {
    const plane = parseNodes(text);
    const { x, y } = boundsOf(plane) ?? { x: 0n, y: 0n };
    return { ...cellsOfPlane(plane), position: [Number(x), Number(y) + ROOT_Y_OFFSET] };
  });
}

export function makeNodes(plane: Plane, preamble: readonly string[] = []): string {
  const output = new TextBuilder(preamble);
  const numbers = new Map<Node | string, number>();
  const numberOf = (key: Node | string, lineOf: () => string): number => {
    if (!key) return 0;
    const known = numbers.get(key);
    if (known !== undefined) return known;
    output.add(`${lineOf()}\n`);
    return numbers.set(key, numbers.size + 1).size;
  };
  const tile = (leaf: Node, quadrant: number): number => {
    let line = '';
    for (let y = 0; y < TILE_SIDE; y++, line += '$') {
      const row =
        (rowOf(leaf, y + (quadrant >> 1) * TILE_SIDE) >> ((quadrant & 1) * TILE_SIDE)) & 0xff;
      for (let rest = row; rest !== 0; rest >>= 1) line += rest & 1 ? '*' : '.';
    }
    const trimmed = line.includes('*') ? line.replace(/\$+$/, '$') : '';
    return numberOf(trimmed, () => trimmed);
  };
  const write = (node: Node, level: number): number =>
    numberOf(node, () => {
      const parts = quartersOf(node).map((part, quadrant) =>
        level === LEAF_LEVEL ? tile(node, quadrant) : write(part, level - 1),
      );
      return [level, ...parts].join(' ');
    });
  write(plane.root, plane.level);
  return output.finish();
}

export function makeMacrocell(pattern: Pattern): string {
  const { grid, rule } = pattern;
  const [dx, dy] = grid
    ? [grid.at[0] - (grid.width >> 1), grid.at[1] - (grid.height >> 1) - ROOT_Y_OFFSET]
    : [0, 0];
  return makeNodes(moved(planeOfPattern(pattern), [BigInt(dx), BigInt(dy)]), [
    '[M2] (P2life)',
    `#R ${makeRule(rule, grid)}`,
    ...noteLines(pattern, ['#N ', '#O ', '#C ']),
  ]);
}
