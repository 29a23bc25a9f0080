import { signal } from '@preact/signals';
import type { Cell } from '../../shared/life/board.ts';
import { randomSeed } from '../../shared/life/random.ts';
import { type Turn, withPlacements } from '../../shared/match/placement.ts';
import { clonePosition, type Position } from '../../shared/match/position.ts';
import { Playback } from '../../shared/match/round.ts';
import { lastGeneration } from '../../shared/match/settings.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { clamp } from '../ui/clamp.ts';

/** The placing clock is running, so a preview aims to take no longer than this. */
const LONGEST_MS = 8000;
const FASTEST_STEP_MS = 16;
const SLOWEST_STEP_MS = 100;

/** Gives the position after the latest, or null at the end. */
type Successor = (latest: Position) => Position | null;

export interface PreviewState {
  readonly kind: 'test' | 'recap';
  readonly position: Position;
  readonly stepMs: number;
  readonly playing: boolean;
  /** Whether the position is the last. */
  readonly done: boolean;
}

/** What a player can watch in private while placing: a test run, or the last round again. */
export class Preview {
  readonly showing = signal<PreviewState | null>(null);
  private seen: Position[] = [];
  private index = 0;
  private after: Successor = () => null;
  private timer: number | undefined;

  constructor(private readonly turn: Turn) {}

  /** Runs the round with only the player's own draft, on a seed of its own. */
  test(cells: readonly Cell[]): void {
    const { settings, side, round, position } = this.turn;
    const opening = withPlacements(position, { blue: [], orange: [], [side]: cells });
    const playback = new Playback(settings).load(opening, randomSeed(Math.random));
    this.start('test', opening, () => {
      if (playback.generation === lastGeneration(settings, round) || playback.engine.extinct)
        return null;
      playback.step();
      return clonePosition(playback);
    });
  }

  recap([first, ...rest]: readonly string[]): void {
    this.start('recap', parseFrame(first), (before) => {
      const frame = rest.shift();
      return frame === undefined ? null : parseFrame(frame, before);
    });
  }

  /** Pauses, or plays on. From the end, it plays again. */
  toggle(): void {
    const showing = this.showing.value;
    if (showing) this.show(showing.kind, showing.done ? 0 : this.index, !showing.playing);
  }

  step(by: number): void {
    const showing = this.showing.value;
    if (showing) this.show(showing.kind, this.index + by, false);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.showing.value = null;
  }

  private start(kind: PreviewState['kind'], first: Position, after: Successor): void {
    this.seen = [first];
    this.after = after;
    this.show(kind, 0, true);
  }

  private show(kind: PreviewState['kind'], wanted: number, playing: boolean): void {
    const { seen } = this;
    const index = (this.index = clamp(wanted, 0, seen.length - 1));
    const next = seen[index + 1] ?? this.after(seen[index]);
    const stepMs = clamp(
      LONGEST_MS / this.turn.settings.generations,
      FASTEST_STEP_MS,
      SLOWEST_STEP_MS,
    );
    clearTimeout(this.timer);
    if (next) seen[index + 1] = next;
    // A recap ends on the board that is being placed on, so there is nothing to hold.
    else if (playing && kind === 'recap') return this.stop();
    this.showing.value = {
      kind,
      position: seen[index],
      stepMs,
      playing: playing && !!next,
      done: !next,
    };
    if (playing && next)
      this.timer = window.setTimeout(() => this.show(kind, index + 1, true), stepMs);
  }
}
