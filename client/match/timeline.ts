import { signal, type Signal } from '@preact/signals';
import { clonePosition, type Position } from '../../shared/match/position.ts';
import { Playback } from '../../shared/match/round.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { clamp } from '../ui/clamp.ts';

interface Pace {
  /** In positions a second. */
  readonly speed: number;
  /** The least time for which the first position of a round is shown. */
  readonly revealMs?: number;
  /** Called once playing has reached the last position and held it for `endMs`, unless it is paused first. */
  readonly onEnd?: () => void;
  readonly endMs?: number;
}

/**
 * Plays a sequence of positions on a timer, and can pause, step and seek in it. Replays, test runs,
 * practice rounds, lessons and the home page's bots all play through this.
 */
export class Timeline {
  /**
   * The positions computed so far. They include the one after the current position, if there is
   * one.
   */
  readonly positions: Position[] = [];
  readonly index = signal(0);
  readonly playing = signal(false);
  readonly speed: Signal<number>;
  private readonly source: Iterator<Position, unknown>;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** It starts paused, on the first position. `source` is read lazily, and must give at least one. */
  constructor(
    source: Iterable<Position>,
    private readonly pace: Pace,
  ) {
    this.source = source[Symbol.iterator]();
    this.speed = signal(pace.speed);
    this.goTo(0);
  }

  get position(): Position {
    return this.positions[this.index.value];
  }

  get atEnd(): boolean {
    return this.index.value === this.positions.length - 1;
  }

  get atReveal(): boolean {
    const { round } = this.position;
    return round > 0 && this.positions[this.index.value - 1]?.round !== round;
  }

  /** At the last position, this restarts from the first. */
  play(): void {
    this.seek(this.atEnd ? 0 : this.index.value);
    this.scheduleStep();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  /** Pauses at an index. One that is out of range, such as `Infinity`, means the nearest end. */
  seek(index: number): void {
    this.pause();
    this.goTo(index);
  }

  step(by: number): void {
    this.seek(this.index.value + by);
  }

  close(): void {
    this.pause();
  }

  private goTo(index: number): void {
    while (this.positions.length <= index + 1) {
      const next = this.source.next();
      if (next.done) break;
      this.positions.push(next.value);
    }
    this.index.value = clamp(index, 0, this.positions.length - 1);
  }

  private scheduleStep(): void {
    this.playing.value = !this.atEnd;
    if (this.atEnd) return;
    const { revealMs = 0, onEnd, endMs } = this.pace;
    const step = (): void => {
      this.goTo(this.index.value + 1);
      this.scheduleStep();
      if (!this.atEnd || !onEnd) return;
      if (endMs) this.timer = setTimeout(onEnd, endMs);
      else onEnd();
    };
    this.timer = setTimeout(step, Math.max(1000 / this.speed.value, this.atReveal ? revealMs : 0));
  }
}

/** How long a replay or a practice round holds a reveal. */
export const REVEAL_HOLD_MS = 900;

/** A display shows about 60 frames a second, so a faster speed would skip positions. */
const MAX_SPEED = 60;

/** The speed at which a round takes about `seconds`, but no slower than `minSpeed`. */
export function speedFor({ generations }: Settings, seconds: number, minSpeed: number): number {
  return clamp(generations / seconds, minSpeed, MAX_SPEED);
}

/** A round's reveal, and then each of its generations. */
export function* roundPositions(
  settings: Settings,
  reveal: Position,
  seed: number,
): Generator<Position, void> {
  yield reveal;
  for (const position of new Playback(settings).load(reveal, seed).restOfRound())
    yield clonePosition(position);
}
