import { SIDES } from '../../shared/life/board.ts';
import { type Position, scoreOf } from '../../shared/match/position.ts';
import type { Replay } from '../../shared/match/replay.ts';
import { LANGUAGE } from '../../shared/text/language.ts';
import { paintBackground } from '../board/background.ts';
import { wholeBoard } from '../board/camera.ts';
import { fillPath, type Painter, readPalette, traceCell } from '../board/painter.ts';
import { paintCells } from '../board/transition.ts';
import { blueShare, matchScene } from '../match/scene.ts';
import { MessageError } from '../ui/text.ts';
import { gifHeading } from './gif-heading.ts';
import { replayText } from './sentences.ts';

/** In pixels. */
const WIDTH = 576;
const TALLEST_BOARD = 512;
const HEADING = 56;
const MARGIN = 12;

/** Paints the frames of a match's GIF: the names and the score, over the board. */
export class GifFrame {
  readonly width = WIDTH;
  readonly height: number;
  private readonly painter: Painter;

  constructor(private readonly replay: Replay) {
    const { settings } = replay;
    const scale = Math.floor(Math.min(WIDTH / settings.width, TALLEST_BOARD / settings.height));
    this.height = HEADING + scale * settings.height;
    const canvas = Object.assign(document.createElement('canvas'), {
      width: WIDTH,
      height: this.height,
      // The language decides which font draws Chinese characters.
      lang: LANGUAGE,
    });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new MessageError(replayText, { key: 'canvas-missing' });
    this.painter = {
      context,
      camera: { x: (WIDTH - scale * settings.width) >> 1, y: HEADING, scale },
      palette: readPalette(document.body),
      visible: wholeBoard(settings),
      ratio: 1,
    };
  }

  /** Returns the frame's RGBA pixels. */
  paint(position: Position, withResult: boolean): Uint8ClampedArray {
    const { painter, width, height } = this;
    const { context, palette } = painter;
    const scene = matchScene(this.replay.settings, position, null, 1);
    fillPath(painter, palette.board, 1, () => context.rect(0, 0, width, height));
    paintBackground(painter, scene);
    paintCells(painter, { scene, before: scene.board, progress: 1, reducedMotion: true });
    this.paintHeading(position, withResult);
    return context.getImageData(0, 0, width, height).data;
  }

  private paintHeading(position: Position, withResult: boolean): void {
    const { painter } = this;
    const { context, palette } = painter;
    const score = scoreOf(this.replay.settings, position);
    context.font = `600 15px ${palette.font}`;
    context.textBaseline = 'middle';
    const heading = gifHeading(
      this.replay,
      withResult ? null : position.round,
      (text) => context.measureText(text).width,
    );
    const write = (text: string, x: number, y: number, align: CanvasTextAlign): void => {
      context.textAlign = align;
      context.fillStyle = palette.text;
      context.fillText(text, x, y);
    };
    const swatch = 16;
    for (const side of SIDES) {
      const [align, fromEdge] =
        side === 'blue'
          ? (['left', (by: number) => by] as const)
          : (['right', (by: number) => WIDTH - by] as const);
      const camera = { x: fromEdge(MARGIN + swatch / 2) - swatch / 2, y: 8, scale: swatch };
      fillPath(painter, palette[side], 1, () => traceCell({ ...painter, camera }, side, 0, 0));
      write(heading[side], fromEdge(MARGIN + swatch + 6), 17, align);
      write(String(score[side]), fromEdge(MARGIN), 41, align);
    }
    write(heading.middle, WIDTH / 2, 17, 'center');

    const [left, length] = [MARGIN + 52, WIDTH - 2 * (MARGIN + 52)];
    const split = Math.round(length * blueShare(score));
    fillPath(painter, palette.orange, 1, () => context.rect(left, 36, length, 8));
    fillPath(painter, palette.blue, 1, () => context.rect(left, 36, split, 8));
  }
}
