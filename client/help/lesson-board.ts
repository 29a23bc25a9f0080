import { batch, computed, signal, type Signal } from '@preact/signals';
import { FORECAST_SEED, forecastOf } from '../../shared/analysis/forecast.ts';
import { wakeOf } from '../../shared/analysis/wake.ts';
import type { Cell } from '../../shared/life/board.ts';
import { placementFault, type Turn, withPlacements } from '../../shared/match/placement.ts';
import { TEST_RUNS } from '../../shared/match/test-runs.ts';
import { centredOn, centreOf, rotated, sameCells } from '../../shared/patterns/shape.ts';
import { signed } from '../../shared/text/quantities.ts';
import type { BoardInput, Scene } from '../board/scene.ts';
import { matchScene } from '../match/scene.ts';
import { roundPositions, Timeline } from '../match/timeline.ts';
import { boardWithDraft } from '../placing/scene.ts';
import { placesNear } from '../placing/stamps.ts';
import { type Lesson, turnOf } from './lessons.ts';
import type { HelpMessage } from './sentences.ts';

/** In generations a second. */
const SPEED = 12;
const TEST_HOLD_MS = 500;

/** Until the first stamp is down, its ghost waits here, since a finger cannot hover. */
const RESTING_PLACE: Cell = [10, 10];

type Cells = readonly Cell[];

/** One lesson's board, on which stamps are aimed, put down and run. */
export class LessonBoard implements BoardInput {
  readonly testRunsLeft = signal(TEST_RUNS);
  private readonly turn: Turn;
  /** The stamp in hand, as it is now turned. */
  private readonly shape: Signal<Cells>;
  private readonly pointed = signal<Cell | null>(null);
  /** The stamps that are down, the latest last. */
  private readonly placed = signal<readonly Cells[]>([]);
  private readonly wakes = computed(() => this.placed.value.map((each) => wakeOf(this.turn, each)));
  private readonly forecast = computed(() => forecastOf(this.turn, this.placed.value.flat()));
  private readonly tested = signal<readonly Cells[]>([]);
  private readonly isRefused = signal(false);
  private readonly playback = signal<{ timeline: Timeline; isTest: boolean } | null>(null);
  private pressed: Cell | null = null;

  constructor(readonly lesson: Lesson) {
    this.turn = turnOf(lesson);
    this.shape = signal(lesson.stamp);
  }

  get isAiming(): boolean {
    return this.playback.value === null;
  }

  get isReady(): boolean {
    return this.placed.value.length === this.lesson.stampCount;
  }

  get canTest(): boolean {
    return this.isAiming && this.isReady && (this.testRunsLeft.value > 0 || this.isTested);
  }

  /** Whether Run has been pressed. A test run does not count. */
  get hasRun(): boolean {
    return this.playback.value?.isTest === false;
  }

  get hasEnded(): boolean {
    return this.hasRun && this.playback.value?.timeline.atEnd === true;
  }

  get isPassed(): boolean {
    return this.hasEnded && this.forecast.value.gain >= this.lesson.goal;
  }

  /** The line under the board. */
  get prompt(): HelpMessage[] {
    const { lesson } = this;
    if (this.hasEnded) {
      const result = { gain: this.forecast.value.gain, goal: lesson.goal };
      return this.isPassed
        ? [
            { key: 'goal-met', ...result },
            { key: 'lesson', lesson, part: 'success' },
          ]
        : [
            { key: 'goal-missed', ...result },
            { key: 'lesson', lesson, part: 'advice' },
          ];
    }
    if (!this.isAiming) return [{ key: 'lesson-running' }];
    if (this.isRefused.value) return [{ key: 'does-not-fit' }];
    if (!this.isReady) return [{ key: 'lesson', lesson, part: 'task' }];
    if (this.isTested)
      return [{ key: 'tested', gain: this.forecast.value.gain, goal: lesson.goal }];
    return [{ key: lesson.hasTestRuns && this.canTest ? 'test-or-move' : 'run-or-move' }];
  }

