import {
  type Board,
  type Box,
  bySide,
  lowestBit,
  type Side,
  SIDES,
} from '../../shared/life/board.ts';
import { clamp } from '../ui/clamp.ts';
import { type Brush, pixelsOf } from './brush.ts';

/** The share of live squares in each block of side 2^zoom, row by row. The box counts blocks. */
export interface Shades extends Box, Partial<Record<Side, Float32Array>> {
  readonly zoom: number;
}

/** Of the part of a board that is in view, in blocks of a pixel or more. */
export function shadesOf(board: Board, { camera, visible }: Brush): Shades {
  const zoom = clamp(Math.ceil(-Math.log2(camera.scale)), 0, 5);
  const [first, last] = [visible.x >> 5, (visible.x + visible.width - 1) >> 5];
  const [top, bottom] = [visible.y >> zoom, ((visible.y + visible.height - 1) >> zoom) + 1];
  const [width, height, share] = [((last - first + 1) * 32) >> zoom, bottom - top, 4 ** -zoom];
  const sharesOf = (side: Side): Float32Array | undefined => {
    const bits = board[side];
    let shares: Float32Array | undefined;
    for (let y = top << zoom; y < Math.min(board.height, bottom << zoom); y++) {
      for (let column = first; column <= last; column++) {
        const start = ((y >> zoom) - top) * width + (((column - first) * 32) >> zoom);
        for (let rest = bits[y * board.stride + column]; rest !== 0; rest &= rest - 1)
          (shares ??= new Float32Array(width * height))[start + (lowestBit(rest) >> zoom)] += share;
      }
    }
    return shares;
  };
  return { x: (first * 32) >> zoom, y: top, width, height, zoom, ...bySide(sharesOf) };
}

/** `#rrggbb` as the word that an image holds for it, with no alpha, which goes in the top byte. */
function pixelFor(colour: string): number {
  const rgb = parseInt(colour.slice(1), 16);
  return new Int32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 0).buffer)[0];
}

/** The alpha of a block with hardly a cell. The fewer blocks have any, the stronger, so that a lone glider shows. */
function faintestOf(shares: Float32Array): number {
  let lit = 0;
  for (let at = 0; at < shares.length; at++) if (shares[at] > 0) lit++;
  return 0.15 + 0.7 * (1 - lit / shares.length) ** 4;
}

/** Paints a crowded board as one image: a pixel a square, or a pixel a block of squares. */
export class PixelLayer {
  private readonly canvas = document.createElement('canvas');
  private image = new ImageData(1, 1);

  paint(brush: Brush, shades: Shades): void {
    const { context, palette } = brush;
    const { x, y, width, height, zoom } = shades;
    const pixels = this.blank(width, height);
    for (const side of SIDES) {
      const [shares, colour] = [shades[side], pixelFor(palette[side])];
      if (!shares) continue;
      const faintest = faintestOf(shares);
      for (let at = 0; at < shares.length; at++) {
        if (shares[at] === 0) continue;
        const alpha = Math.round(255 * (faintest + (1 - faintest) * shares[at]));
        if (alpha > pixels[at] >>> 24) pixels[at] = colour | (alpha << 24);
      }
    }
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
    context.imageSmoothingEnabled = false;
    const side = 2 ** zoom;
    const covered = { x: x * side, y: y * side, width: width * side, height: height * side };
    context.drawImage(this.canvas, ...pixelsOf(brush, covered));
  }

  private blank(width: number, height: number): Int32Array {
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    }
    return new Int32Array(this.image.data.buffer).fill(0);
  }
}
