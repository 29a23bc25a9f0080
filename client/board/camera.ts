import type { Box, Cell, Size } from '../../shared/life/board.ts';
import { clamp } from '../ui/clamp.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the board lies on the canvas, in device pixels: its top left corner and a square's side. */
export interface Camera extends Point {
  readonly scale: number;
}

/** In CSS pixels. */
export const MAX_SQUARE_PIXELS = 72;

export function wholeBoard({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

/** Centres a box of squares, as large as it fits. */
export function fitCamera(box: Box, canvas: Size): Camera {
  const exact = Math.min(canvas.width / box.width, canvas.height / box.height);
  // A whole number of pixels keeps the grid even. For tiny squares, rounding down would waste too
  // much space.
  const scale = exact >= 8 ? Math.floor(exact) : exact;
  return {
    scale,
    x: Math.round(canvas.width / 2 - (box.x + box.width / 2) * scale),
    y: Math.round(canvas.height / 2 - (box.y + box.height / 2) * scale),
  };
}

/**
 * Limits panning: a board smaller than the canvas is centred, and a larger one must cover the
 * canvas.
 */
export function clampCamera({ x, y, scale }: Camera, board: Size, canvas: Size): Camera {
  const keep = (offset: number, slack: number): number =>
    slack >= 0 ? Math.round(slack / 2) : clamp(offset, slack, 0);
  return {
    scale,
    x: keep(x, canvas.width - board.width * scale),
    y: keep(y, canvas.height - board.height * scale),
  };
}

/** Changes the scale, and keeps the spot under `pivot` where it is. */
export function zoomedTo(camera: Camera, scale: number, pivot: Point): Camera {
  const factor = scale / camera.scale;
  return {
    scale,
    x: pivot.x - (pivot.x - camera.x) * factor,
    y: pivot.y - (pivot.y - camera.y) * factor,
  };
}

export function squareAt({ x, y, scale }: Camera, point: Point): Cell {
  return [Math.floor((point.x - x) / scale), Math.floor((point.y - y) / scale)];
}

/** The squares that are at least partly on the canvas. */
export function boxInView(camera: Camera, canvas: Size): Box {
  const [x, y] = squareAt(camera, { x: 0, y: 0 });
  const [right, bottom] = squareAt(camera, { x: canvas.width - 1, y: canvas.height - 1 });
  return { x, y, width: right + 1 - x, height: bottom + 1 - y };
}

/** The board's squares that are at least partly on the canvas. */
export function visibleBox(camera: Camera, board: Size, canvas: Size): Box {
  const { x: left, y: top, width, height } = boxInView(camera, canvas);
  const x = Math.max(0, left);
  const y = Math.max(0, top);
  return {
    x,
    y,
    width: Math.min(board.width, left + width) - x,
    height: Math.min(board.height, top + height) - y,
  };
}

/** Pans no further than it takes to show a square. */
export function scrolledTo({ x, y, scale }: Camera, [column, row]: Cell, canvas: Size): Camera {
  const reach = (offset: number, index: number, length: number): number =>
    Math.min(Math.max(offset, -index * scale), length - (index + 1) * scale);
  return { scale, x: reach(x, column, canvas.width), y: reach(y, row, canvas.height) };
}
