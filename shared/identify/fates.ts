// Whether a run has settled, or is a gun. Its populations suggest which, and its cells then confirm that.
import { cellAt, type Colony, differenceOf, type Stepper } from './colony.ts';
import {
  censusOf,
  consistsOf,
  type Count,
  courseOf,
  isMoving,
  type LifeObject,
  mayCollide,
  mayMeet,
  objectsOf,
} from './objects.ts';

/** A rhythm counts once it has held for three periods, this many generations, and an eighth of the run. */
const SHORTEST_RHYTHM = 100;

/** A gun's period can be a multiple of its population's, as when it fires each way in turn. */
const MOST_MULTIPLES = 8;

/** Long enough to tell apart the spaceships that a gun has fired, and to see each repeat. */
const SHIP_SPAN = 16;

/** From generation `since` on, the population grows by `growth` in each `period`. */
export interface Rhythm {
  readonly period: number;
  readonly growth: number;
  readonly since: number;
}

export interface Snapshot {
  readonly generation: number;
  readonly colony: Colony;
}

export function rhythmOf(populations: readonly number[]): Rhythm | null {
  const last = populations.length - 1;
  for (let period = 1; 3 * period <= last; period++) {
    const growth = populations[last] - populations[last - period];
    let since = last - period;
    while (since > 0 && populations[since - 1 + period] - populations[since - 1] === growth)
      since--;
    if (growth >= 0 && last - since >= Math.max(3 * period, SHORTEST_RHYTHM, last / 8))
      return { period, growth, since };
  }
  return null;
}

function* runFor(
  { generation, colony }: Snapshot,
  steps: number,
  stepper: Stepper,
): Generator<void, Snapshot> {
  for (let step = 1; step <= steps; step++)
    yield void (colony = stepper.step(colony, generation + step));
  return { generation: generation + steps, colony };
}

/** The objects into which the run has settled, and from when. Null if they still act on each other, or will. */
export function* settlingOf(
  snapshots: readonly Snapshot[],
  { period, since }: Rhythm,
  stepper: Stepper,
): Generator<void, { lifespan: number; objects: LifeObject[] } | null> {
  const last = snapshots[snapshots.length - 1];
  // Blinkers and gliders repeat without changing their population. A rhythm that has held for most
  // of the run is watched for as long again, since a gun and its eater may be far apart.
  const held = last.generation - since;
  const span = Math.max(16, 4 * period, held > since ? held : 0);
  const objects = yield* objectsOf(last.colony, last.generation, span, stepper);
  if (!objects || mayCollide(objects)) return null;
  const before = snapshots.findLast(({ generation }) => generation <= since) ?? snapshots[0];
  let moment = yield* runFor(before, Math.max(0, since - before.generation), stepper);
  while (!consistsOf(moment.colony, objects, moment.generation)) {
    if (moment.generation >= last.generation) return null;
    moment = yield* runFor(moment, 1, stepper);
  }
  return { lifespan: moment.generation, objects };
}

/** The spaceships that make up a colony; null if there is anything else in it. */
function* shipsOf(colony: Colony, stepper: Stepper): Generator<void, LifeObject[] | null> {
  const objects = yield* objectsOf(colony, 0, SHIP_SPAN, stepper);
  return objects?.every(isMoving) && objects.length > 0 === colony.size > 0 ? objects : null;
}

/**
 * After one period a gun is as it was, and each spaceship has taken the place of the one ahead. So
 * the two differ only by the leading spaceships, and nothing may lie in their way.
 */
export function* gunOf(
  start: Snapshot,
  { period }: Rhythm,
  stepper: Stepper,
): Generator<void, { gunPeriod: number; fires: Count[] } | null> {
  const { flips } = stepper;
  let later = start;
  for (let multiple = 1; multiple <= MOST_MULTIPLES; multiple++) {
    later = yield* runFor(later, period, stepper);
    const added = differenceOf(later.colony, start.colony);
    const gone = yield* shipsOf(differenceOf(start.colony, later.colony), stepper);
    const leaders = gone && (yield* shipsOf(added, stepper));
    if (!leaders || stepper.flips > flips) continue;
    const obstacles = [...differenceOf(later.colony, added).keys()].map((key) => {
      const [x, y] = cellAt(key);
      return { box: { x, y, width: 1, height: 1 }, speed: [0, 0] as const };
    });
    const isBlocked = leaders
      .map(courseOf)
      .some((ship) => obstacles.some((cell) => mayMeet(ship, cell)));
    const fires = censusOf(leaders, gone);
    if (isBlocked || mayCollide(leaders) || fires.some(({ count }) => count < 0)) return null;
    return { gunPeriod: multiple * period, fires };
  }
  return null;
}
