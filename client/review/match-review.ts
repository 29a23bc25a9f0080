import { signal } from '@preact/signals';
import type { ComputerMove, RoundReview } from '../../shared/analysis/review.ts';
import { turningPoint } from '../../shared/analysis/summary.ts';
import type { BySide, Side } from '../../shared/life/board.ts';
import { makeTurn, type Turn } from '../../shared/match/placement.ts';
import type { Position } from '../../shared/match/position.ts';
import { type Replay, roundBoundaries } from '../../shared/match/replay.ts';
import { shownNames } from '../../shared/players/shown-names.ts';
import { findComputerMove, reviewMatch } from '../match/analysis.ts';
import { toError } from '../ui/text.ts';

/** One side's move in one round, which counts from 1. */
export interface Move {
  readonly round: number;
  readonly side: Side;
}

/** A match's review, which arrives from the worker a round at a time. */
export class MatchReview {
  readonly rounds = signal<readonly RoundReview[]>([]);
  readonly failure = signal<Error | null>(null);
  readonly names: BySide<string>;
  /** The position before each round, and after the last. */
  readonly boundaries: readonly Position[];
  /** The computer's moves that have been asked for. One that has not come yet is null. */
  private readonly computerMoves = signal<Partial<Record<string, ComputerMove | null>>>({});
  private readonly lifetime = new AbortController();

  /** Throws if the replay's moves or result are not what the rules give. */
  constructor(readonly replay: Replay) {
    this.names = shownNames(replay.players);
    this.boundaries = roundBoundaries(replay);
    this.start();
  }

  get isDone(): boolean {
    return this.rounds.value.length === this.replay.rounds.length;
  }

  get turningPoint(): number | null {
    return this.isDone ? turningPoint(this.rounds.value, this.replay.result) : null;
  }

  turnOf({ round, side }: Move): Turn {
    return makeTurn(this.replay.settings, this.boundaries[round - 1], side);
  }

  computerMove({ round, side }: Move): ComputerMove | null | undefined {
    return this.computerMoves.value[side + round];
  }

  askComputer(move: Move): void {
    if (this.computerMove(move) !== undefined) return;
    const keep = (found?: ComputerMove | null): void =>
      void (this.computerMoves.value = {
        ...this.computerMoves.value,
        [move.side + move.round]: found,
      });
    keep(null);
    findComputerMove(this.turnOf(move), this.lifetime.signal).then(keep, (error: unknown) => {
      this.failure.value = toError(error);
      keep(undefined);
    });
  }

  start(): void {
    this.failure.value = null;
    if (this.isDone) return;
    this.rounds.value = [];
    const add = (round: RoundReview): void =>
      void (this.rounds.value = [...this.rounds.value, round]);
    reviewMatch(this.replay, add, this.lifetime.signal).catch(
      (error: unknown) => (this.failure.value = toError(error)),
    );
  }

  close(): void {
    this.lifetime.abort();
  }
}
