// The visible part of the plane. Doubles lose precision far from the origin, so positions are
// relative to an anchor in bigints.
import type { Board, Size } from '../../../shared/life/board.ts';
import type { PlanePoint, Region } from '../../../shared/plane/plane.ts';
import type { Shades } from '../../board/shades.ts';

/** In CSS pixels. */
const FITTED_SQUARE = 14;

/** Within this many pixels of the anchor, a double's rounding error is far below a pixel. */
const MAX_ANCHOR_DISTANCE = 2 ** 30;

/**
 * The size and `scale`, a square's side, are in CSS pixels. The centre is (x, y) squares from the
 * anchor.
 */
export interface Viewport extends Size {
  readonly anchor: PlanePoint;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface ViewportRequest {
  readonly viewport: Viewport;
  /** 'fit' zooms to all the cells once, and 'follow' does so whenever they leave the viewport. */
  readonly autoFit: 'fit' | 'follow' | null;
}

/**
 * What the page draws: a whole grid, or a window on the plane. A zoomed-out window has `shades` and
 * an empty `board`.
 */
export interface Picture {
  readonly at: PlanePoint;
  readonly board: Board;
  readonly shades: Shades | null;
  /** The new viewport, if `autoFit` changed it. */
  readonly fitted: Viewport | null;
  readonly bounds: Region | null;
}

export function anchored(viewport: Viewport): Viewport {
  const { anchor, x, y, scale } = viewport;
  if (Math.hypot(x, y) * scale < MAX_ANCHOR_DISTANCE) return viewport;
  return {
    ...viewport,
    anchor: [anchor[0] + BigInt(Math.round(x)), anchor[1] + BigInt(Math.round(y))],
    x: 0,
    y: 0,
  };
}

/** The viewport that shows all the cells, or null if the current one should stay. */
export function fittedViewport(
  bounds: Region | null,
  { viewport, autoFit }: ViewportRequest,
): Viewport | null {
  if (!autoFit || (!bounds && autoFit === 'follow')) return null;
  const { x: left, y: top, ...box } = bounds ?? { x: 0n, y: 0n, width: 1n, height: 1n };
  const middle: PlanePoint = [left + box.width / 2n, top + box.height / 2n];
  const [width, height] = [Number(box.width), Number(box.height)];
  const tight = Math.min(viewport.width / width, viewport.height / height);
  const exact = Math.min(FITTED_SQUARE, tight * (autoFit === 'fit' ? 0.9 : 0.7));
  const scale = exact >= 4 ? Math.floor(exact) : exact;
  const offsetFrom = (anchor: PlanePoint): number[] => [
    Number(middle[0] - anchor[0]),
    Number(middle[1] - anchor[1]),
  ];
  const [x, y] = offsetFrom(viewport.anchor);
  const isInView =
    (Math.abs(x - viewport.x) * 2 + width) * viewport.scale <= viewport.width &&
    (Math.abs(y - viewport.y) * 2 + height) * viewport.scale <= viewport.height;
  if (autoFit === 'follow' && isInView && viewport.scale * 4 > scale) return null;
  const [nearX, nearY] = offsetFrom([0n, 0n]);
  return Math.hypot(nearX, nearY) * scale < MAX_ANCHOR_DISTANCE
    ? { ...viewport, anchor: [0n, 0n], x: nearX, y: nearY, scale }
    : { ...viewport, anchor: middle, x: 0, y: 0, scale };
}
