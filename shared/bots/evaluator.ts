import { otherSide } from '../life/board.ts';
import type { Turn } from '../match/placement.ts';
import { type Pieces, Playouts } from '../match/playouts.ts';
import { lastGeneration } from '../match/settings.ts';

/** With fewer generations than this left after a playout, its live cells count for less. */
const LONG_RUN = 60;

/** What setting up a playout costs, in generations of the whole board, and for each cell placed. */
const SETUP_GENERATIONS = 6;
const WORK_A_CELL = 8;

/** Plays drafts out with the real engine, and counts the work that took. */
export class Evaluator {
  /** One unit is one word of the board stepped once. */
  work = 0;
  private readonly playouts: Playouts;

  /** `liveCellPoints` is what a live cell is worth, in points, while the match has long to run. */
  constructor(
    private readonly turn: Turn,
    private readonly liveCellPoints = 3,
  ) {
    this.playouts = new Playouts(turn.settings, turn.position);
  }

  /** How far ahead the turn's side is, `horizon` generations after both drafts are revealed. */
  lead(own: Pieces, enemy: Pieces, horizon: number, seed: number): number {
    const { playouts } = this;
    const { settings, side, position } = this.turn;
    const rival = otherSide(side);
    const remaining = lastGeneration(settings) - position.generation;
    const steps = Math.min(horizon, remaining);
    if (side === 'blue') playouts.run(own, enemy, steps, seed);
    else playouts.run(enemy, own, steps, seed);
    this.work +=
      (steps + SETUP_GENERATIONS) * position.board.blue.length + playouts.placed * WORK_A_CELL;

    const { score, live } = playouts;
    return (
      score[side] -
      score[rival] +
      this.liveCellPoints * Math.min(1, (remaining - steps) / LONG_RUN) * (live[side] - live[rival])
    );
  }
}
