import { signal } from '@preact/signals';
import { type Forecast, forecastOf } from '../../shared/analysis/forecast.ts';
import { type Cell, cellsOf, countCells, isInside, sideAt } from '../../shared/life/board.ts';
import { makeTurn, withPlacements } from '../../shared/match/placement.ts';
import { clonePosition, emptyPosition, type Position } from '../../shared/match/position.ts';
import { Playback } from '../../shared/match/round.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { lineBetween, without } from '../../shared/patterns/shape.ts';
import { counted, signed } from '../../shared/text/words.ts';
import type { BoardInput, Scene } from '../board/scene.ts';
import { nextStepMarks } from '../match/scene.ts';
import { type Lesson, LESSON_SIZE, marked } from './lessons.ts';

const SETTINGS = parseSettings(LESSON_SIZE);
const SLOWEST_STEP_MS = 550;
const LONGEST_MS = 4500;

/** One lesson's board, on which blue cells are put down and then run. */
export class LessonBoard implements BoardInput {
  private readonly opening;
  private readonly later = signal<Position | null>(null);
  readonly pointed = signal<Cell | null>(null);
  private readonly stepMs: number;
  private readonly needed: readonly Cell[];
  private stroke: { before: Position; last: Cell; erases: boolean } | null = null;
  private timer: number | undefined;

  constructor(readonly lesson: Lesson) {
    this.opening = signal(this.openingWith(marked(lesson, 'A')));
    this.needed = [...marked(lesson, 'A'), ...marked(lesson, '?')];
    this.stepMs = Math.min(SLOWEST_STEP_MS, LONGEST_MS / lesson.generations);
  }

  get position(): Position {
    return this.later.value ?? this.opening.value;
  }

  get ran(): boolean {
    return this.later.value !== null;
  }

  /** The squares that the lesson needs a cell on, and that are empty. */
  get wanted(): Cell[] {
    return without(this.needed, this.placed);
  }

  /** Of the cells that have been added, with one more where the pointer is. Null if the lesson has none. */
  get forecast(): Forecast | null {
    const { lesson, ghost } = this;
    if (!lesson.forecast || this.ran) return null;
    const settings = { ...SETTINGS, generations: lesson.generations };
    const given = without(this.placed, without(this.placed, marked(lesson, 'A')));
    const turn = makeTurn(settings, { ...this.openingWith(given), round: 0 }, 'blue');
    return forecastOf(turn, [...without(this.placed, given), ...ghost]);
  }

  /** The line under the board. It tells of the lesson's own opening only while that is on it. */
  get prompt(): string {
    const { lesson, wanted, position } = this;
    const altered = without(this.placed, this.needed).length > 0;
    if (this.ran) {
      if (position.generation < lesson.generations) return 'Running…';
      return this.summary(!altered && wanted.length === 0);
    }
    if (altered && lesson.forecast)
      return 'Press a cell to take it away, or Run to check the forecast.';
    if (altered) return 'This is a shape of your own. Press Run to see what becomes of it.';
    if (without(wanted, marked(lesson, '?')).length > 0)
      return 'The lesson needs a cell on each marked square.';
    return wanted.length > 0 ? lesson.task : lesson.outcome;
  }

  get scene(): Scene {
    const { board, territory, generation } = this.position;
    const { forecast, ghost } = this;
    const tagged = ghost.length > 0 ? ghost : without(this.placed, marked(this.lesson, 'A'));
    return {
      board,
      forecast,
      ghost: forecast ? { side: 'blue', cells: ghost, fits: true } : undefined,
      tag:
        forecast && tagged.length > 0 ? { cells: tagged, text: signed(forecast.gain) } : undefined,
      territory: this.lesson.territory ? territory : undefined,
      marks: this.ran
        ? []
        : [
            ...(forecast ? [] : nextStepMarks(SETTINGS, board)),
            { kind: 'wanted', cells: this.wanted },
          ],
      easeMs: this.ran ? this.stepMs : 120,
      running: this.ran && generation < this.lesson.generations,
    };
  }

  begin(cell: Cell, erase: boolean): void {
    const before = this.opening.value;
    this.stroke = { before, last: cell, erases: erase || sideAt(before.board, ...cell) === 'blue' };
    this.extend(cell);
  }

  extend(cell: Cell): void {
    const { stroke } = this;
    if (!stroke) return;
    const { board } = this.opening.value;
    const line = lineBetween(stroke.last, cell).filter(
      (square) => isInside(board, ...square) && sideAt(board, ...square) !== 'orange',
    );
    stroke.last = cell;
    const others = without(this.placed, line);
    this.opening.value = this.openingWith(stroke.erases ? others : [...others, ...line]);
  }

  end(): void {
    this.stroke = null;
  }

  cancel(): void {
    if (this.stroke) this.opening.value = this.stroke.before;
    this.stroke = null;
  }

  run(): void {
    const playback = new Playback(SETTINGS).load(this.opening.value, 0);
    const step = (): void => {
      playback.step();
      this.later.value = clonePosition(playback);
      if (playback.generation < this.lesson.generations)
        this.timer = window.setTimeout(step, this.stepMs);
    };
    step();
  }

  rewind(): void {
    this.close();
    this.later.value = null;
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private get ghost(): Cell[] {
    const cell = this.pointed.value;
    return cell && !sideAt(this.opening.value.board, ...cell) ? [cell] : [];
  }

  private get placed(): Cell[] {
    return cellsOf(this.opening.value.board, 'blue');
  }

  private summary(asTaught: boolean): string {
    const { lesson, position } = this;
    if (lesson.territory) {
      const { blue, orange } = countCells(position.territory);
      const score = `Blue holds ${counted(blue, 'square')}, and orange ${orange}.`;
      return asTaught ? `${lesson.result} ${score}` : score;
    }
    const left = `You have ${counted(countCells(position.board).blue, 'cell')} left.`;
    return `${asTaught ? lesson.result : left} Point at any square to see what is next for it.`;
  }

  private openingWith(blue: readonly Cell[]): Position {
    return withPlacements(emptyPosition(SETTINGS), { blue, orange: marked(this.lesson, 'B') });
  }
}
