import type { Size } from '../life/board.ts';
import { FileRefusal } from './sentences.ts';

/** The longest side of a grid, or of a pattern's box. */
export const LONGEST_SIDE = 8192;

/**
 * The limit on a file's size, and on what gzip may unpack to. It is enough for the largest grid as
 * a picture.
 */
const MAX_FILE_BYTES = 66 * 2 ** 20;

type AnySize = Readonly<Record<keyof Size, number | bigint>>;

export function sizeName({ width, height }: AnySize): string {
  return `${width}×${height}`;
}

export function fitsIn(inner: Size, outer: Size): boolean {
  return inner.width <= outer.width && inner.height <= outer.height;
}

/** `key` chooses the sentence of the refusal. */
export function checkSize(
  size: AnySize,
  key: 'grid-too-large' | 'pattern-too-large' | 'pattern-needs-plane' | 'pattern-needs-macrocell',
): void {
  if (size.width > LONGEST_SIDE || size.height > LONGEST_SIDE)
    throw new FileRefusal({ key, size: sizeName(size), max: LONGEST_SIDE });
}

export function checkBytes(
  bytes: number,
  key: 'file-too-large' | 'unpacked-too-large' | 'output-too-large' = 'file-too-large',
): void {
  if (bytes > MAX_FILE_BYTES) throw new FileRefusal({ key, megabytes: MAX_FILE_BYTES / 2 ** 20 });
}
