import type { Cell } from '../../shared/life/board.ts';
import { clamp } from '../ui/clamp.ts';
import type { Point } from './camera.ts';
import type { BoardInput } from './scene.ts';

/**
 * A finger starts to draw only after this long, or when it lifts, in case a second finger makes it
 * a pinch.
 */
const PINCH_GRACE_MS = 120;

const MIDDLE_BUTTON = 1;
const SECONDARY_BUTTON = 2;

/** What pointers can do to a board. Points are in the canvas's own pixels. */
export interface PointerSurface {
  /** Null where nothing can be drawn, so that dragging pans. */
  input(): BoardInput | null;
  pressed(cell: Cell): void;
  squareAt(point: Point): Cell;
  point(cell: Cell | null): void;
  pan(dx: number, dy: number): void;
  zoom(factor: number, pivot: Point): void;
}

type Gesture =
  | { readonly kind: 'pan' }
  | {
      readonly kind: 'touch';
      readonly input: BoardInput;
      readonly start: Cell;
      readonly since: number;
    }
  | { readonly kind: 'stroke'; readonly input: BoardInput };

/** Turns mouse, pen and touch events into strokes, pans and zooms. */
export class PointerInput {
  private readonly down = new Map<number, Point>();
  private gesture: Gesture | null = null;
  private mousePress: PointerEvent | null = null;
  private lastLift: PointerEvent | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly surface: PointerSurface,
    signal: AbortSignal,
  ) {
    canvas.addEventListener('pointerdown', (event) => this.pointerDown(event), { signal });
    canvas.addEventListener('mousedown', () => this.mouseDown(), { signal });
    canvas.addEventListener('pointermove', (event) => this.move(event), { signal });
    canvas.addEventListener('pointerup', (event) => this.lift(event), { signal });
    canvas.addEventListener('pointercancel', (event) => this.lift(event), { signal });
    canvas.addEventListener('pointerenter', (event) => this.enter(event), { signal });
    canvas.addEventListener('pointerleave', (event) => this.leave(event), { signal });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    canvas.addEventListener('wheel', (event) => this.wheel(event), { signal, passive: false });
  }

  /**
   * Converts an event to canvas pixels. The canvas is measured each time, since scrolling and
   * zooming move it.
   */
  private locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - left) * this.canvas.width) / width,
      y: ((clientY - top) * this.canvas.height) / height,
    };
  }

  /**
   * A mouse press is handled on its `mousedown`, because that is the event that `ignoreStrayClicks`
   * drops.
   */
  private pointerDown(event: PointerEvent): void {
    this.mousePress = event.pointerType === 'mouse' ? event : null;
    if (!this.mousePress) this.press(event);
  }

  private mouseDown(): void {
    if (this.mousePress) this.press(this.mousePress);
    this.mousePress = null;
  }

  private press(event: PointerEvent): void {
    const point = this.locate(event);
    const start = this.surface.squareAt(point);
    const input = this.surface.input();
    this.canvas.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, point);
    this.surface.pressed(start);
    this.surface.point(this.down.size > 1 ? null : start);

    if (this.down.size > 1 || !input || event.button === MIDDLE_BUTTON || event.shiftKey) {
      if (this.gesture?.kind === 'stroke') this.gesture.input.cancel();
      this.gesture = { kind: 'pan' };
    } else if (event.pointerType === 'touch') {
      this.gesture = { kind: 'touch', input, start, since: event.timeStamp };
    } else {
      this.gesture = { kind: 'stroke', input };
      input.begin(start, event.button === SECONDARY_BUTTON);
    }
  }

  private move(event: PointerEvent): void {
    const point = this.locate(event);
    const before = this.down.get(event.pointerId);
    if (before) this.down.set(event.pointerId, point);
    if (before && this.gesture?.kind === 'pan') return this.drag(event.pointerId, before, point);

    const cell = this.surface.squareAt(point);
    this.surface.point(cell);
    if (!before) return;
    if (this.gesture?.kind === 'touch' && event.timeStamp - this.gesture.since > PINCH_GRACE_MS)
      this.beginTouch();
    if (this.gesture?.kind === 'stroke') this.gesture.input.extend(cell);
  }

  private drag(id: number, from: Point, to: Point): void {
    const anchor = [...this.down].find(([other]) => other !== id)?.[1];
    if (!anchor) return this.surface.pan(to.x - from.x, to.y - from.y);
    const spread = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - anchor.x, y - anchor.y));
    this.surface.zoom(spread(to) / spread(from), {
      x: (from.x + anchor.x) / 2,
      y: (from.y + anchor.y) / 2,
    });
    this.surface.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
  }

  private beginTouch(): void {
    if (this.gesture?.kind !== 'touch') return;
    const { input, start } = this.gesture;
    this.gesture = { kind: 'stroke', input };
    input.begin(start, false);
  }

  private lift(event: PointerEvent): void {
    if (!this.down.delete(event.pointerId) || this.down.size > 0) return;
    this.lastLift = event;
    const completed = event.type === 'pointerup';
    if (completed) this.beginTouch();
    if (this.gesture?.kind === 'stroke') {
      const { input } = this.gesture;
      if (completed) {
        input.extend(this.surface.squareAt(this.locate(event)));
        input.end();
      } else {
        input.cancel();
      }
    }
    this.gesture = null;
  }

  /** After a click, WebKit says that the mouse has left and come back, though it has not moved. */
  private enter(event: PointerEvent): void {
    const { lastLift } = this;
    if (
      lastLift?.pointerType === 'mouse' &&
      Math.hypot(event.x - lastLift.x, event.y - lastLift.y) < 1
    )
      this.surface.point(this.surface.squareAt(this.locate(event)));
  }

  /** On a read-only board a tapped square stays pointed at, since a finger cannot hover. */
  private leave({ pointerType }: PointerEvent): void {
    if (pointerType !== 'touch' || this.surface.input()) this.surface.point(null);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as small steps with Ctrl held.
    const step = clamp(-pixels * (event.ctrlKey ? 0.01 : 0.002), -0.4, 0.4);
    this.surface.zoom(Math.exp(step), this.locate(event));
  }
}
