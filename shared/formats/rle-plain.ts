import { type Board, makeBoard, type Size } from '../life/board.ts';
import {
  acquireKernel,
  canRunEngine,
  kernel,
  type KernelUser,
  kernelWords,
} from '../life/kernel.ts';
import { liveBox, movedOnto } from '../life/runs.ts';
import type { PlacedCells } from './collect.ts';
import { LONGEST_SIDE } from './limits.ts';

/** The kernel takes the text in pieces, so that its memory need not hold a whole file. */
const PIECE_LENGTH = 2 ** 14;

/** It leaves nothing in the kernel between calls. */
const READER: KernelUser = { leaveKernel: () => undefined };

/**
 * A header can overstate the size, so the fast path allocates its board only if the text is long
 * enough to fill it.
 */
const MAX_SQUARES_PER_CHARACTER = 64;

/**
 * The fast path for the RLE that programs write: only `b`, `o`, `$` and counts, within the header's
 * size. `text` ends before the `!`. For anything else it returns null, and the full parser takes
 * over and reports any error.
 */
export function readPlainRle(text: string, start: number, size: Size): PlacedCells | null {
  const { width, height } = size;
  const tooLarge =
    Math.max(width, height) > LONGEST_SIDE ||
    width * height > text.length * MAX_SQUARES_PER_CHARACTER;
  if (tooLarge || !canRunEngine()) return null;
  const whole = makeBoard(size);
  if (!scan(text, start, whole)) return null;
  const box = liveBox(whole);
  const fills = box.width === width && box.height === height;
  return { board: fills ? whole : movedOnto(box, whole, [-box.x, -box.y]), at: [box.x, box.y] };
}

function scan(text: string, start: number, board: Board): boolean {
  acquireKernel(READER);
  const cells = kernel().startRle(board.width, board.height, PIECE_LENGTH);
  const from = cells + board.blue.byteLength;
  const piece = new Uint8Array(kernel().memory.buffer, from, PIECE_LENGTH);
  const encoder = new TextEncoder();
  for (let at = start; at < text.length;) {
    const { read, written } = encoder.encodeInto(text.slice(at, at + PIECE_LENGTH), piece);
    if (!kernel().readRle(from, written)) return false;
    at += read;
  }
  board.blue.set(kernelWords().subarray(cells >> 2, from >> 2));
  return true;
}
