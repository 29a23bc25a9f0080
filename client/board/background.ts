import { type Board, sideAt, SIDES } from '../../shared/life/board.ts';
import { forEachRun } from '../../shared/life/runs.ts';
import { type Brush, fillPath, forEachSquare, pixelsOf, strokePath } from './brush.ts';
import { wholeBoard } from './camera.ts';
import { paintForecast } from './forecast-signs.ts';
import type { Scene } from './scene.ts';

/** In CSS pixels: any finer and the lines would drown the cells. */
const SMALLEST_GRID = 6;

/** Everything under the cells. */
export function paintBackground(
  brush: Brush,
  { board, plane, territory, open, forecast }: Scene,
): void {
  const { context, palette, ratio, camera } = brush;
  fillPath(brush, palette.board, 1, () =>
    plane
      ? context.roundRect(0, 0, context.canvas.width, context.canvas.height, 4 * ratio)
      : context.roundRect(...pixelsOf(brush, wholeBoard(board)), 4 * ratio),
  );
  if (territory) paintWash(brush, territory);
  if (territory) paintStipple(brush, territory, forecast);
  if (camera.scale >= SMALLEST_GRID * ratio) {
    if (open) paintOpenGrid(brush, open);
    else paintGrid(brush);
  }
  if (open) paintBorder(brush, open, board);
  if (forecast) paintForecast(brush, forecast);
}

/** Plain rectangles, as a path of many is slow to fill. */
function paintWash(brush: Brush, squares: Board): void {
  const { context, palette } = brush;
  context.globalAlpha = 0.2;
  forEachRun(squares, (x, y, width, side) => {
    context.fillStyle = palette[side];
    context.fillRect(...pixelsOf(brush, { x, y, width, height: 1 }));
  });
  context.globalAlpha = 1;
}

/** Orange territory is dotted, so that the two washes differ without colour. */
function paintStipple(brush: Brush, { stride, orange }: Board, forecast: Scene['forecast']): void {
  const { context, camera, palette } = brush;
  const side = Math.max(1, Math.round(camera.scale / 7));
  const middle = (offset: number, index: number): number =>
    Math.round(offset + (index + 0.5) * camera.scale - side / 2);
  const signs = forecast ? [forecast.better, forecast.worse] : [];
  const signed = (word: number): number =>
    signs.reduce((bits, board) => bits | board.blue[word] | board.orange[word], 0);
  context.fillStyle = palette.orange;
  context.globalAlpha = 0.5;
  forEachSquare(
    brush,
    stride,
    (word) => orange[word] & ~signed(word),
    (x, y) => context.fillRect(middle(camera.x, x), middle(camera.y, y), side, side),
  );
  context.globalAlpha = 1;
}

function paintGrid(brush: Brush): void {
  const { context, visible, palette, ratio } = brush;
  const thickness = Math.max(1, Math.floor(ratio / 1.5));
  context.fillStyle = palette.grid;
  for (let x = visible.x + 1; x < visible.x + visible.width; x++) {
    const [left, top, , height] = pixelsOf(brush, { ...visible, x });
    context.fillRect(left, top, thickness, height);
  }
  for (let y = visible.y + 1; y < visible.y + visible.height; y++) {
    const [left, top, width] = pixelsOf(brush, { ...visible, y });
    context.fillRect(left, top, width, thickness);
  }
}

/** The top and left edge of each open square. */
function paintOpenGrid(brush: Brush, open: Board): void {
  const { context, palette, ratio } = brush;
  const thickness = Math.max(1, Math.floor(ratio / 1.5));
  context.fillStyle = palette.muted;
  context.globalAlpha = 0.2;
  forEachRun(open, (x, y, length) => {
    const [left, top, width, height] = pixelsOf(brush, { x, y, width: length, height: 1 });
    context.fillRect(left, top, width, thickness);
    for (let at = x; at < x + length; at++) {
      const [edge] = pixelsOf(brush, { x: at, y, width: 1, height: 1 });
      context.fillRect(edge, top + thickness, thickness, height - thickness);
    }
  });
  context.globalAlpha = 1;
}

/** Outlines the open squares, but not the holes that live cells make in them. */
function paintBorder(brush: Brush, open: Board, board: Board): void {
  const { context, palette } = brush;
  const isOutside = (x: number, y: number): boolean => !sideAt(open, x, y) && !sideAt(board, x, y);
  const line = (x: number, y: number, width: number, height: number): void => {
    const [left, top, across, down] = pixelsOf(brush, { x, y, width, height });
    context.moveTo(left, top);
    context.lineTo(left + across, top + down);
  };
  for (const side of SIDES) {
    strokePath(brush, palette[side], 1.5, () =>
      forEachSquare(
        brush,
        open.stride,
        (word) => open[side][word],
        (x, y) => {
          if (isOutside(x, y - 1)) line(x, y, 1, 0);
          if (isOutside(x, y + 1)) line(x, y + 1, 1, 0);
          if (isOutside(x - 1, y)) line(x, y, 0, 1);
          if (isOutside(x + 1, y)) line(x + 1, y, 0, 1);
        },
      ),
    );
  }
}
