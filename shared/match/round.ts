import { type Board, type BySide, type Cell, copyBoard, makeBoard } from '../life/board.ts';
import { type Cycle, CycleDetector } from '../life/cycle.ts';
import { Engine } from '../life/engine.ts';
import { P2LIFE } from '../life/rule.ts';
import { withPlacements } from './placement.ts';
import { claimTerritory, clonePosition, type Position } from './position.ts';
import { lastGeneration, type Settings } from './settings.ts';

/** A position that moves: P2life, with territory kept up. */
export class Playback implements Position {
  readonly engine: Engine;
  readonly territory: Board;
  round = 0;

  constructor({ width, height, edges }: Settings) {
    this.engine = new Engine({ width, height, edges, rule: P2LIFE });
    this.territory = makeBoard({ width, height });
  }

  get board(): Board {
    return this.engine.board;
  }

  get generation(): number {
    return this.engine.generation;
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
}

/** A round that stopped doing anything new before its end. */
export interface Settling {
  readonly kind: Cycle['kind'];
  readonly period: number;
  /** The generation at which that could be told: after the round's first, and before its last. */
  readonly generation: number;
}

export interface Outcome {
  readonly closing: Position;
  readonly settled: Settling | null;
}

/** Runs a round from its reveal to its end. It yields between generations, so a caller can pause. */
export function* playRound(
  settings: Settings,
  opening: Position,
  seed: number,
): Generator<void, Outcome> {
  const playback = new Playback(settings).load(opening, seed);
  const detector = new CycleDetector(playback.engine);
  const last = lastGeneration(settings, opening.round);
  let settled: Settling | null = null;
  detector.observe();
  while (playback.generation < last) {
    playback.step();
    const { generation } = playback;
    const cycle: Cycle | null = settled || generation === last ? null : detector.observe();
    if (cycle) settled = { kind: cycle.kind, period: cycle.period, generation };
    yield;
  }
  return { closing: clonePosition(playback), settled };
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
  const playback = new Playback(settings).load(withPlacements(before, placements), seed);
  while (playback.generation < lastGeneration(settings, playback.round)) playback.step();
  return clonePosition(playback);
}
