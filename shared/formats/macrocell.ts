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
import { EMPTY_PLANE, type Plane, planeOf } from '../plane/plane.ts';
import { type Line, LineRefusal, linesOf, quoted } from './lines.ts';
import { noteLines } from './notes.ts';
import type { Pattern } from './pattern.ts';
import { cellsOfPlane, cornerOf, placedPlane } from './planes.ts';
import { withPreamble } from './preamble.ts';
import { makeRule } from './rules.ts';
import { TextBuilder } from './text-builder.ts';

/** The file's smallest squares are 8×8, and four of them make one of the plane's leaves. */
const TILE_LEVEL = 3;
const TILE_SIDE = 8;

/**
 * Golly's y axis points up internally, so the centre of a file's root lies one row lower than ours.
 */
const ROOT_Y_OFFSET = 1n;

/** A line of the file: the rows of a square that is smaller than a leaf, or else a node. */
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

/** A square of level 1 has four states in place of four nodes. */
function readStates(states: readonly number[], hasHistory: boolean, line: number): Entry {
  const state = states.find((each) => each > 1 && !hasHistory);
  if (state) throw new LineRefusal(line, { key: 'state-unsupported', state });
  const [nw, ne, sw, se] = states.map((each) => each & 1);
  return { level: 1, rows: [nw | (ne << 1), sw | (se << 1)], node: 0 };
}

/** The rows of a square of some side, from those of its quarters. */
function joinedRows(quarters: readonly (Entry | undefined)[], side: number): number[] {
  const half = side / 2;
  const rowIn = (quarter: number, y: number): number => quarters.at(quarter)?.rows[y % half] ?? 0;
  return Array.from({ length: side }, (_, y) => {
    const west = y < half ? 0 : 2;
    return rowIn(west, y) | (rowIn(west + 1, y) << half);
  });
}

function leafOfTiles(tiles: readonly (Entry | undefined)[]): Node {
  const rows = joinedRows(tiles, 2 * TILE_SIDE);
  return leafOf((y) => rows[y]);
}

function readBranch({ text, number }: Line, entries: readonly Entry[], hasHistory: boolean): Entry {
  if (!/^\d+(\s+\d+){4}$/.test(text))
    throw new LineRefusal(number, { key: 'not-a-node', text: quoted(text) });
  const [level, ...indexes] = text.split(/\s+/).map(Number);
  if (level < 1 || level > HIGHEST_LEVEL)
    throw new LineRefusal(number, { key: 'level-unsupported', level, max: HIGHEST_LEVEL });
  if (level === 1) return readStates(indexes, hasHistory, number);
  const quarters = indexes.map((index) => {
    if (index === 0) return undefined;
    if (entries.at(index - 1)?.level === level - 1) return entries[index - 1];
    throw new LineRefusal(number, { key: 'node-not-earlier', node: index, level: level - 1 });
  });
  if (level < LEAF_LEVEL) return { level, rows: joinedRows(quarters, 2 ** level), node: 0 };
  const node =
    level === LEAF_LEVEL
      ? leafOfTiles(quarters)
      : join(quarters.map((quarter) => quarter?.node ?? 0));
  return { level, rows: [], node };
}

/** The root is centred on the origin. Nothing is expanded, as a tiny file can hold trillions of cells. */
export function parseNodes(text: string, hasHistory = false): Plane {
  const entries: Entry[] = [];
  for (const line of linesOf(text)) {
    if (!/^(#|\[M2\])/.test(line.text))
      entries.push(/^\d/.test(line.text) ? readBranch(line, entries, hasHistory) : readTile(line));
  }
  const root = entries.at(-1);
  if (!root) return EMPTY_PLANE;
  if (root.level > LEAF_LEVEL) return planeOf(root.node, root.level);
  const leaf = root.level === LEAF_LEVEL ? root.node : leafOfTiles([root]);
  const corner = -(1n << BigInt(root.level - 1));
  return moved(planeOf(join([0, 0, 0, leaf]), LEAF_LEVEL + 1), [corner, corner]);
}

export function parseMacrocell(text: string): Pattern {
  return withPreamble(text, ({ history }) => {
    const plane = parseNodes(text, history);
    const [x, y] = cornerOf(plane);
    return { ...cellsOfPlane(plane), corner: [x, y + ROOT_Y_OFFSET] };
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
  const { grid, rule, generation, position = [0n, 0n] } = pattern;
  const [x, y] = grid
    ? [grid.at[0] - (grid.width >> 1), grid.at[1] - (grid.height >> 1)].map(BigInt)
    : position;
  return makeNodes(placedPlane(pattern, [x, y - ROOT_Y_OFFSET]), [
    '[M2] (P2life)',
    `#R ${makeRule(rule, grid)}`,
    ...(generation ? [`#G ${generation}`] : []),
    ...noteLines(pattern, ['#N ', '#O ', '#C ']),
  ]);
}
