import { signal } from '@preact/signals';
import type { Cell } from '../../shared/life/board.ts';
import { randomBelow } from '../../shared/life/random.ts';
import { type Turn, withPlacements } from '../../shared/match/placement.ts';
import { clonePosition, type Position } from '../../shared/match/position.ts';
import { Playback } from '../../shared/match/round.ts';
import { lastGeneration } from '../../shared/match/settings.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';

/** The placing clock is running, so a preview aims to take no longer than this. */
const LONGEST_MS = 8000;
const FASTEST_STEP_MS = 16;
const SLOWEST_STEP_MS = 100;

export interface Showing {
  readonly kind: 'test' | 'recap';
  readonly position: Position;
  readonly stepMs: number;
  readonly done: boolean;
}

/** What a player can watch in private while placing: a test run, or the last round again. */
export class Preview {
  readonly showing = signal<Showing | null>(null);
  private timer: number | undefined;

  constructor(private readonly turn: Turn) {}

  /** Runs the round with only the player's own draft, on a seed of its own. */
  test(cells: readonly Cell[]): void {
    const { settings, side, round, position } = this.turn;
    const opening = withPlacements(position, { blue: [], orange: [], [side]: cells });
    const playback = new Playback(settings).load(opening, randomBelow(Math.random, 2 ** 32));
    this.play('test', opening, () => {
      if (playback.generation === lastGeneration(settings, round) || playback.engine.extinct)
        return null;
      playback.step();
      return clonePosition(playback);
    });
  }

  recap([first, ...rest]: readonly string[]): void {
    this.play('recap', parseFrame(first), (before) => {
      const frame = rest.shift();
      return frame === undefined ? null : parseFrame(frame, before);
    });
  }

  stop(): void {
    clearInterval(this.timer);
    this.showing.value = null;
  }

  private play(
    kind: Showing['kind'],
    first: Position,
    after: (position: Position) => Position | null,
  ): void {
    const stepMs = Math.max(
      FASTEST_STEP_MS,
      Math.min(SLOWEST_STEP_MS, LONGEST_MS / this.turn.settings.generations),
    );
    let position = first;
    this.stop();
    this.showing.value = { kind, position, stepMs, done: false };
    this.timer = window.setInterval(() => {
      const next = after(position);
      position = next ?? position;
      this.showing.value = { kind, position, stepMs, done: !next };
      if (!next) clearInterval(this.timer);
      // A recap ends on the board that is being placed on, so there is nothing to hold.
      if (!next && kind === 'recap') this.stop();
    }, stepMs);
  }
}
