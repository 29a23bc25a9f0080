import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Board } from '../../shared/life/board.ts';
import type { Position } from '../../shared/match/position.ts';
import { sleep } from '../../shared/protocol/sleep.ts';
import { GifFrame } from './gif-frame.ts';
import type { ReplayPlayback } from './playback.ts';

/** A match with more positions than this skips generations evenly. */
const MAX_FRAMES = 250;
const STEP_MS = 80;
const REVEAL_MS = 700;
const END_MS = 3000;

/** The palette has one more entry, which is transparent and stands for an unchanged pixel. */
const COLOURS = 63;
const LEAVE_IN_PLACE = 1;

function withSidesSwapped(position: Position): Position {
  const swapped = (board: Board): Board => ({ ...board, blue: board.orange, orange: board.blue });
  return { ...position, board: swapped(position.board), territory: swapped(position.territory) };
}

function joined(frames: readonly Uint8ClampedArray[]): Uint8ClampedArray {
  const { length } = frames[0];
  const pixels = new Uint8ClampedArray(frames.length * length);
  frames.forEach((frame, at) => pixels.set(frame, at * length));
  return pixels;
}

/**
 * Encodes a match, or one round of it. It yields between frames, so that the page stays responsive.
 */
export async function makeGif(
  { replay, positions }: Pick<ReplayPlayback, 'replay' | 'positions'>,
  round: number | null,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const all = positions.filter((position) => round === null || position.round === round);
  const isReveal = (position: Position): boolean =>
    position.round === 0 ||
    position.generation === (position.round - 1) * replay.settings.generations;
  const every = Math.ceil(all.length / MAX_FRAMES);
  const last = all[all.length - 1];
  const shown = all.filter((each, at) => at % every === 0 || isReveal(each) || each === last);

  const frame = new GifFrame(replay);
  const paint = (position: Position): Uint8ClampedArray =>
    frame.paint(position, position === positions.at(-1));
  // A side may end with no land or no cells, so the last frame alone could lack some of its colours.
  const samples = [shown[0], last, withSidesSwapped(last)].map(paint);
  const palette = quantize(joined(samples), COLOURS);
  const gif = GIFEncoder();
  let before: Uint8Array | null = null;
  for (const [at, position] of shown.entries()) {
    const pixels = applyPalette(paint(position), palette);
    const changes = pixels.map((colour, pixel) =>
      colour === before?.[pixel] ? palette.length : colour,
    );
    gif.writeFrame(changes, frame.width, frame.height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      delay: position === last ? END_MS : isReveal(position) ? REVEAL_MS : STEP_MS,
      transparent: before !== null,
      transparentIndex: palette.length,
      dispose: LEAVE_IN_PLACE,
    });
    before = pixels;
    onProgress((at + 1) / shown.length);
    await sleep(0);
    signal.throwIfAborted();
  }
  gif.finish();
  return gif.bytes();
}
