import { type Board, SIDES } from '../../shared/life/board.ts';
import { fillPath, forEachSquare, type Painter, traceCell } from './painter.ts';
import type { Scene } from './scene.ts';

/** Under reduced motion a running board is redrawn only this often, by a slow fade. */
const REDUCED_MOTION_FADE_MS = 700;

export interface TransitionState {
  readonly scene: Scene;
  readonly before: Board;
  /** From 0, which shows `before`, to 1, which shows the scene's board. */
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

  /**
   * Returns what to draw at the time `now`, and starts a new transition if the board has changed.
   */
  towards(wanted: Scene, now: number, reducedMotion: boolean): TransitionState {
    const slowed = reducedMotion && wanted.running === true;
    const { board } = this.shown;
    if (wanted.board === board) {
      this.shown = wanted;
    } else if (!slowed || now - this.since >= REDUCED_MOTION_FADE_MS) {
      const sameSquares =
        wanted.board.width === board.width &&
        wanted.board.height === board.height &&
        String(wanted.plane?.at) === String(this.shown.plane?.at);
      this.before = sameSquares ? board : wanted.board;
      this.shown = wanted;
      this.since = now;
      this.ms = slowed ? REDUCED_MOTION_FADE_MS : wanted.easeMs;
    }
    const elapsed = now - this.since;
    // A clock that was set back ends the easing.
    const progress = elapsed >= 0 && elapsed < this.ms ? elapsed / this.ms : 1;
    return { scene: this.shown, before: this.before, progress, reducedMotion };
  }
}

export function paintCells(
  painter: Painter,
  { scene: { board }, before, progress, reducedMotion }: TransitionState,
): void {
  const eased = 1 - (1 - progress) ** 2;
  for (const side of SIDES) {
    const now = board[side];
    const then = before[side];
    const paint = (wordAt: (word: number) => number, size: number, alpha: number): void =>
      fillPath(painter, painter.palette[side], alpha, () =>
        forEachSquare(painter, board.stride, wordAt, (x, y) =>
          traceCell(painter, side, x, y, size),
        ),
      );

    if (progress >= 1) {
      paint((word) => now[word], 1, 1);
      continue;
    }
    paint((word) => then[word] & ~now[word], reducedMotion ? 1 : 1 - 0.6 * eased, 1 - eased);
    paint(
      (word) => now[word] & ~then[word],
      reducedMotion ? 1 : 0.4 + 0.6 * eased,
      reducedMotion ? eased : 0.3 + 0.7 * eased,
    );
    paint((word) => now[word] & then[word], 1, 1);
  }
}
