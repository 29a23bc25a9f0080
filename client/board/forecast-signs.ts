import { type Board, SIDES } from '../../shared/life/board.ts';
import { type Brush, forEachSquare } from './brush.ts';
import type { Scene } from './scene.ts';

/** Small signs, since a wash of colour means territory and nothing else. */
export function paintForecast(
  brush: Brush,
  { better, worse }: NonNullable<Scene['forecast']>,
): void {
  const { context, camera, palette } = brush;
  const stroke = Math.max(1, Math.round(camera.scale / 11));
  const arm = Math.max(1, Math.round(camera.scale * 0.15));
  const start = (offset: number, index: number): number =>
    Math.round(offset + (index + 0.5) * camera.scale - stroke / 2);
  const paint = (squares: Board, plane: Int32Array, colour: string, plus: boolean): void => {
    context.fillStyle = colour;
    forEachSquare(
      brush,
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
