import { type Box, type BySide, lowestBit, type Side } from '../../shared/life/board.ts';
import type { Camera } from './camera.ts';

/** What every layer needs in order to paint. */
export interface Painter {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly palette: Palette;
  readonly visible: Box;
  /** Device pixels per CSS pixel. */
  readonly ratio: number;
}

/** Visits the visible squares whose bits are set in the words that `wordAt` gives. */
export function forEachSquare(
  { visible }: Painter,
  stride: number,
  wordAt: (index: number) => number,
  visit: (x: number, y: number) => void,
): void {
  const lastColumn = (visible.x + visible.width - 1) >> 5;
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    for (let column = visible.x >> 5; column <= lastColumn; column++) {
      for (let rest = wordAt(y * stride + column); rest !== 0; rest &= rest - 1) {
        visit(column * 32 + lowestBit(rest), y);
      }
    }
  }
}

/** A box of squares in whole pixels, so that neighbours meet without a seam. */
export function pixelsOf(
  { camera }: Painter,
  box: Box,
): [x: number, y: number, width: number, height: number] {
  const left = Math.round(camera.x + box.x * camera.scale);
  const top = Math.round(camera.y + box.y * camera.scale);
  const right = Math.round(camera.x + (box.x + box.width) * camera.scale);
  const bottom = Math.round(camera.y + (box.y + box.height) * camera.scale);
  return [left, top, right - left, bottom - top];
}

/**
 * Adds a cell to the path: a rounded square for blue, a disc for orange. `size` scales it, from 0
 * to 1.
 */
export function traceCell(
  { context, camera }: Painter,
  side: Side,
  x: number,
  y: number,
  size = 1,
): void {
  const middleX = camera.x + (x + 0.5) * camera.scale;
  const middleY = camera.y + (y + 0.5) * camera.scale;
  const radius = camera.scale * size * (side === 'blue' ? 0.42 : 0.44);
  if (side === 'blue') {
    context.roundRect(middleX - radius, middleY - radius, radius * 2, radius * 2, radius * 0.4);
  } else {
    context.moveTo(middleX + radius, middleY);
    context.arc(middleX, middleY, radius, 0, Math.PI * 2);
  }
}

/** Adds to the path each edge of a square that has the outside beyond it. */
export function traceEdges(
  painter: Painter,
  x: number,
  y: number,
  isOutside: (x: number, y: number) => boolean,
): void {
  const line = (box: Box): void => {
    const [left, top, across, down] = pixelsOf(painter, box);
    painter.context.moveTo(left, top);
    painter.context.lineTo(left + across, top + down);
  };
  if (isOutside(x, y - 1)) line({ x, y, width: 1, height: 0 });
  if (isOutside(x, y + 1)) line({ x, y: y + 1, width: 1, height: 0 });
  if (isOutside(x - 1, y)) line({ x, y, width: 0, height: 1 });
  if (isOutside(x + 1, y)) line({ x: x + 1, y, width: 0, height: 1 });
}

export function fillPath(
  { context }: Painter,
  colour: string,
  alpha: number,
  trace: () => void,
): void {
  context.beginPath();
  trace();
  context.fillStyle = colour;
  context.globalAlpha = alpha;
  context.fill();
  context.globalAlpha = 1;
}

/** `width` is in CSS pixels. */
export function strokePath(
  { context, ratio }: Painter,
  colour: string,
  width: number,
  trace: () => void,
): void {
  context.beginPath();
  trace();
  context.strokeStyle = colour;
  context.lineWidth = width * ratio;
  context.lineCap = 'round';
  context.stroke();
}

export interface Palette extends BySide<string> {
  readonly board: string;
  readonly grid: string;
  readonly text: string;
  readonly muted: string;
  readonly danger: string;
  readonly good: string;
  readonly accent: string;
  readonly font: string;
}

/** Reads the colours from the page's CSS properties, so that the canvas follows the theme. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const property = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    blue: property('blue'),
    orange: property('orange'),
    board: property('board'),
    grid: property('grid'),
    text: property('text'),
    muted: property('muted'),
    danger: property('danger'),
    good: property('good'),
    accent: property('accent'),
    font: style.fontFamily,
  };
}
