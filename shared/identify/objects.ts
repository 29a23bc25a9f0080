// Takes a colony apart into still lifes, oscillators and spaceships that do not touch one another.
import type { Box, Cell, Side } from '../life/board.ts';
import { makeApgcode } from '../patterns/apgcode.ts';
import { boxOf } from '../patterns/shape.ts';
import {
  cellAt,
  cellsIn,
  type Colony,
  differenceOf,
  moveBetween,
  NEIGHBOURS,
  offsetOf,
  type Stepper,
} from './colony.ts';

export interface LifeObject {
  /** One for each generation of its period, from `generation` on. */
  readonly phases: readonly Colony[];
  readonly generation: number;
  /** How far it moves in a period. */
  readonly move: Cell;
}

/** So many objects of one kind and colour. */
export interface Count {
  readonly apgcode: string;
  readonly side: Side | 'both';
  readonly count: number;
}

export function isMoving({ move: [dx, dy] }: LifeObject): boolean {
  return dx !== 0 || dy !== 0;
}

function unionOf(colonies: Iterable<Colony>): Colony {
  return new Map([...colonies].flatMap((colony) => [...colony]));
}

/** The groups of cells that touch, if only by a corner. */
function islandsOf(colony: Colony): Colony[] {
  const left = new Map(colony);
  const islands = [];
  for (const first of left) {
    const island = new Map([first]);
    // A map's iterator also visits the entries that are added meanwhile.
    for (const key of island.keys()) {
      left.delete(key);
      for (const offset of NEIGHBOURS) {
        const side = left.get(key + offset);
        if (side) island.set(key + offset, side);
      }
    }
    islands.push(island);
  }
  return islands;
}

/** Steps each part by itself. Where that gives another result than the whole does, the parts around are joined first. */
function stepParts(start: readonly Colony[], stepper: Stepper): Colony[] {
  const whole = stepper.step(unionOf(start));
  const parts = new Map(start.map((part) => [part, stepper.step(part)]));
  for (;;) {
    const apart = unionOf(parts.values());
    const faults = [...differenceOf(whole, apart).keys(), ...differenceOf(apart, whole).keys()];
    if (faults.length === 0) return [...parts.values()].filter(({ size }) => size > 0);
    for (const fault of faults) {
      const near = [...parts.keys()].filter(
        (part) => part.has(fault) || NEIGHBOURS.some((offset) => part.has(fault + offset)),
      );
      stepper.work += parts.size;
      if (near.length === 1) continue;
      for (const part of near) parts.delete(part);
      const joined = unionOf(near);
      parts.set(joined, stepper.step(joined));
    }
  }
}

/**
 * The objects of a colony, if for `span` generations they leave one another alone, and each repeats
 * within twice that. It gives null otherwise, and if the coin plays a part.
 */
export function* objectsOf(
  colony: Colony,
  generation: number,
  span: number,
  stepper: Stepper,
): Generator<void, LifeObject[] | null> {
  const { flips } = stepper;
  let parts = islandsOf(colony);
  for (let step = 0; step < span; step++) {
    parts = stepParts(parts, stepper);
    if (stepper.flips > flips) return null;
    yield;
  }
  const objects = [];
  for (const part of parts) {
    const phases = [part];
    for (;;) {
      const next = stepper.step(phases[phases.length - 1]);
      const move = moveBetween(part, next);
      if (move) {
        objects.push({ phases, generation: generation + span, move });
        break;
      }
      if (phases.push(next) > 2 * span || next.size === 0) return null;
      yield;
    }
  }
  return stepper.flips > flips ? null : objects;
}

/** Whether a colony is just these objects, as they would be at a generation, which may be before their own. */
export function consistsOf(colony: Colony, objects: readonly LifeObject[], at: number): boolean {
  let cells = 0;
  for (const { phases, generation, move } of objects) {
    const periods = Math.floor((at - generation) / phases.length);
    const phase = phases[at - generation - periods * phases.length];
    const offset = periods * offsetOf(move);
    for (const [key, side] of phase) if (colony.get(key + offset) !== side) return false;
    cells += phase.size;
  }
  return cells === colony.size;
}

/** The box of all an object's phases, and its speed in squares a generation. */
interface Course {
  readonly box: Box;
  readonly speed: Cell;
}

export function courseOf({ phases, move }: Pick<LifeObject, 'phases' | 'move'>): Course {
  return {
    box: boxOf(phases.flatMap((phase) => [...phase.keys()].map(cellAt))),
    speed: [move[0] / phases.length, move[1] / phases.length],
  };
}

/** Cells that are further apart than this cannot affect each other. */
const CLEARANCE = 2;

/** Whether two objects that move differently may ever touch. */
export function mayMeet(a: Course, b: Course): boolean {
  if (a.speed[0] === b.speed[0] && a.speed[1] === b.speed[1]) return false;
  let [from, to] = [0, Infinity];
  for (const [axis, at, size] of [
    [0, 'x', 'width'],
    [1, 'y', 'height'],
  ] as const) {
    // Along this axis they are near while a has moved, relative to b, by an amount between these.
    const least = b.box[at] - (a.box[at] + a.box[size]) - CLEARANCE;
    const most = b.box[at] + b.box[size] - a.box[at] + CLEARANCE;
    const speed = a.speed[axis] - b.speed[axis];
    if (speed === 0 && (least > 0 || most < 0)) return false;
    if (speed === 0) continue;
    from = Math.max(from, Math.min(least / speed, most / speed));
    to = Math.min(to, Math.max(least / speed, most / speed));
  }
  return from <= to;
}

export function mayCollide(objects: readonly LifeObject[]): boolean {
  const courses = objects.map(courseOf);
  return courses.some(
    (ship, at) => isMoving(objects[at]) && courses.some((other) => mayMeet(ship, other)),
  );
}

export function apgcodeOf(object: Pick<LifeObject, 'phases' | 'move'>): string {
  const { phases, move } = object;
  const still = phases.length === 1 ? `xs${phases[0].size}` : `xp${phases.length}`;
  return makeApgcode(move.some(Boolean) ? `xq${phases.length}` : still, phases.map(cellsIn));
}

/** Counts `objects`, less any that are `taken` away. The commonest come first. */
export function censusOf(
  objects: readonly LifeObject[],
  taken: readonly LifeObject[] = [],
): Count[] {
  const counts = new Map<string, Count>();
  for (const object of [...objects, ...taken]) {
    const sides = new Set(object.phases[0].values());
    const kind = {
      apgcode: apgcodeOf(object),
      side: sides.size > 1 ? ('both' as const) : [...sides][0],
    };
    const key = `${kind.apgcode} ${kind.side}`;
    counts.set(key, {
      ...kind,
      count: (counts.get(key)?.count ?? 0) + (taken.includes(object) ? -1 : 1),
    });
  }
  return [...counts.values()].filter(({ count }) => count !== 0).sort((a, b) => b.count - a.count);
}
