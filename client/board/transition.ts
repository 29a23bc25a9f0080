import type { Board } from '../../shared/life/board.ts';
import type { Scene } from './scene.ts';

/** Under reduced motion a running board is redrawn only this often, by a slow fade. */
const CALM_MS = 700;

export interface Blend {
  readonly scene: Scene;
  readonly before: Board;
  /** From 0, all `before`, to 1, all the scene's board. */
  readonly progress: number;
  /** Whether cells fade without growing or shrinking. */
  readonly reducedMotion: boolean;
}

/** Eases from each board to the next. */
export class Transition {
  private shown: Scene;
  private before: Board;
  private since = -Infinity;
  private ms = 0;

  constructor(first: Scene) {
    this.shown = first;
    this.before = first.board;
  }

  /** What to draw now, on the way to `wanted`. */
  towards(wanted: Scene, now: number, reducedMotion: boolean): Blend {
    const slowed = reducedMotion && wanted.running === true;
    const { board } = this.shown;
    if (wanted.board === board) {
      this.shown = wanted;
    } else if (!slowed || now - this.since >= CALM_MS) {
      const sameSquares =
        wanted.board.width === board.width &&
        wanted.board.height === board.height &&
        String(wanted.plane?.at) === String(this.shown.plane?.at);
      this.before = sameSquares ? board : wanted.board;
      this.shown = wanted;
      this.since = now;
      this.ms = slowed ? CALM_MS : wanted.easeMs;
    }
    const elapsed = now - this.since;
    // A clock that was set back ends the easing.
    const progress = elapsed >= 0 && elapsed < this.ms ? elapsed / this.ms : 1;
    return { scene: this.shown, before: this.before, progress, reducedMotion };
  }
}