  get scene(): Scene {
    const { settings, position, side, legal } = this.turn;
    const timeline = this.playback.value?.timeline;
    const wakes = this.wakes.value;
    if (timeline) {
      return {
        ...matchScene(settings, timeline.position, null, SPEED),
        wakes: { side, placed: wakes, aimed: null },
        running: timeline.playing.value,
      };
    }
    const cells = this.placed.value.flat();
    const { ghost } = this;
    const fits = ghost !== null && this.placedWith(ghost) !== null;
    const forecast = this.isTested ? this.forecast.value : null;
    return {
      board: boardWithDraft(this.turn, cells),
      territory: position.territory,
      legal,
      ghost: ghost ? { side, cells: ghost, fits } : undefined,
      wakes: {
        side,
        placed: wakes,
        aimed: fits ? wakeOf(this.turn, ghost) : forecast ? null : (wakes.at(-1) ?? null),
      },
      forecast,
      tag: forecast ? { cells, text: signed(forecast.gain) } : undefined,
      easeMs: 120,
    };
  }

  point(cell: Cell | null): void {
    if (String(cell) !== String(this.pointed.peek())) this.pointed.value = cell;
  }

  begin(cell: Cell): void {
    this.pressed = cell;
  }

  extend(cell: Cell): void {
    this.pressed &&= cell;
  }

  end(): void {
    if (this.pressed) this.putDown(this.pressed, (cells) => this.placedWith(cells));
    this.pressed = null;
  }

  cancel(): void {
    this.pressed = null;
  }

  /** Turns the stamp in hand. Unless that is being aimed, the latest one on the board turns too. */
  rotate(): void {
    if (!this.isAiming) return;
    const latest = this.ghost ? undefined : this.placed.value.at(-1);
    this.shape.value = rotated(this.shape.value);
    const others = this.placed.value.slice(0, -1);
    if (latest) this.putDown(centreOf(latest), (cells) => this.ifLegal([...others, cells]));
  }

  /** A draft that has been tested is played again for free, as in a match. */
  test(): void {
    batch(() => {
      if (!this.isTested) this.testRunsLeft.value--;
      this.tested.value = [...this.tested.value, this.placed.value.flat()];
      this.play(true);
    });
  }

  run(): void {
    this.play(false);
  }

  /** Goes back to aiming. After a run that starts a new attempt, with all its test runs. */
  rewind(): void {
    this.close();
    batch(() => {
      if (this.hasRun) this.testRunsLeft.value = TEST_RUNS;
      this.playback.value = null;
    });
  }

  close(): void {
    this.playback.peek()?.timeline.close();
  }

  private get isTested(): boolean {
    const cells = this.placed.value.flat();
    return this.tested.value.some((draft) => sameCells(draft, cells));
  }

  /** The stamp under the pointer, unless it has just been put down there. */
  private get ghost(): Cells | null {
    const centre = this.pointed.value ?? (this.placed.value.length === 0 ? RESTING_PLACE : null);
    const cells = centre && centredOn(this.shape.value, centre);
    return cells && !this.placed.value.some((each) => sameCells(each, cells)) ? cells : null;
  }

  /** Puts the stamp down on a square, or close by if it does not fit there. */
  private putDown(centre: Cell, draftWith: (cells: Cells) => readonly Cells[] | null): void {
    const draft = placesNear(this.shape.value, centre).map(draftWith).find(Boolean);
    this.isRefused.value = !draft;
    if (draft) this.placed.value = draft;
  }

  /** The stamps with one more, or null if it does not fit. Once all are down, it replaces the nearest. */
  private placedWith(cells: Cells): readonly Cells[] | null {
    const [x, y] = centreOf(cells);
    const distanceTo = (stamp: Cells): number =>
      Math.hypot(centreOf(stamp)[0] - x, centreOf(stamp)[1] - y);
    const furthestFirst = [...this.placed.value].sort((a, b) => distanceTo(b) - distanceTo(a));
    return this.ifLegal([...furthestFirst.slice(0, this.lesson.stampCount - 1), cells]);
  }

  private ifLegal(stamps: readonly Cells[]): readonly Cells[] | null {
    return placementFault(this.turn, stamps.flat()) ? null : stamps;
  }

  private play(isTest: boolean): void {
    const { settings, position } = this.turn;
    const reveal = withPlacements(position, { blue: this.placed.value.flat(), orange: [] });
    const timeline = new Timeline(roundPositions(settings, reveal, FORECAST_SEED), {
      speed: SPEED,
      onEnd: isTest ? () => this.rewind() : undefined,
      endMs: TEST_HOLD_MS,
    });
    this.close();
    timeline.play();
    this.isRefused.value = false;
    this.playback.value = { timeline, isTest };
  }
}
