import { type Box, type Cell, isInside } from '../../shared/life/board.ts';
import { prefersReducedMotion } from '../browser/reduced-motion.ts';
import { paintBackground } from './background.ts';
import type { Brush } from './brush.ts';
import {
  type Camera,
  fitCamera,
  keptInView,
  LARGEST_SQUARE,
  type Point,
  scrolledTo,
  squareAt,
  visibleBox,
  wholeBoard,
  zoomedTo,
} from './camera.ts';
import { paintCells } from './cells.ts';
import { Keys } from './keys.ts';
import { paintOverlay } from './overlay.ts';
import { type Palette, readPalette } from './palette.ts';
import { PixelLayer } from './pixels.ts';
import { Pointers } from './pointer.ts';
import type { BoardInput, Scene } from './scene.ts';
import { Transition } from './transition.ts';

/** With squares smaller than this, in CSS pixels, the camera closes in on the area of interest. */
const COMFORTABLE_SQUARE = 14;

/** With more squares than this in view, cells are plain pixels. Every match has fewer. */
const MOST_SHAPES = 20_000;

/** `focus` is the cursor appearing, with no key pressed on the board. */
export type Pointing = 'pointer' | 'key' | 'focus';

export interface BoardControls {
  input(): BoardInput | null;
  pressed(): void;
  /** The square under the pointer or the cursor. */
  pointed(cell: Cell | null, by: Pointing): void;
}

/** Draws scenes on a canvas, at most once a frame, and owns the camera. */
export class BoardRenderer {
  private readonly lifetime = new AbortController();
  private readonly sizes = new ResizeObserver(() => this.resize());
  private readonly pixels = new PixelLayer();
  private palette: Palette;
  private readonly transition: Transition;
  private keys: Keys | null = null;
  private interest: Box | null = null;
  /** Null until the user pans or zooms. */
  private chosenCamera: Camera | null = null;
  private frame = 0;

  /** Without controls the board is only a picture. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private scene: Scene,
    controls?: BoardControls,
  ) {
    const { signal } = this.lifetime;
    this.palette = readPalette(canvas);
    this.transition = new Transition(scene);
    this.sizes.observe(canvas);
    addEventListener('resize', () => this.resize(), { signal });
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.restyle(), {
      signal,
    });
    if (controls) this.listen(controls);
  }

  show(scene: Scene): void {
    const { board } = this.scene;
    if (scene.board.width !== board.width || scene.board.height !== board.height)
      this.chosenCamera = null;
    this.scene = scene;
    this.redraw();
  }

  /** Goes back to the whole board, or on a small screen to the area of interest. */
  fit(interest: Box | null): void {
    this.interest = interest;
    this.chosenCamera = null;
    if (interest) this.keys?.bringInto(interest);
    this.redraw();
  }

  zoom(
    factor: number,
    pivot: Point = { x: this.canvas.width / 2, y: this.canvas.height / 2 },
  ): void {
    const { camera } = this;
    const least = fitCamera(wholeBoard(this.scene.board), this.canvas).scale;
    const most = Math.max(least, LARGEST_SQUARE * devicePixelRatio);
    this.move(zoomedTo(camera, Math.min(most, Math.max(least, camera.scale * factor)), pivot));
  }

  destroy(): void {
    this.lifetime.abort();
    this.sizes.disconnect();
    cancelAnimationFrame(this.frame);
  }

  private get camera(): Camera {
    const { canvas, interest } = this;
    const { board } = this.scene;
    const whole = fitCamera(wholeBoard(board), canvas);
    const cramped = whole.scale < COMFORTABLE_SQUARE * devicePixelRatio;
    return keptInView(
      this.chosenCamera ?? (interest && cramped ? fitCamera(interest, canvas) : whole),
      board,
      canvas,
    );
  }

  private listen(controls: BoardControls): void {
    this.keys = new Keys(
      this.canvas,
      {
        input: () => controls.input(),
        size: () => this.scene.board,
        middle: () => {
          const { x, y, width, height } =
            this.interest ?? visibleBox(this.camera, this.scene.board, this.canvas);
          return [x + (width >> 1), y + (height >> 1)];
        },
        reach: (cell, by) => {
          const { camera } = this;
          const next = cell ? scrolledTo(camera, cell, this.canvas) : camera;
          if (next.x === camera.x && next.y === camera.y) this.redraw();
          else this.move(next);
          controls.pointed(cell, by);
        },
      },
      this.lifetime.signal,
    );
    new Pointers(
      this.canvas,
      {
        input: () => controls.input(),
        pressed: (cell) => {
          this.keys?.startAt(cell);
          controls.pressed();
        },
        squareAt: (point) => squareAt(this.camera, point),
        point: (cell) =>
          controls.pointed(cell && isInside(this.scene.board, ...cell) ? cell : null, 'pointer'),
        pan: (dx, dy) => {
          const { x, y, scale } = this.camera;
          this.move({ x: x + dx, y: y + dy, scale });
        },
        zoom: (factor, pivot) => this.zoom(factor, pivot),
      },
      this.lifetime.signal,
    );
  }

  private move(camera: Camera): void {
    this.chosenCamera = camera;
    this.redraw();
  }

  private restyle(): void {
    this.palette = readPalette(this.canvas);
    this.redraw();
  }

  private resize(): void {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(box.width * devicePixelRatio));
    const height = Math.max(1, Math.round(box.height * devicePixelRatio));
    if (width !== canvas.width) this.chosenCamera = null;
    canvas.width = width;
    canvas.height = height;
    // Resizing has wiped the canvas, and the next frame would be too late to hide that.
    this.paint();
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas, camera, palette } = this;
    const blend = this.transition.towards(this.scene, performance.now(), prefersReducedMotion());
    const { scene } = blend;
    const context = canvas.getContext('2d');
    if (!context) return;
    const visible = visibleBox(camera, scene.board, canvas);
    const brush: Brush = { context, camera, palette, visible, ratio: devicePixelRatio };
    const crowded = visible.width * visible.height > MOST_SHAPES;

    context.clearRect(0, 0, canvas.width, canvas.height);
    paintBackground(brush, scene);
    if (crowded) this.pixels.paint(brush, scene.board);
    else paintCells(brush, blend);
    paintOverlay(brush, this.scene, this.keys?.cursor ?? null);
    // For whatever drives the page from outside and has to find a square.
    canvas.dataset.camera = `${camera.x} ${camera.y} ${camera.scale}`;
    if (scene !== this.scene || (blend.progress < 1 && !crowded)) this.redraw();
  }
}
