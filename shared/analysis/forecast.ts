import { type Board, type Cell, makeBoard, otherSide, sameBoard } from '../life/board.ts';
import type { Turn } from '../match/placement.ts';
import { leadOf, type Position } from '../match/position.ts';
import { Playback, positionAfter } from '../match/round.ts';

/** The real seed is secret. With a fixed one, a draft always has the same forecast. */
export const FORECAST_SEED = 0;

/** How a round would end with a draft, beside how it would end with a pass. The enemy passes in both. */
export interface Forecast {
  /** How much the draft adds to the side's lead. A square taken from the enemy counts twice. */
  readonly gain: number;
  /**
   * The squares that would end better for the side, and worse. Both use the side's own bit plane.
   */
  readonly better: Board;
  readonly worse: Board;
}

/** What a player cannot know of a round: the enemy's draft, and the coin. */
export interface Reply {
  readonly cells: readonly Cell[];
  readonly seed: number;
}

export const PASS: Reply = { cells: [], seed: FORECAST_SEED };

/** Reveals the round with `cells` against a reply, ready to be stepped. */
export function opposed(turn: Turn, cells: readonly Cell[], reply: Reply): Playback {
  const placements = { blue: reply.cells, orange: reply.cells, [turn.side]: cells };
  return new Playback(turn.settings).reveal(turn.position, placements, reply.seed);
}

export function unopposed(turn: Turn, cells: readonly Cell[]): Playback {
  return opposed(turn, cells, PASS);
}

/** Compares the round's last position after a pass with its last position after a draft. */
export function compareEnds(
  { settings, side }: Turn,
  passed: Position,
  played: Position,
): Forecast {
  const [before, after] = [passed, played].map((end) =>
    settings.scoring === 'territory' ? end.territory : end.board,
  );
  const enemy = otherSide(side);
  const improved = (from: Board, to: Board): Board => {
    const squares = makeBoard(settings);
    for (let word = 0; word < from.blue.length; word++) {
      squares[side][word] =
        (to[side][word] & ~from[side][word]) | (from[enemy][word] & ~to[enemy][word]);
    }
    return squares;
  };
  return {
    gain: leadOf(settings, played, side) - leadOf(settings, passed, side),
    better: improved(before, after),
    worse: improved(after, before),
  };
}

export function forecastOf(turn: Turn, cells: readonly Cell[]): Forecast {
  return compareEnds(turn, unopposed(turn, []).finishRound(), unopposed(turn, cells).finishRound());
}

/** Whether a draft leaves no trace on the board within so many generations, if the enemy adds nothing. */
export function diesOut(
  { settings, position, side, round }: Turn,
  cells: readonly Cell[],
  within: number,
): boolean {
  if (cells.length === 0) return false;
  const generations = Math.min(within, settings.generations);
  const start = { ...position, generation: (round - 1) * generations };
  const [passed, drafted] = [[], cells].map(
    (placed) =>
      positionAfter(
        { ...settings, generations },
        start,
        { blue: [], orange: [], [side]: placed },
        0,
      ).board,
  );
  return sameBoard(passed, drafted);
}
