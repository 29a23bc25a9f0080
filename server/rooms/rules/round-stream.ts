import { Playback } from '../../../shared/match/round.ts';
import type { Settings } from '../../../shared/match/settings.ts';
import { makeDelta, makeSnapshot, parseFrame } from '../../../shared/protocol/frames.ts';
import type { Room, Round } from './record.ts';
import { roundEndTime, frameTime } from './timeline.ts';

/** One round's frames, each at its time. Any server makes the same ones from the record. */
export class RoundStream {
  /** Null once the round has ended. */
  private playback: Playback | null;
  private cachedSnapshot: string | null;
  private readonly firstGeneration: number;

  constructor(
    private readonly settings: Settings,
    private readonly round: Round,
    private readonly latest: NonNullable<Room['latest']>,
  ) {
    const opening = parseFrame(latest.opening);
    this.playback = new Playback(settings).load(opening, round.seed);
    this.cachedSnapshot = latest.opening;
    this.firstGeneration = opening.generation;
  }

  /** When the next frame is due; Infinity if there is none. */
  get nextTime(): number {
    if (!this.playback) return Infinity;
    if (this.isSettled) return roundEndTime(this.settings, this.round);
    return frameTime(
      this.settings,
      this.round,
      this.playback.generation - this.firstGeneration + 1,
    );
  }

  /** Whether only the jump to the round's end is left. */
  get isSettled(): boolean {
    return this.playback !== null && this.playback.generation === this.round.settled?.generation;
  }

  /** The position that the frames so far lead to. */
  snapshot(): string {
    return this.playback
      ? (this.cachedSnapshot ??= makeSnapshot(this.playback))
      : this.latest.closing;
  }

  /** Moves on by one frame, and returns it. */
  next(): string {
    const { playback } = this;
    if (!playback || this.isSettled) {
      this.playback = null;
      return this.latest.closing;
    }
    this.step(playback);
    return makeDelta(playback.generation, playback.engine.previous, playback.board);
  }

  /** Moves on to a time without making frames. It yields between generations. */
  *skipTo(time: number): Generator<void, void> {
    if (time >= roundEndTime(this.settings, this.round)) this.playback = null;
    while (this.playback && this.nextTime <= time) {
      this.step(this.playback);
      yield;
    }
  }

  private step(playback: Playback): void {
    playback.step();
    this.cachedSnapshot = null;
    if (playback.isRoundOver) this.playback = null;
  }
}
