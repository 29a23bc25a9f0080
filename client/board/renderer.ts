import type { Box, Cell } from '../../shared/life/board.ts';
import { isWithin } from '../../shared/patterns/shape.ts';
import { prefersReducedMotion } from '../browser/environment.ts';
import { clamp } from '../ui/clamp.ts';
import { paintBackground } from './background.ts';
import {
  boxInView,
  type Camera,
  fitCamera,
  clampCamera,
  MAX_SQUARE_PIXELS,
  type Point,
  scrolledTo,
  squareAt,
  visibleBox,
  wholeBoard,
  zoomedTo,
} from './camera.ts';
import { KeyboardCursor, SHIFT_STEP } from './keys.ts';
import { paintOverlay } from './overlay.ts';
import { type Painter, type Palette, readPalette } from './painter.ts';
import { PixelLayer } from './pixels.ts';
import { PointerInput } from './pointer.ts';
import type { BoardInput, Scene } from './scene.ts';
import { FURTHEST_ZOOM, shadesOfBoard, zoomFor } from './shades.ts';
import { paintCells, Transition } from './transition.ts';

/**
 * If the whole board's squares would be smaller than this, in CSS pixels, the camera zooms to the
 * focus area.
 */
const COMFORTABLE_SQUARE = 14;

/**
 * With more squares than this in view, cells are drawn as plain pixels. A match's board always has
 * fewer.
 */
const MAX_SHAPED_SQUARES = 20_000;

/** The furthest zoom out on the plane, which is a little short of showing all 2^252 squares. */
const MIN_SCALE = 2 ** -230;

/**
 * `focus` means that the cursor appeared because the canvas got the focus, and not because of a
 * key.
 */
export type PointedBy = 'pointer' | 'key' | 'focus';

export interface BoardControls {
  input(): BoardInput | null;
  pressed(): void;
  /** The square under the pointer or the cursor. */
  pointed(cell: Cell | null, by: PointedBy): void;
}

