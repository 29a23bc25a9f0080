import { makeBoard } from '../../../shared/life/board.ts';
import type { LifeRule } from '../../../shared/life/rule.ts';
import { advance, advanced, type Progress } from '../../../shared/plane/advance.ts';
import { boardOfPlane, densitiesOf } from '../../../shared/plane/boards.ts';
import {
  boundsOf,
  EMPTY_PLANE,
  type Plane,
  type PlanePoint,
  populationOf,
} from '../../../shared/plane/plane.ts';
import type { Sample } from '../../board/Graph.tsx';
import { shadesOfShares, zoomFor } from '../../board/shades.ts';
import { type Checkpoint, Checkpoints } from './checkpoints.ts';
import type { Planes } from './drawing.ts';
import { SettlingFinder } from './plane-settling.ts';
import type { Display, RunRequest } from './protocol.ts';
import { MAX_SAMPLES } from './simulation.ts';
import { SLICE_MS, type Universe } from './universe.ts';
import { fittedViewport, type Picture, type ViewportRequest } from './viewport.ts';

const CHECKPOINTS = 12;

/** A seek that goes further than this counts as a jump. */
const LONGEST_STEP = 64;

/**
 * A picture extends past the viewport by this share on every side, so that panning shows no gap
 * before the next arrives.
 */
const MARGIN = 0.15;

function pictureOf(plane: Plane, viewportRequest: ViewportRequest): Picture {
  const bounds = boundsOf(plane);
  const fitted = fittedViewport(bounds, viewportRequest);
  const { anchor, x, y, scale, width, height } = fitted ?? viewportRequest.viewport;
  const zoom = zoomFor(scale);
  const [across, down] = [width, height].map((pixels) => (pixels * (0.5 + MARGIN)) / scale);
  const shift = BigInt(zoom);
  const corner: PlanePoint = [
    (anchor[0] + BigInt(Math.floor(x - across))) >> shift,
    (anchor[1] + BigInt(Math.floor(y - down))) >> shift,
  ];
  const size = {
    width: Math.ceil((2 * across) / 2 ** zoom) + 1,
    height: Math.ceil((2 * down) / 2 ** zoom) + 1,
  };
  if (zoom === 0)
    return { at: corner, board: boardOfPlane(plane, corner, size), shades: null, fitted, bounds };
  const shares = densitiesOf(plane, corner, size, zoom);
  return {
    at: [corner[0] << shift, corner[1] << shift],
    board: makeBoard({ width: 0, height: 0 }),
    shades: shadesOfShares(shares, { x: 0, y: 0, ...size }, zoom),
    fitted,
    bounds,
  };
}

export class PlaneRun implements Universe {
  private checkpoints: Checkpoints<Plane>;
  private present: Checkpoint<Plane>;
  /** The generation that the page shows. It can be behind `present` after a pause. */
  private shown: Checkpoint<Plane>;
  private pending: {
    readonly target: bigint;
    readonly from: Checkpoint<Plane>;
    readonly steps: Iterator<Progress, void>;
  } | null = null;
  private readonly settling: SettlingFinder;
  private samples: Sample[] = [];

  constructor(
    private readonly start: Plane,
    private readonly rule: LifeRule,
  ) {
    this.checkpoints = new Checkpoints(start, CHECKPOINTS);
    this.present = this.shown = { generation: 0n, value: start };
    this.settling = new SettlingFinder(start, rule);
  }

  advance(
    { from, target, stride, isRunning }: RunRequest,
    viewportRequest: ViewportRequest,
  ): Display {
    if (this.present.generation === from) this.shown = this.present;
    const until = performance.now() + SLICE_MS;
    const next = (): bigint => target ?? this.pending?.target ?? this.present.generation + stride;
    try {
      // A run stops for a moment where it is first found to have settled, so that the page can say so.
      const { found } = this.settling;
      const goesOn = (): boolean =>
        target === null && this.settling.found === found && (found?.kind ?? 'cycle') === 'cycle';
      do this.work(next(), !isRunning);
      while (performance.now() < until && (this.pending || goesOn()));
    } catch (error) {
      // Keep the generation that is shown, and drop the checkpoints to free memory.
      [this.pending, this.present, this.checkpoints] = [
        null,
        this.shown,
        new Checkpoints(this.start, CHECKPOINTS),
      ];
      throw error;
    }
    this.checkpoints.add(this.present);
    return this.describe(viewportRequest);
  }

  cellsAt(generation: bigint): Planes {
    const { value, generation: reached } = this.atOrBefore(generation);
    return { blue: advanced(value, this.rule, generation - reached), orange: EMPTY_PLANE };
  }

  pictureAt(generation: bigint, viewportRequest: ViewportRequest): Picture {
    return pictureOf(this.cellsAt(generation).blue, viewportRequest);
  }

  planes(): Plane[] {
    return [this.present, this.shown, this.pending?.from ?? this.present, ...this.checkpoints.all]
      .map(({ value }) => value)
      .concat(this.settling.planes());
  }

  private atOrBefore(generation: bigint): Checkpoint<Plane> {
    return [this.present, this.shown].reduce(
      (best, each) =>
        each.generation <= generation && each.generation > best.generation ? each : best,
      this.checkpoints.atOrBefore(generation),
    );
  }

  private work(target: bigint, isJump: boolean): void {
    if (this.pending?.target !== target) {
      const from = (this.present = this.atOrBefore(target));
      this.pending = {
        target,
        from,
        steps: advance(from.value, this.rule, target - from.generation),
      };
    }
    const { from, steps } = this.pending;
    const { done, value } = steps.next();
    if (!done) this.present = { generation: from.generation + value.done, value: value.plane };
    const { generation, value: plane } = this.present;
    if (generation < target && plane.root !== 0) return;
    this.pending = null;
    this.settling.observe(
      from,
      this.present,
      isJump && generation - from.generation > LONGEST_STEP,
    );
  }

  private describe(viewportRequest: ViewportRequest): Display {
    const { generation, value: plane } = this.present;
    const { found } = this.settling;
    const live = populationOf(plane);
    const sample = { generation: Number(generation), blue: Number(live), orange: 0 };
    const earlier = this.samples.filter((each) => each.generation < sample.generation);
    if (
      sample.generation - (this.samples.at(-1)?.generation ?? -1) >
      sample.generation / MAX_SAMPLES
    )
      this.samples.push(sample);
    if (this.samples.length > MAX_SAMPLES)
      this.samples = this.samples.filter((_, at) => at % 2 === 0);
    return {
      generation,
      counts: { blue: live, orange: 0n },
      samples: [...earlier, sample],
      settled:
        found && generation >= found.since + BigInt(found.kind === 'cycle' ? found.period : 0)
          ? found
          : null,
      edgeReachedAt: null,
      picture: pictureOf(plane, viewportRequest),
    };
  }
}
