import { type Box, type Cell, isInside } from '../../shared/life/board.ts';
import { boxOf } from '../../shared/patterns/shape.ts';
import { clamp } from '../ui/clamp.ts';
import { type Brush, fillPath, pixelsOf, strokePath, traceCell } from './brush.ts';
import type { Marks, Scene } from './scene.ts';

/** Everything over the cells. */
export function paintOverlay(brush: Brush, scene: Scene, cursor: Cell | null): void {
  const { context, palette, ratio } = brush;
  const { board, ghost, marks = [], captions = [] } = scene;
  const onBoard = (cells: readonly Cell[]): Cell[] =>
    cells.filter((cell) => scene.plane !== undefined || isInside(board, ...cell));

  for (const { box, text } of captions) {
    const [left, top, width, height] = pixelsOf(brush, box);
    fillPath(brush, palette.muted, 0.05, () => context.rect(left, top, width, height));
    const middle = left + width / 2;
    if (middle - width / 4 < 0 || middle + width / 4 > context.canvas.width) continue;
    context.font = `500 ${Math.min(18 * ratio, width / 12)}px ${palette.font}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = palette.muted;
    context.fillText(text, middle, top + height / 2, width * 0.9);
  }
  if (ghost) {
    fillPath(brush, ghost.fits ? palette[ghost.side] : palette.danger, 0.45, () => {
      for (const [x, y] of onBoard(ghost.cells)) traceCell(brush, ghost.side, x, y);
    });
  }
  for (const { kind, cells } of marks) paintMarks(brush, kind, onBoard(cells));
  if (scene.selection) paintSelection(brush, scene.selection);
  if (scene.framed) frameAll(brush, scene.framed);
  if (scene.studied) {
    frame(brush, scene.studied, 1, palette.muted, 1);
    frame(brush, scene.studied, 0, palette.text, 2);
  }
  if (cursor) {
    frame(brush, cursor, 0, palette.board, 5);
    frame(brush, cursor, 0, palette.text, 2.5);
  }
  if (scene.tag) paintTag(brush, scene.tag);
}

function paintSelection(brush: Brush, box: Box): void {
  const { context, palette } = brush;
  const trace = (): void => context.rect(...pixelsOf(brush, box));
  fillPath(brush, palette.text, 0.07, trace);
  strokePath(brush, palette.text, 1.5, trace);
}

function frameAll(brush: Brush, cells: readonly Cell[]): void {
  const { x, y, width, height } = boxOf(cells);
  const box = { x: x - 0.2, y: y - 0.2, width: width + 0.4, height: height + 0.4 };
  strokePath(brush, brush.palette.text, 1.5, () =>
    brush.context.roundRect(...pixelsOf(brush, box), 4 * brush.ratio),
  );
}

/** Above its cells, clear of a finger; or below them, where there is no room. */
function paintTag(brush: Brush, { cells, text }: NonNullable<Scene['tag']>): void {
  const { context, palette, ratio } = brush;
  const [left, top, across, down] = pixelsOf(brush, boxOf(cells));
  context.font = `600 ${13 * ratio}px ${palette.font}`;
  const [width, height, gap] = [
    context.measureText(text).width + 14 * ratio,
    22 * ratio,
    12 * ratio,
  ];
  const x = clamp(left + (across - width) / 2, 0, context.canvas.width - width);
  const y = top >= height + gap ? top - gap - height : top + down + gap;
  fillPath(brush, palette.text, 0.9, () => context.roundRect(x, y, width, height, height / 2));
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = palette.board;
  context.fillText(text, x + width / 2, y + height / 2 + ratio / 2);
}

/** Outlines a square, and `margin` more all round. */
function frame(brush: Brush, [x, y]: Cell, margin: number, colour: string, width: number): void {
  const side = 1 + 2 * margin;
  strokePath(brush, colour, width, () =>
    brush.context.rect(
      ...pixelsOf(brush, { x: x - margin, y: y - margin, width: side, height: side }),
    ),
  );
}

function paintMarks(brush: Brush, kind: Marks['kind'], cells: readonly Cell[]): void {
  const { palette } = brush;
  switch (kind) {
    case 'new':
      return fillPath(brush, palette.board, 1, () =>
        cells.forEach(([x, y]) => traceCell(brush, 'orange', x, y, 0.35)),
      );
    case 'wanted':
      return cells.forEach((cell) => frame(brush, cell, -0.1, palette.accent, 2.5));
    case 'blue':
    case 'orange':
      return strokePath(brush, palette[kind], 1.5, () =>
        cells.forEach(([x, y]) => traceCell(brush, kind, x, y, 0.6)),
      );
    case 'dying':
      return strokePath(brush, palette.board, 2, () =>
        cells.forEach((cell) => traceCross(brush, cell)),
      );
    case 'refused':
      return strokePath(brush, palette.danger, 2, () =>
        cells.forEach((cell) => traceCross(brush, cell)),
      );
    case 'clash':
      return strokePath(brush, palette.text, 2.5, () =>
        cells.forEach((cell) => traceCross(brush, cell)),
      );
  }
}

function traceCross(brush: Brush, [x, y]: Cell): void {
  const { context } = brush;
  const [left, top, width, height] = pixelsOf(brush, {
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
