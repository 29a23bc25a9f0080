// The moves that a person could find: one stamp, turned any way and put down anywhere legal.
import { type Cell, cellsOf } from '../life/board.ts';
import { pick, type Random } from '../life/random.ts';
import { isLegal, type Turn } from '../match/placement.ts';
import { centredOn, orientations, shifted } from '../patterns/shape.ts';
import type { Stamp } from '../patterns/stamps.ts';

/** Sampling gives up after this many tries for each move, since a crowded board may have no room. */
const TRIES_PER_MOVE = 20;

const shapesByStamp = new WeakMap<Stamp, Cell[][]>();

function shapesOf(stamp: Stamp): Cell[][] {
  const shapes =
    shapesByStamp.get(stamp) ?? orientations(stamp.cells).map((shape) => centredOn(shape, [0, 0]));
  shapesByStamp.set(stamp, shapes);
  return shapes;
}

/** Up to `count` random legal moves. Each is one of the stamps, with its cells on the board. */
export function sampleStampMoves(
  turn: Turn,
  stamps: readonly Stamp[],
  count: number,
  random: Random,
): Stamp[] {
  const affordable = stamps.filter(({ cells }) => cells.length <= turn.budget);
  const squares = cellsOf(turn.legal, turn.side);
  const moves: Stamp[] = [];
  if (affordable.length === 0 || squares.length === 0) return moves;
  for (let tries = count * TRIES_PER_MOVE; tries > 0 && moves.length < count; tries--) {
    const stamp = pick(random, affordable);
    const cells = shifted(pick(random, shapesOf(stamp)), ...pick(random, squares));
    if (cells.every((cell) => isLegal(turn, cell))) moves.push({ ...stamp, cells });
  }
  return moves;
}
