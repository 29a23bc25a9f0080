import { type Cell, cellsOf } from '../life/board.ts';
import { pick, type Random, randomBelow } from '../life/random.ts';
import { isLegal, type Turn } from '../match/placement.ts';
import { homeZone } from '../match/settings.ts';
import { centredOn, orientations, shifted } from '../patterns/shape.ts';
import { STAMPS } from '../patterns/stamps.ts';

/** A draft, as the pieces that a search moves about: stamps, clumps and single cells. */
export type Plan = readonly (readonly Cell[])[];

/**
 * After this many misses in a row, stamps give way to single cells; after twice as many, the plan
 * is left short.
 */
const TRIES = 12;

/** These stamps win too little territory for the cells that they cost. */
const WEAK_STAMPS = ['Block', 'Glider', 'Heavy ship', 'Thunderbird'];
const SHAPES = STAMPS.filter(({ name }) => !WEAK_STAMPS.includes(name)).flatMap(({ cells }) =>
  orientations(cells).map((shape) => centredOn(shape, [0, 0])),
);

/** Generates random legal plans for one turn, and variations of them. */
export class Planner {
  private readonly squares: readonly Cell[];
  /** Holds 1 for each square of the plan being built, and is all zeros between plans. */
  private readonly taken: Uint8Array;

  constructor(
    private readonly turn: Turn,
    private readonly random: Random,
  ) {
    this.squares = cellsOf(turn.legal, turn.side);
    this.taken = new Uint8Array(turn.settings.width * turn.settings.height);
  }

  fresh(): Plan {
    return this.completed([]);
  }

  /** A plan that repeats one shape down the edge of the home zone that faces the enemy. */
  wall(): Plan {
    const { random, turn } = this;
    const shape = pick(random, SHAPES);
    const { x, width, height } = homeZone(turn.settings, turn.side);
    const back = 1 + randomBelow(random, 3);
    const column = turn.side === 'blue' ? width - 1 - back : x + back;
    const count = Math.floor(turn.budget / shape.length) - randomBelow(random, 2);
    return this.completed(
      Array.from({ length: count }, (_, at) =>
        shifted(shape, column, Math.floor(((at + 0.5) * height) / count)),
      ),
    );
  }

  /** The plan with one piece nudged, or one or two replaced. */
  varied(plan: Plan): Plan {
    if (plan.length === 0) return this.fresh();
    const { random } = this;
    const chosen = pick(random, plan);
    const rest = plan.filter((piece) => piece !== chosen);
    const roll = random();
    if (roll < 0.4)
      return this.completed([
        ...rest,
        shifted(chosen, randomBelow(random, 5) - 2, randomBelow(random, 5) - 2),
      ]);
    const second = roll < 0.6 ? pick(random, plan) : null;
    return this.completed(rest.filter((piece) => piece !== second));
  }

  /** Keeps those of the pieces that fit, and spends the rest of the budget. */
  private completed(pieces: Plan): Plan {
    const { turn, taken, squares } = this;
    const { width } = turn.settings;
    const plan: (readonly Cell[])[] = [];
    let left = turn.budget;
    const add = (piece: readonly Cell[]): boolean => {
      if (
        piece.length > left ||
        !piece.every((cell) => isLegal(turn, cell) && !taken[cell[1] * width + cell[0]])
      )
        return false;
      for (const [x, y] of piece) taken[y * width + x] = 1;
      left -= piece.length;
      plan.push(piece);
      return true;
    };

    pieces.forEach(add);
    for (let misses = 0; left > 0 && misses < TRIES * 2 && squares.length > 0;) {
      const piece = left >= 5 && misses < TRIES ? this.stamp() : this.singleCell(plan);
      misses = add(piece) ? 0 : misses + 1;
    }
    for (const piece of plan) for (const [x, y] of piece) taken[y * width + x] = 0;
    return plan;
  }

  private stamp(): Cell[] {
    return shifted(pick(this.random, SHAPES), ...pick(this.random, this.squares));
  }

  /**
   * Picks one cell. A lone cell dies at once, so it goes next to the plan's other cells, or on any
   * legal square in the hope of touching cells on the board.
   */
  private singleCell(plan: Plan): Cell[] {
    const { random, squares, turn } = this;
    const nearPlan = plan.length > 0 && (turn.round === 1 || random() < 0.3);
    if (!nearPlan) return [pick(random, squares)];
    const [x, y] = pick(random, pick(random, plan));
    return [[x + randomBelow(random, 3) - 1, y + randomBelow(random, 3) - 1]];
  }
}