/** Draws scenes on a canvas, at most once per animation frame, and manages the camera. */
export class BoardRenderer {
  private readonly lifetime = new AbortController();
  private readonly sizes = new ResizeObserver(() => this.resize());
  private readonly pixels = new PixelLayer();
  private palette: Palette;
  private readonly transition: Transition;
  private keyboard: KeyboardCursor | null = null;
  private focusArea: Box | null = null;
  /** Null until the user pans or zooms. */
  private chosenCamera: Camera | null = null;
  private isMeasured = false;
  private animationRequest = 0;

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
    if (this.isMeasured) scene.plane?.camera.resize(this.canvas);
    this.redraw();
  }

  /** Resets the camera to the whole board, or on a small screen to the focus area. */
  fit(focusArea: Box | null): void {
    this.focusArea = focusArea;
    this.chosenCamera = null;
    this.scene.plane?.camera.fit();
    if (focusArea) this.keyboard?.bringInto(focusArea);
    this.redraw();
  }

  zoom(
    factor: number,
    pivot: Point = { x: this.canvas.width / 2, y: this.canvas.height / 2 },
  ): void {
    const { camera } = this;
    const minScale = this.scene.plane
      ? MIN_SCALE
      : fitCamera(wholeBoard(this.scene.board), this.canvas).scale;
    const scale = clamp(camera.scale * factor, minScale, MAX_SQUARE_PIXELS * devicePixelRatio);
    this.move(zoomedTo(camera, scale, pivot));
  }

  destroy(): void {
    this.lifetime.abort();
    this.sizes.disconnect();
    cancelAnimationFrame(this.animationRequest);
  }

  private get camera(): Camera {
    const { canvas, focusArea } = this;
    const { board, plane } = this.scene;
    if (plane) return plane.camera.cameraFor(canvas);
    const whole = fitCamera(wholeBoard(board), canvas);
    const cramped = whole.scale < COMFORTABLE_SQUARE * devicePixelRatio;
    return clampCamera(
      this.chosenCamera ?? (focusArea && cramped ? fitCamera(focusArea, canvas) : whole),
      board,
      canvas,
    );
  }

  /**
   * The squares that can be pointed at. On the plane, those are the visible ones and one
   * Shift+arrow beyond.
   */
  private get area(): Box {
    if (!this.scene.plane) return wholeBoard(this.scene.board);
    const { x, y, width, height } = boxInView(this.camera, this.canvas);
    return {
      x: x - SHIFT_STEP,
      y: y - SHIFT_STEP,
      width: width + 2 * SHIFT_STEP,
      height: height + 2 * SHIFT_STEP,
    };
  }

  private listen(controls: BoardControls): void {
    this.keyboard = new KeyboardCursor(
      this.canvas,
      {
        input: () => controls.input(),
        area: () => this.area,
        middle: () => {
          const { x, y, width, height } =
            this.focusArea ??
            (this.scene.plane ? this.area : visibleBox(this.camera, this.scene.board, this.canvas));
          return [x + Math.floor(width / 2), y + Math.floor(height / 2)];
        },
        cursorMoved: (cell, by) => {
          const { camera } = this;
          const next = cell ? scrolledTo(camera, cell, this.canvas) : camera;
          if (next.x === camera.x && next.y === camera.y) this.redraw();
          else this.move(next);
          controls.pointed(cell, by);
        },
      },
      this.lifetime.signal,
    );
    new PointerInput(
      this.canvas,
      {
        input: () => controls.input(),
        pressed: (cell) => {
          this.keyboard?.startAt(cell);
          controls.pressed();
        },
        squareAt: (point) => squareAt(this.camera, point),
        point: (cell) =>
          controls.pointed(cell && isWithin(this.area, cell) ? cell : null, 'pointer'),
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
    if (this.scene.plane) this.scene.plane.camera.moveTo(camera, this.canvas);
    else this.chosenCamera = camera;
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
    this.isMeasured = true;
    this.scene.plane?.camera.resize(canvas);
    // Resizing clears the canvas. Waiting for the next animation frame would show a flash of blank.
    this.paint();
  }

  private redraw(): void {
    this.animationRequest ||= requestAnimationFrame(() => {
      this.animationRequest = 0;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas, camera, palette } = this;
    const easing = this.transition.towards(
      this.scene,
      performance.now(),
      prefersReducedMotion.peek(),
    );
    const { scene } = easing;
    const context = canvas.getContext('2d');
    if (!context) return;
    const [left, top] = scene.plane?.at ?? [0, 0];
    const onBoard = {
      ...camera,
      x: camera.x + left * camera.scale,
      y: camera.y + top * camera.scale,
    };
    const visible = visibleBox(onBoard, scene.board, canvas);
    const cellPainter: Painter = {
      context,
      camera: onBoard,
      palette,
      visible,
      ratio: devicePixelRatio,
    };
    const painter = scene.plane
      ? { ...cellPainter, camera, visible: boxInView(camera, canvas) }
      : cellPainter;
    const squares = Math.max(0, visible.width) * Math.max(0, visible.height);
    const crowded = squares > MAX_SHAPED_SQUARES;

    context.clearRect(0, 0, canvas.width, canvas.height);
    paintBackground(painter, scene);
    const zoom = Math.min(zoomFor(camera.scale), FURTHEST_ZOOM);
    const shades =
      scene.plane?.shades ?? (crowded ? shadesOfBoard(scene.board, visible, zoom) : null);
    if (shades) this.pixels.paint(cellPainter, shades);
    else if (squares > 0) paintCells(cellPainter, easing);
    paintOverlay(painter, this.scene, this.keyboard?.cursor ?? null);
    // The browser tests read this to find a square on the screen.
    canvas.dataset.camera = `${camera.x} ${camera.y} ${camera.scale}`;
    if (scene !== this.scene || (easing.progress < 1 && !crowded)) this.redraw();
  }
}
