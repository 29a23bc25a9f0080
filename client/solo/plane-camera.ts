import { signal } from '@preact/signals';
import type { Box, Cell, Size } from '../../shared/life/board.ts';
import type { PlanePoint, Region } from '../../shared/plane/plane.ts';
import type { Camera } from '../board/camera.ts';
import type { FreeCamera } from '../board/scene.ts';
import { anchored, type Viewport, type ViewportRequest } from './worker/viewport.ts';

const FIRST: Viewport = { anchor: [0n, 0n], x: 0, y: 0, scale: 14, width: 800, height: 600 };

/**
 * The camera on the plane. The page's coordinates are relative to its anchor, which on a grid stays
 * at the origin.
 */
export class PlaneCamera implements FreeCamera {
  readonly viewport = signal(FIRST);
  readonly following = signal(false);
  /** Incremented whenever the viewport changes and so needs a new picture. */
  readonly moves = signal(0);
  private wantsFit = true;
  private wasMovedByUser = false;

  get viewportRequest(): ViewportRequest {
    return {
      viewport: this.viewport.peek(),
      autoFit: this.wantsFit ? 'fit' : this.following.peek() ? 'follow' : null,
    };
  }

  cameraFor(canvas: Size): Camera {
    const { x, y, scale: square } = this.viewport.peek();
    const scale = square * devicePixelRatio;
    return {
      scale,
      x: Math.round(canvas.width / 2 - x * scale),
      y: Math.round(canvas.height / 2 - y * scale),
    };
  }

  moveTo({ x, y, scale }: Camera, canvas: Size): void {
    [this.wasMovedByUser, this.wantsFit, this.following.value] = [true, false, false];
    this.change({
      x: (canvas.width / 2 - x) / scale,
      y: (canvas.height / 2 - y) / scale,
      scale: scale / devicePixelRatio,
    });
  }

  resize(canvas: Size): void {
    const [width, height] = [canvas.width / devicePixelRatio, canvas.height / devicePixelRatio];
    const before = this.viewport.peek();
    if (width === before.width && height === before.height) return;
    this.wantsFit ||= !this.wasMovedByUser && width !== before.width;
    this.change({ width, height });
  }

  fit(): void {
    [this.wasMovedByUser, this.wantsFit] = [false, true];
    this.change({});
  }

  /** Returns to the origin and fits the cells, as when another drawing is opened. */
  reset(): void {
    this.change({ anchor: FIRST.anchor, x: 0, y: 0 });
    this.fit();
  }

  follow(on: boolean): void {
    this.following.value = on;
    this.change({});
  }

  /**
   * Applies the viewport that the worker fitted to the cells, unless the camera has moved since
   * `requested`.
   */
  applyFit(fitted: Viewport | null, requested: ViewportRequest): void {
    if (!fitted || requested.viewport !== this.viewport.peek()) return;
    this.wantsFit = false;
    this.viewport.value = fitted;
  }

  pointOf([x, y]: Cell): PlanePoint {
    const { anchor } = this.viewport.peek();
    return [anchor[0] + BigInt(x), anchor[1] + BigInt(y)];
  }

  cellOf([x, y]: PlanePoint): Cell {
    const { anchor } = this.viewport.peek();
    return [Number(x - anchor[0]), Number(y - anchor[1])];
  }

  regionOf(box: Box): Region {
    const [x, y] = this.pointOf([box.x, box.y]);
    return { x, y, width: BigInt(box.width), height: BigInt(box.height) };
  }

  private change(changes: Partial<Viewport>): void {
    this.viewport.value = anchored({ ...this.viewport.peek(), ...changes });
    this.moves.value = this.moves.peek() + 1;
  }
}
