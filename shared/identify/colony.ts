// Some thousands of cells, in one colour or two, on a plane with no edge. It is slower than the
// kernels, but it can be taken apart, and it runs P2life without a grid.
import { type BySide, bySide, type Cell, type Side, SIDES } from '../life/board.ts';
import { coinFavoursBlue } from '../life/random.ts';
import type { Rule } from '../life/rule.ts';

/** The side of each live cell, by its square's key. */
export type Colony = ReadonlyMap<number, Side>;

/** A key is 15 bits of y above 15 of x, so that it is a small integer, and moving a cell is adding to it. */
const ROW = 1 << 15;

/** Coordinates must stay nearer to 0 than this. */
export const REACH = ROW / 2 - 1024;

const ORIGIN = (ROW / 2) * (ROW + 1);

export const NEIGHBOURS = [-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1];

/** What to add to a key to move it so far. */
export function offsetOf([dx, dy]: Cell): number {
  return dy * ROW + dx;
}

export function cellAt(key: number): Cell {
  return [(key % ROW) - ROW / 2, Math.floor(key / ROW) - ROW / 2];
}

export function colonyOf(cells: Partial<BySide<readonly Cell[]>>): Colony {
  const colony = new Map<number, Side>();
  for (const side of SIDES)
    for (const cell of cells[side] ?? []) colony.set(ORIGIN + offsetOf(cell), side);
  return colony;
}

export function cellsIn(colony: Colony): BySide<Cell[]> {
  const cells = bySide((): Cell[] => []);
  for (const [key, side] of colony) cells[side].push(cellAt(key));
  return cells;
}

export function isInReach(colony: Colony): boolean {
  return [...colony.keys()].every((key) => cellAt(key).every((index) => Math.abs(index) < REACH));
}

/** The cells of one colony that the other does not have in the same colour. */
export function differenceOf(colony: Colony, other: Colony): Colony {
  return new Map([...colony].filter(([key, side]) => other.get(key) !== side));
}

function firstKey(colony: Colony): number {
  let first = Infinity;
  for (const key of colony.keys()) first = Math.min(first, key);
  return first;
}

/** How far `from` must move to become `to`; null if no move would do. */
export function moveBetween(from: Colony, to: Colony): Cell | null {
  if (from.size !== to.size || from.size === 0) return null;
  const offset = firstKey(to) - firstKey(from);
  for (const [key, side] of from) if (to.get(key + offset) !== side) return null;
  return cellAt(ORIGIN + offset);
}

/** A square's tally has its blue neighbours in the low four bits, its orange ones in the next four, and then its own cell. */
const NEIGHBOUR = { blue: 1, orange: 16 };
const OWN = { blue: 256, orange: 512 };

/** Steps colonies by one rule, and keeps count of what that took. */
export class Stepper {
  /** How many cells have been stepped. */
  work = 0;
  /** How often P2life's coin has decided a birth. */
  flips = 0;

  constructor(
    readonly rule: Rule,
    private readonly seed = 0,
  ) {}

  /** `generation` is the one being born, which only the coin needs. */
  step(colony: Colony, generation = 0): Colony {
    const tallies = new Map<number, number>();
    for (const [key, side] of colony) {
      tallies.set(key, (tallies.get(key) ?? 0) + OWN[side]);
      const one = NEIGHBOUR[side];
      for (const offset of NEIGHBOURS)
        tallies.set(key + offset, (tallies.get(key + offset) ?? 0) + one);
    }
    const next = new Map<number, Side>();
    tallies.forEach((tally, key) => {
      const side = this.fateOf(tally, key, generation);
      if (side) next.set(key, side);
    });
    this.work += colony.size;
    return next;
  }

  private fateOf(tally: number, key: number, generation: number): Side | null {
    const { rule } = this;
    const blue = tally & 15;
    const orange = (tally >> 4) & 15;
    if (rule.kind === 'life')
      return ((tally >= OWN.blue ? rule.survival : rule.birth) >> blue) & 1 ? 'blue' : null;
    if (tally >= OWN.blue) {
      const isBlue = tally < OWN.orange;
      const friends = isBlue ? blue : orange;
      const lead = isBlue ? blue - orange : orange - blue;
      return friends >= 2 && lead >= 1 && lead <= 3 ? (isBlue ? 'blue' : 'orange') : null;
    }
    if (blue !== 3 || orange !== 3) return blue === 3 ? 'blue' : orange === 3 ? 'orange' : null;
    this.flips++;
    return coinFavoursBlue(this.seed, generation, ...cellAt(key)) ? 'blue' : 'orange';
  }
}
