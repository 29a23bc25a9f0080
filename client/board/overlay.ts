import { type Box, type Cell, isInside, sideAt, SIDES } from '../../shared/life/board.ts';
import { boxOf } from '../../shared/patterns/shape.ts';
import { clamp } from '../ui/clamp.ts';
import { fillPath, type Painter, pixelsOf, strokePath, traceCell } from './painter.ts';
import type { Marks, Scene } from './scene.ts';
import { paintDrift } from './wake.ts';

/** Paints everything that lies over the cells. */
export function paintOverlay(painter: Painter, scene: Scene, cursor: Cell | null): void {
  const { context, palette, ratio } = painter;
  const { board, ghost, marks = [], captions = [] } = scene;
  const onBoard = (cells: readonly Cell[]): Cell[] =>
    cells.filter((cell) => scene.plane !== undefined || isInside(board, ...cell));

  for (const { box, text } of captions) {
    const [left, top, width, height] = pixelsOf(painter, box);
    fillPath(painter, palette.muted, 0.05, () => context.rect(left, top, width, height));
    const middle = left + width / 2;
    context.font = `500 ${Math.min(18 * ratio, width / 12)}px ${palette.font}`;
    const half = Math.min(context.measureText(text).width, width * 0.9) / 2;
    if (middle - half < 0 || middle + half > context.canvas.width) continue;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = palette.muted;
    context.fillText(text, middle, top + height / 2, width * 0.9);
  }
  if (ghost) {
    for (const side of SIDES) {
      const cells = side === ghost.side ? ghost.cells : (ghost.rivals ?? []);
      fillPath(painter, ghost.fits ? palette[side] : palette.danger, 0.45, () => {
        for (const [x, y] of onBoard(cells)) traceCell(painter, side, x, y);
      });
    }
  }
  if (scene.spots)
    paintSpots(
      painter,
      scene.spots.filter(({ cell }) => !sideAt(board, ...cell)),
    );
  if (scene.wakes?.aimed) paintDrift(painter, scene.wakes.aimed);
  for (const { kind, cells } of marks) paintMarks(painter, kind, onBoard(cells));
  if (scene.selection) paintSelection(painter, scene.selection);
  if (scene.outlined) outlineCells(painter, scene.outlined);
  if (scene.explained) {
    outlineSquare(painter, scene.explained, 1, palette.muted, 1);
    outlineSquare(painter, scene.explained, 0, palette.text, 2);
  }
  if (cursor) {
    outlineSquare(painter, cursor, 0, palette.board, 5);
    outlineSquare(painter, cursor, 0, palette.text, 2.5);
  }
  if (scene.tag) paintTag(painter, scene.tag);
}

/** Paints diamonds, a shape that no cell has. A better spot gets a larger one. */
function paintSpots(painter: Painter, spots: NonNullable<Scene['spots']>): void {
  const { context, palette } = painter;
  fillPath(painter, palette.good, 0.85, () => {
    for (const { cell, strength } of spots) {
      const [left, top, size] = pixelsOf(painter, { x: cell[0], y: cell[1], width: 1, height: 1 });
      const [x, y, radius] = [left + size / 2, top + size / 2, size * (0.25 + 0.3 * strength)];
      context.moveTo(x - radius, y);
      context.lineTo(x, y - radius);
      context.lineTo(x + radius, y);
      context.lineTo(x, y + radius);
      context.closePath();
    }
  });
}

function paintSelection(painter: Painter, box: Box): void {
  const { context, palette } = painter;
  const trace = (): void => context.rect(...pixelsOf(painter, box));
  fillPath(painter, palette.text, 0.07, trace);
  strokePath(painter, palette.text, 1.5, trace);
}

function outlineCells(painter: Painter, cells: readonly Cell[]): void {
  const { x, y, width, height } = boxOf(cells);
  const box = { x: x - 0.2, y: y - 0.2, width: width + 0.4, height: height + 0.4 };
  strokePath(painter, painter.palette.text, 1.5, () =>
    painter.context.roundRect(...pixelsOf(painter, box), 4 * painter.ratio),
  );
}

/**
 * Draws a label above its cells, where a finger does not hide it, or below them if there is no
 * space.
 */
function paintTag(painter: Painter, { cells, text }: NonNullable<Scene['tag']>): void {
  const { context, palette, ratio } = painter;
  const [left, top, across, down] = pixelsOf(painter, boxOf(cells));
  context.font = `600 ${13 * ratio}px ${palette.font}`;
  const [width, height, gap] = [
    context.measureText(text).width + 14 * ratio,
    22 * ratio,
    12 * ratio,
  ];
  const x = clamp(left + (across - width) / 2, 0, context.canvas.width - width);
  const y = top >= height + gap ? top - gap - height : top + down + gap;
  fillPath(painter, palette.text, 0.9, () => context.roundRect(x, y, width, height, height / 2));
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = palette.board;
  context.fillText(text, x + width / 2, y + height / 2 + ratio / 2);
}

/** Outlines a square, together with `margin` squares on every side of it. */
function outlineSquare(
  painter: Painter,
  [x, y]: Cell,
  margin: number,
  colour: string,
  width: number,
): void {
  const side = 1 + 2 * margin;
  strokePath(painter, colour, width, () =>
    painter.context.rect(
      ...pixelsOf(painter, { x: x - margin, y: y - margin, width: side, height: side }),
    ),
  );
}

function paintMarks(painter: Painter, kind: Marks['kind'], cells: readonly Cell[]): void {
  const { palette } = painter;
  switch (kind) {
    case 'new':
      return fillPath(painter, palette.board, 1, () =>
        cells.forEach(([x, y]) => traceCell(painter, 'orange', x, y, 0.35)),
      );
    case 'wanted':
      return cells.forEach((cell) => outlineSquare(painter, cell, -0.1, palette.accent, 2.5));
    case 'blue':
    case 'orange':
      return strokePath(painter, palette[kind], 1.5, () =>
        cells.forEach(([x, y]) => traceCell(painter, kind, x, y, 0.6)),
      );
    case 'dying':
      return strokePath(painter, palette.board, 2, () =>
        cells.forEach((cell) => traceCross(painter, cell)),
      );
    case 'refused':
      return strokePath(painter, palette.danger, 2, () =>
        cells.forEach((cell) => traceCross(painter, cell)),
      );
    case 'clash':
      return strokePath(painter, palette.text, 2.5, () =>
        cells.forEach((cell) => traceCross(painter, cell)),
      );
  }
}

function traceCross(painter: Painter, [x, y]: Cell): void {
  const { context } = painter;
  const [left, top, width, height] = pixelsOf(painter, {
    x: x + 0.25,
    y: y + 0.25,
    width: 0.5,
    height: 0.5,
  });
  context.moveTo(left, top);
  context.lineTo(left + width, top + height);
  context.moveTo(left + width, top);
  context.lineTo(left, top + height);
}
