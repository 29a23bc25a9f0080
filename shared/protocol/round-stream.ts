// When a round's frames are due, and what they are.
import { Playback, type Settling } from '../match/round.ts';
import type { Settings } from '../match/settings.ts';
import { makeDelta, makeSnapshot, parseFrame } from './frames.ts';
import { REVEAL_MS } from './views.ts';

/** How long a settled board is shown before the jump to the round's end. */
const SETTLED_MS = 1500;

interface Round {
  readonly seed: number;
  readonly revealedAt: number;
  readonly settled: Settling | null;
}

/** When the frame `steps` generations after a round's reveal is due. */
function frameTime({ speed }: Settings, round: Round, steps: number): number {
  return round.revealedAt + REVEAL_MS + Math.ceil((steps * 1000) / speed);
}

/** When a round's last delta is due: at its end, or where it settles. */
export function lastDeltaTime(settings: Settings, round: Round): number {
  const steps = round.settled
    ? round.settled.generation % settings.generations
    : settings.generations;
  return frameTime(settings, round, steps);
}

export function roundEndTime(settings: Settings, round: Round): number {
  const withoutJump = frameTime(settings, round, settings.generations);
  return round.settled
    ? Math.min(withoutJump, lastDeltaTime(settings, round) + SETTLED_MS)
    : withoutJump;
}

/** Every frame of a round, from the snapshot of its reveal. It yields between generations. */
export function* roundFrames(
  settings: Settings,
  opening: string,
  seed: number,
): Generator<void, string[]> {
  const playback = new Playback(settings).load(parseFrame(opening), seed);
  const frames = [opening];
  for (const { generation, engine } of playback.restOfRound()) {
    frames.push(makeDelta(generation, engine.previous, engine.board));
    yield;
  }
  return frames;
}

/** One round's frames, each at its time. Any server makes the same ones from the record. */
export class RoundStream {
  /** Null once the round has ended. */
  private playback: Playback | null;
  private cachedSnapshot: string | null;
  private readonly firstGeneration: number;

  constructor(
    private readonly settings: Settings,
    private readonly round: Round,
    private readonly latest: { readonly opening: string; readonly closing: string },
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
