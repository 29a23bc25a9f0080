import { type Painter, pixelsOf } from './painter.ts';
import type { Shades } from './shades.ts';

/** Packs `#rrggbb` into an `ImageData` pixel. The alpha, which is the top byte, is left at 0. */
function pixelFor(colour: string): number {
  const rgb = parseInt(colour.slice(1), 16);
  return new Int32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 0).buffer)[0];
}

/** The share of occupied blocks is estimated from one block in this many. */
const SAMPLE = 7;

/**
 * A lookup table from shade to pixel. A sparser board gets more opaque pixels, so that a lone
 * glider shows.
 */
function pixelsFor(colour: string, shades: Uint16Array, full: number): Int32Array {
  let lit = 0;
  for (let at = 0; at < shades.length; at += SAMPLE) lit += Math.sign(shades[at]);
  const faintest = 0.15 + 0.7 * (1 - lit / Math.ceil(shades.length / SAMPLE)) ** 4;
  const pixel = pixelFor(colour);
  return Int32Array.from({ length: full + 1 }, (_, shade) =>
    shade === 0
      ? 0
      : pixel | (Math.round(255 * (faintest + ((1 - faintest) * shade) / full)) << 24),
  );
}

/**
 * Writes shades into pixels. Given `under`, the other side's shades, it writes only where its own
 * are stronger.
 */
function tint(
  pixels: Int32Array,
  table: Int32Array,
  shades: Uint16Array,
  under?: Uint16Array,
): void {
  for (let at = 0; at < shades.length; at++)
    if (!under || shades[at] > under[at]) pixels[at] = table[shades[at]];
}

/**
 * Paints a board with too many squares for shapes as one image, with a pixel for each square or
 * block of squares.
 */
export class PixelLayer {
  private readonly canvas = document.createElement('canvas');
  private image = new ImageData(1, 1);

  paint(painter: Painter, shades: Shades): void {
    const { context, palette } = painter;
    const { x, y, width, height, zoom, full, blue, orange } = shades;
    if (!blue && !orange) return;
    const pixels = this.sized(width, height);
    if (blue) tint(pixels, pixelsFor(palette.blue, blue, full), blue);
    if (orange) tint(pixels, pixelsFor(palette.orange, orange, full), orange, blue);
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
    context.imageSmoothingEnabled = false;
    const side = 2 ** zoom;
    const covered = { x: x * side, y: y * side, width: width * side, height: height * side };
    context.drawImage(this.canvas, ...pixelsOf(painter, covered));
  }

  private sized(width: number, height: number): Int32Array {
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    }
    return new Int32Array(this.image.data.buffer);
  }
}
