import { type Board, sideAt, SIDES } from '../../shared/life/board.ts';
import { forEachRun } from '../../shared/life/runs.ts';
import { wholeBoard } from './camera.ts';
import {
  fillPath,
  forEachSquare,
  type Painter,
  pixelsOf,
  strokePath,
  traceEdges,
} from './painter.ts';
import type { Scene } from './scene.ts';
import { paintWakes } from './wake.ts';

/**
 * The grid is drawn only for squares of at least this many CSS pixels, or it would hide the cells.
 */
const MIN_GRID_PIXELS = 6;

/** Paints everything that lies under the cells. */
export function paintBackground(
  painter: Painter,
  { board, plane, territory, legal, forecast, wakes }: Scene,
): void {
  const { context, palette, ratio, camera } = painter;
  fillPath(painter, palette.board, 1, () =>
    plane
      ? context.roundRect(0, 0, context.canvas.width, context.canvas.height, 4 * ratio)
      : context.roundRect(...pixelsOf(painter, wholeBoard(board)), 4 * ratio),
  );
  if (territory) paintTerritory(painter, territory);
  if (territory) paintStipple(painter, territory, forecast);
  if (camera.scale >= MIN_GRID_PIXELS * ratio) {
    if (legal) paintLegalGrid(painter, legal);
    else paintGrid(painter);
  }
  if (legal) paintBorder(painter, legal, board);
  if (wakes) paintWakes(painter, wakes);
  if (forecast) paintForecast(painter, forecast);
}

/** Tints territory. Separate rectangles are faster to fill than one path of many. */
function paintTerritory(painter: Painter, squares: Board): void {
  const { context, palette } = painter;
  context.globalAlpha = 0.2;
  forEachRun(squares, (x, y, width, side) => {
    context.fillStyle = palette[side];
    context.fillRect(...pixelsOf(painter, { x, y, width, height: 1 }));
  });
  context.globalAlpha = 1;
}

/** Dots orange territory, so that the two sides' territory differs in more than colour. */
function paintStipple(
  painter: Painter,
  { stride, orange }: Board,
  forecast: Scene['forecast'],
): void {
  const { context, camera, palette } = painter;
  const side = Math.max(1, Math.round(camera.scale / 7));
  const middle = (offset: number, index: number): number =>
    Math.round(offset + (index + 0.5) * camera.scale - side / 2);
  const signs = forecast ? [forecast.better, forecast.worse] : [];
  const signed = (word: number): number =>
    signs.reduce((bits, board) => bits | board.blue[word] | board.orange[word], 0);
  context.fillStyle = palette.orange;
  context.globalAlpha = 0.5;
  forEachSquare(
    painter,
    stride,
    (word) => orange[word] & ~signed(word),
    (x, y) => context.fillRect(middle(camera.x, x), middle(camera.y, y), side, side),
  );
  context.globalAlpha = 1;
}

function paintGrid(painter: Painter): void {
  const { context, visible, palette, ratio } = painter;
  const thickness = Math.max(1, Math.floor(ratio / 1.5));
  context.fillStyle = palette.grid;
  for (let x = visible.x + 1; x < visible.x + visible.width; x++) {
    const [left, top, , height] = pixelsOf(painter, { ...visible, x });
    context.fillRect(left, top, thickness, height);
  }
  for (let y = visible.y + 1; y < visible.y + visible.height; y++) {
    const [left, top, width] = pixelsOf(painter, { ...visible, y });
    context.fillRect(left, top, width, thickness);
  }
}

/** Draws grid lines on the legal squares only: the top and left edge of each. */
function paintLegalGrid(painter: Painter, legal: Board): void {
  const { context, palette, ratio } = painter;
  const thickness = Math.max(1, Math.floor(ratio / 1.5));
  context.fillStyle = palette.muted;
  context.globalAlpha = 0.2;
  forEachRun(legal, (x, y, length) => {
    const [left, top, width, height] = pixelsOf(painter, { x, y, width: length, height: 1 });
    context.fillRect(left, top, width, thickness);
    for (let at = x; at < x + length; at++) {
      const [edge] = pixelsOf(painter, { x: at, y, width: 1, height: 1 });
      context.fillRect(edge, top + thickness, thickness, height - thickness);
    }
  });
  context.globalAlpha = 1;
}

/** Outlines the legal squares, ignoring the holes that live cells make among them. */
function paintBorder(painter: Painter, legal: Board, board: Board): void {
  const { palette } = painter;
  const isOutside = (x: number, y: number): boolean => !sideAt(legal, x, y) && !sideAt(board, x, y);
  for (const side of SIDES) {
    strokePath(painter, palette[side], 1.5, () =>
      forEachSquare(
        painter,
        legal.stride,
        (word) => legal[side][word],
        (x, y) => traceEdges(painter, x, y, isOutside),
      ),
    );
  }
}

/**
 * Marks the forecast with small plus and minus signs, because tinting is reserved for territory.
 */
function paintForecast(painter: Painter, { better, worse }: NonNullable<Scene['forecast']>): void {
  const { context, camera, palette } = painter;
  const stroke = Math.max(1, Math.round(camera.scale / 11));
  const arm = Math.max(1, Math.round(camera.scale * 0.15));
  const start = (offset: number, index: number): number =>
    Math.round(offset + (index + 0.5) * camera.scale - stroke / 2);
  const paint = (squares: Board, plane: Int32Array, colour: string, plus: boolean): void => {
    context.fillStyle = colour;
    forEachSquare(
      painter,
      squares.stride,
      (word) => plane[word],
      (x, y) => {
        const [left, top] = [start(camera.x, x), start(camera.y, y)];
        context.fillRect(left - arm, top, stroke + 2 * arm, stroke);
        if (!plus) return;
        context.fillRect(left, top - arm, stroke, arm);
        context.fillRect(left, top + stroke, stroke, arm);
      },
    );
  };
  context.globalAlpha = 0.7;
  for (const side of SIDES) {
    paint(better, better[side], palette[side], true);
    paint(worse, worse[side], palette.danger, false);
  }
  context.globalAlpha = 1;
}
