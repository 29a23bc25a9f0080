import { otherSide } from '../life/board.ts';
import type { Turn } from '../match/placement.ts';
import { type Pieces, Playouts } from '../match/playouts.ts';
import { lastGeneration } from '../match/settings.ts';

/** A live cell's worth falls linearly to zero over this many last generations of the match. */
const FADE_GENERATIONS = 60;

/**
 * Setting up a playout is charged as this many generations, plus some work for each cell placed.
 */
const SETUP_GENERATIONS = 6;
const WORK_PER_CELL = 8;

/** Plays drafts out with the real engine, and counts the work that took. */
export class Evaluator {
  /** One unit is one word of the board stepped once. */
  work = 0;
  private readonly playouts: Playouts;

  /** `liveCellPoints` is what a live cell adds to the score until the match nears its end. */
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
      (steps + SETUP_GENERATIONS) * position.board.blue.length + playouts.placed * WORK_PER_CELL;

    const { score, live } = playouts;
    return (
      score[side] -
      score[rival] +
      this.liveCellPoints *
        Math.min(1, (remaining - steps) / FADE_GENERATIONS) *
        (live[side] - live[rival])
    );
  }
}
