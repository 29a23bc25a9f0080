import { type Board, type BySide, type Cell, copyBoard, makeBoard } from '../life/board.ts';
import { type Cycle, CycleDetector } from '../life/cycle.ts';
import { Engine } from '../life/engine.ts';
import { P2LIFE } from '../life/rule.ts';
import { withPlacements } from './placement.ts';
import { claimTerritory, clonePosition, type Position, scoreOf } from './position.ts';
import { type Result, resultByScore } from './result.ts';
import { lastGeneration, type Settings } from './settings.ts';

/**
 * Steps a position by P2life and keeps its territory up to date. Rooms, frames, replays,
 * tournaments and test runs all advance a match through this class. It starts on an empty board.
 */
export class Playback implements Position {
  readonly engine: Engine;
  readonly territory: Board;
  round = 0;

  constructor(private readonly settings: Settings) {
    const { width, height, edges } = settings;
    this.engine = new Engine({ width, height, edges, rule: P2LIFE });
    this.territory = makeBoard({ width, height });
  }

  get board(): Board {
    return this.engine.board;
  }

  get generation(): number {
    return this.engine.generation;
  }

  get isRoundOver(): boolean {
    return this.generation >= lastGeneration(this.settings, this.round);
  }

  /** Null until the last round is over. */
  get result(): Result | null {
    const over = this.round === this.settings.rounds && this.isRoundOver;
    return over ? resultByScore(scoreOf(this.settings, this)) : null;
  }

  /** Starts the round after `before`, with both sides' cells on the board. */
  reveal(before: Position, placements: BySide<readonly Cell[]>, seed: number): this {
    return this.load(withPlacements(before, placements), seed);
  }

  load({ round, generation, board, territory }: Position, seed: number): this {
    this.engine.load(board, generation, seed);
    copyBoard(territory, this.territory);
    this.round = round;
    return this;
  }

  step(): void {
    this.engine.step();
    claimTerritory(this.territory, this.engine.board);
  }

  /** Steps to the round's end, and yields after each generation. */
  *restOfRound(): Generator<this, void> {
    while (!this.isRoundOver) {
      this.step();
      yield this;
    }
  }

  finishRound(): this {
    while (!this.isRoundOver) this.step();
    return this;
  }
}

/** How a round's board settled before the round's end. */
export interface Settling {
  readonly kind: Cycle['kind'];
  readonly period: number;
  /**
   * The generation at which it was detected, which is after the round's first and before its last.
   */
  readonly generation: number;
}

/** Runs a revealed round to its end, and tells whether it settled. It yields between generations. */
export function* findSettling(playback: Playback): Generator<void, Settling | null> {
  const detector = new CycleDetector(playback.engine);
  let settled: Settling | null = null;
  detector.observe();
  for (const { generation, isRoundOver } of playback.restOfRound()) {
    const cycle: Cycle | null = settled || isRoundOver ? null : detector.observe();
    if (cycle) settled = { kind: cycle.kind, period: cycle.period, generation };
    yield;
  }
  return settled;
}

export function describeSettling({ kind, period }: Settling): string {
  if (kind === 'dead') return 'Every cell has died';
  return kind === 'still' ? 'The board is still' : `The board repeats every ${period} generations`;
}

/** The position at the end of the next round, if these cells are placed. */
export function positionAfter(
  settings: Settings,
  before: Position,
  placements: BySide<readonly Cell[]>,
  seed: number,
): Position {
  return clonePosition(new Playback(settings).reveal(before, placements, seed).finishRound());
}
