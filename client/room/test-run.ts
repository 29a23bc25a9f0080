import { signal } from '@preact/signals';
import type { Cell } from '../../shared/life/board.ts';
import { randomBelow } from '../../shared/life/random.ts';
import { type Turn, withPlacements } from '../../shared/match/placement.ts';
import { clonePosition, type Position } from '../../shared/match/position.ts';
import { Playback } from '../../shared/match/round.ts';
import { lastGeneration } from '../../shared/match/settings.ts';

/** The placing clock is running, so a preview aims to take no longer than this. */
const LONGEST_MS = 8000;
const FASTEST_STEP_MS = 16;
const SLOWEST_STEP_MS = 100;

export interface Showing {
  readonly position: Position;
  readonly stepMs: number;
  readonly done: boolean;
}

/** A private run of the round with only the player's own draft. Nothing of it leaves the page. */
export class TestRun {
  readonly showing = signal<Showing | null>(null);
  private timer: number | undefined;

  start(turn: Turn, cells: readonly Cell[]): void {
    const { settings, side, round, position } = turn;
    const opening = withPlacements(position, { blue: [], orange: [], [side]: cells });
    const playback = new Playback(settings).load(opening, randomBelow(Math.random, 2 ** 32));
    const stepMs = Math.max(
      FASTEST_STEP_MS,
      Math.min(SLOWEST_STEP_MS, LONGEST_MS / settings.generations),
    );

    this.stop();
    this.showing.value = { position: opening, stepMs, done: false };
    this.timer = window.setInterval(() => {
      playback.step();
      const done =
        playback.generation === lastGeneration(settings, round) || playback.engine.extinct;
      if (done) clearInterval(this.timer);
      this.showing.value = { position: clonePosition(playback), stepMs, done };
    }, stepMs);
  }

  stop(): void {
    clearInterval(this.timer);
    this.showing.value = null;
  }
}
