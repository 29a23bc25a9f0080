// A wake is hatched and outlined, never tinted, because a wash of colour means territory.
import type { Wake } from '../../shared/analysis/wake.ts';
import { type Board, makeBoard, type Side, sideAt } from '../../shared/life/board.ts';
import { forEachSquare, type Painter, strokePath, traceEdges } from './painter.ts';
import type { Scene } from './scene.ts';

/** Hatching is left out where squares are smaller than this, in CSS pixels. */
const MIN_HATCH_PIXELS = 5;

/** A wake that drifts by fewer squares than this grows evenly, and gets no arrow. */
const MIN_DRIFT = 1.2;

/** Paints the land of the wakes, which lies under the cells. */
export function paintWakes(painter: Painter, wakes: NonNullable<Scene['wakes']>): void {
  const { side, placed, aimed } = wakes;
  if (placed.length > 0) {
    const union = makeBoard(placed[0].land);
    for (const { land } of placed) land[side].forEach((bits, word) => (union[side][word] |= bits));
    paintLand(painter, union, side, 0.22, 0.3);
  }
  if (aimed) paintLand(painter, aimed.land, side, 0.75, 0.9);
}

/** `hatch` and `edge` are opacities. */
function paintLand(painter: Painter, land: Board, side: Side, hatch: number, edge: number): void {
  const { context, camera, palette, ratio } = painter;
  const forEach = (visit: (x: number, y: number) => void): void =>
    forEachSquare(painter, land.stride, (word) => land[side][word], visit);
  const line = (x0: number, y0: number, x1: number, y1: number): void => {
    context.moveTo(camera.x + x0 * camera.scale, camera.y + y0 * camera.scale);
    context.lineTo(camera.x + x1 * camera.scale, camera.y + y1 * camera.scale);
  };
  context.globalAlpha = hatch;
  if (camera.scale >= MIN_HATCH_PIXELS * ratio) {
    // The lines pass beside the middle of each square, where the forecast puts its sign.
    strokePath(painter, palette[side], 1, () =>
      forEach((x, y) => {
        line(x, y + 0.5, x + 0.5, y);
        line(x + 0.5, y + 1, x + 1, y + 0.5);
      }),
    );
  }
  context.globalAlpha = edge;
  strokePath(painter, palette.text, 1.25, () =>
    forEach((x, y) => traceEdges(painter, x, y, (x, y) => !sideAt(land, x, y))),
  );
  context.globalAlpha = 1;
}

/** Paints an arrow, over the cells, that shows which way a wake grows. */
export function paintDrift(painter: Painter, { from, drift }: Wake): void {
  const { context, camera, palette, ratio } = painter;
  const distance = Math.hypot(...drift);
  if (distance < MIN_DRIFT) return;
  const angle = Math.atan2(drift[1], drift[0]);
  const along = (squares: number): [number, number] => [
    camera.x + (from[0] + 0.5 + squares * Math.cos(angle)) * camera.scale,
    camera.y + (from[1] + 0.5 + squares * Math.sin(angle)) * camera.scale,
  ];
  // It starts clear of the stamp, and ends about as far beyond the land's middle as that is from it.
  const [tail, tip] = [along(2.2), along(2.2 + 1.3 * distance)];
  const barb = Math.max(7 * ratio, 0.7 * camera.scale);
  const trace = (): void => {
    context.moveTo(...tail);
    context.lineTo(...tip);
    for (const turn of [-0.55, 0.55]) {
      context.moveTo(...tip);
      context.lineTo(
        tip[0] - barb * Math.cos(angle + turn),
        tip[1] - barb * Math.sin(angle + turn),
      );
    }
  };
  strokePath(painter, palette.board, 5.5, trace);
  strokePath(painter, palette.text, 2.5, trace);
}
