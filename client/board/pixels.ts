import { type Board, lowestBit, SIDES } from '../../shared/life/board.ts';
import { type Brush, pixelsOf } from './brush.ts';

/** `#rrggbb` as the word that an image holds for it. */
function pixelFor(colour: string): number {
  const rgb = parseInt(colour.slice(1), 16);
  return new Int32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255).buffer)[0];
}

/** Paints a crowded board as one image: a pixel a square, or a pixel a block of squares. */
export class PixelLayer {
  private readonly canvas = document.createElement('canvas');
  private image = new ImageData(1, 1);

  paint(brush: Brush, board: Board): void {
    const { context, camera, visible, palette } = brush;
    // A block is 2^shift squares a side, and lit if any is live, so that a lone glider still shows.
    const shift = Math.min(5, Math.max(0, Math.ceil(-Math.log2(camera.scale))));
    const blockBits = -1 >>> (32 - (1 << shift));
    const firstColumn = visible.x >> 5;
    const columns = ((visible.x + visible.width - 1) >> 5) - firstColumn + 1;
    const top = visible.y >> shift;
    const width = (columns * 32) >> shift;
    const height = ((visible.y + visible.height - 1) >> shift) - top + 1;
    const pixels = this.blank(width, height);

    for (const side of SIDES) {
      const plane = board[side];
      const colour = pixelFor(palette[side]);
      for (let row = 0; row < height; row++) {
        const start = ((top + row) << shift) * board.stride + firstColumn;
        const end = Math.min(plane.length, start + (board.stride << shift));
        for (let column = 0; column < columns; column++) {
          let rest = 0;
          for (let word = start + column; word < end; word += board.stride) rest |= plane[word];
          const offset = row * width + ((column * 32) >> shift);
          while (rest !== 0) {
            const block = lowestBit(rest) >> shift;
            pixels[offset + block] = colour;
            rest &= ~(blockBits << (block << shift));
          }
        }
      }
    }

    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
    context.imageSmoothingEnabled = false;
    const covered = {
      x: firstColumn * 32,
      y: top << shift,
      width: columns * 32,
      height: height << shift,
    };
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
