// The two ways in which a pattern is run for identifying it: one colour by HashLife, and two as a colony.
import { type BySide, bySide, type Cell } from '../life/board.ts';
import { LIFE, type LifeRule, type Rule } from '../life/rule.ts';
import { advance } from '../plane/advance.ts';
import { forEachPlaneRun } from '../plane/boards.ts';
import { moved } from '../plane/editing.ts';
import { boundsOf, type Plane, type PlanePoint, populationOf, samePlane } from '../plane/plane.ts';
import { PlaneRefusal } from '../plane/refusal.ts';
import { type Colony, colonyOf, isInReach, moveBetween, REACH, Stepper } from './colony.ts';

/** A larger pattern is not taken apart. */
const MOST_CELLS = 100_000;

/** Computing a node of HashLife takes about as long as stepping this many cells of a colony. */
const CELLS_PER_NODE = 2;

/** What is to be identified. The caller must keep its planes from being collected; see `resetPlanes`. */
export interface Subject {
  readonly cells: BySide<Plane>;
  readonly rule: Rule;
  /** The seed of P2life's coin. */
  readonly seed?: number;
}

export interface Run {
  /** It steps any colony by the run's rule, and counts the run's own work too. */
  readonly stepper: Stepper;
  readonly population: number;
  /** Whether the coin has decided a birth so far. */
  readonly usedCoin: boolean;
  /** It yields often, even within one generation. */
  step(): Generator<void, void>;
  /** How far the start has moved, if the present is that again; otherwise null. */
  moveFromStart(): Cell | null;
  /** Null if the present is too large or too wide to be one. */
  colony(): Colony | null;
}

function cellsOfPlane(plane: Plane, [left, top]: PlanePoint): Cell[] | null {
  const { x, y, width, height } = boundsOf(plane) ?? { x: left, y: top, width: 0n, height: 0n };
  const edges = [x - left, y - top, x + width - left, y + height - top];
  if (populationOf(plane) > MOST_CELLS || edges.some((edge) => Math.abs(Number(edge)) >= REACH))
    return null;
  const cells: Cell[] = [];
  forEachPlaneRun(plane, [left, top], (first, row, length) => {
    for (let step = 0; step < length; step++) cells.push([first + step, row]);
  });
  return cells;
}

class OneColourRun implements Run {
  readonly stepper: Stepper;
  readonly usedCoin = false;
  population: number;
  private plane: Plane;
  private readonly first;

  constructor(
    private readonly start: Plane,
    private readonly rule: LifeRule,
  ) {
    this.stepper = new Stepper(rule);
    this.plane = start;
    this.population = Number(populationOf(start));
    this.first = {
      population: this.population,
      x: 0n,
      y: 0n,
      width: 0n,
      height: 0n,
      ...boundsOf(start),
    };
  }

  *step(): Generator<void, void> {
    const before = this.stepper.work;
    for (const { plane, work } of advance(this.plane, this.rule, 1n)) {
      this.plane = plane;
      this.stepper.work = before + work * CELLS_PER_NODE;
      yield;
    }
    this.population = Number(populationOf(this.plane));
  }

  moveFromStart(): Cell | null {
    const { first, plane } = this;
    const bounds = this.population === first.population ? boundsOf(plane) : null;
    if (bounds?.width !== first.width || bounds.height !== first.height) return null;
    const by = [bounds.x - first.x, bounds.y - first.y] as const;
    return samePlane(moved(this.start, by), plane) ? [Number(by[0]), Number(by[1])] : null;
  }

  colony(): Colony | null {
    const { x, y, width, height } = this.first;
    const blue = cellsOfPlane(this.plane, [x + width / 2n, y + height / 2n]);
    return blue && colonyOf({ blue });
  }
}

class TwoColourRun implements Run {
  usedCoin = false;
  private present: Colony;
  private generation = 0;

  constructor(
    private readonly start: Colony,
    readonly stepper: Stepper,
  ) {
    this.present = start;
  }

  get population(): number {
    return this.present.size;
  }

  *step(): Generator<void, void> {
    const { flips } = this.stepper;
    this.present = this.stepper.step(this.present, ++this.generation);
    this.usedCoin ||= this.stepper.flips > flips;
    if (this.generation % 256 === 0 && !isInReach(this.present))
      throw new PlaneRefusal('busy', { key: 'two-colours-too-large', cells: MOST_CELLS });
    yield;
  }

  /** A return that the coin had a part in need not come again. */
  moveFromStart(): Cell | null {
    return this.usedCoin ? null : moveBetween(this.start, this.present);
  }

  colony(): Colony | null {
    return this.present;
  }
}

export function runOf({ cells, rule, seed }: Subject): Run {
  if (rule.kind === 'life') return new OneColourRun(cells.blue, rule);
  // With one side alone, P2life is Life.
  if (cells.blue.root === 0 || cells.orange.root === 0)
    return new OneColourRun(cells.blue.root === 0 ? cells.orange : cells.blue, LIFE);
  // The coin goes by a square's coordinates, so these stay as they are.
  const { blue, orange } = bySide((side) => cellsOfPlane(cells[side], [0n, 0n]));
  if (!blue || !orange)
    throw new PlaneRefusal('invalid', { key: 'two-colours-too-large', cells: MOST_CELLS });
  return new TwoColourRun(colonyOf({ blue, orange }), new Stepper(rule, seed));
}
