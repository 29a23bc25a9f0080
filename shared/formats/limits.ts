import type { Size } from '../life/board.ts';
import { Refusal } from '../text/refusal.ts';

/** The longest side of a grid, or of a pattern's box. */
export const LONGEST_SIDE = 8192;

/** The largest file, and the most that a gzip file may unpack to. It holds the largest grid as a picture. */
const MAX_FILE_BYTES = 66 * 2 ** 20;

type AnySize = Readonly<Record<keyof Size, number | bigint>>;

export function sizeName({ width, height }: AnySize): string {
  return `${width}×${height}`;
}

export function fitsIn(inner: Size, outer: Size): boolean {
  return inner.width <= outer.width && inner.height <= outer.height;
}

export function checkSize(size: AnySize, subject: string, advice = ''): void {
  if (size.width <= LONGEST_SIDE && size.height <= LONGEST_SIDE) return;
  throw new Refusal(
    'invalid',
    `${subject} is ${sizeName(size)}, and the limit is ${LONGEST_SIDE} squares each way.${advice}`,
  );
}

export function checkBytes(bytes: number, subject = 'The file is'): void {
  if (bytes > MAX_FILE_BYTES)
    throw new Refusal(
      'invalid',
      `${subject} larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`,
    );
}
