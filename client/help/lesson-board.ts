import { signal, type Signal } from '@preact/signals';
import { type Forecast, forecastOf } from '../../shared/analysis/forecast.ts';
import { type Cell, cellsOf, countCells, isInside, sideAt } from '../../shared/life/board.ts';
import { makeTurn, withPlacements } from '../../shared/match/placement.ts';
import { emptyPosition, type Position } from '../../shared/match/position.ts';
import { parseSettings, type Settings } from '../../shared/match/settings.ts';
import { lineBetween, without } from '../../shared/patterns/shape.ts';
import { signed } from '../../shared/text/words.ts';
import type { BoardInput, Scene } from '../board/scene.ts';
import { nextStepMarks } from '../match/scene.ts';
import { roundPositions, speedFor, Timeline } from '../match/timeline.ts';
import { type Lesson, LESSON_SIZE, marked } from './lessons.ts';
import type { HelpMessage } from './sentences.ts';

/** A lesson's run takes at most this long. A short run plays at `MIN_SPEED`. */
const SECONDS = 4.5;
const MIN_SPEED = 1.8;

/** One lesson's board, on which blue cells are put down and then run. */
export class LessonBoard implements BoardInput {
  readonly pointed = signal<Cell | null>(null);
  private readonly settings: Settings;
  private readonly opening: Signal<Position>;
  /** Null until Run is pressed. */
  private readonly timeline = signal<Timeline | null>(null);
  private readonly needed: readonly Cell[];
  private stroke: { before: Position; last: Cell; erases: boolean } | null = null;

  constructor(readonly lesson: Lesson) {
    this.settings = parseSettings({ ...LESSON_SIZE, generations: lesson.generations });
    this.opening = signal(this.openingWith(marked(lesson, 'A')));
    this.needed = [...marked(lesson, 'A'), ...marked(lesson, '?')];
  }

  get position(): Position {
    return this.timeline.value?.position ?? this.opening.value;
  }

  get hasRun(): boolean {
    return this.timeline.value !== null;
  }

  /** The squares that the lesson needs a cell on, and that are empty. */
  get missingCells(): Cell[] {
    return without(this.needed, this.placed);
  }

  /**
   * The forecast of the cells that the learner added, plus one under the pointer. Null if the
   * lesson shows no forecast.
   */
  get forecast(): Forecast | null {
    const { lesson, ghost } = this;
    if (!lesson.forecast || this.hasRun) return null;
    const given = without(this.placed, without(this.placed, marked(lesson, 'A')));
    const turn = makeTurn(this.settings, { ...this.openingWith(given), round: 0 }, 'blue');
    return forecastOf(turn, [...without(this.placed, given), ...ghost]);
  }

  /**
   * The line under the board. The lesson's own sentences are used only while the board matches the
   * lesson.
   */
  get prompt(): HelpMessage[] {
    const { lesson, missingCells } = this;
    const altered = without(this.placed, this.needed).length > 0;
    if (this.timeline.value?.playing.value) return [{ key: 'lesson-running' }];
    if (this.hasRun) return this.resultPrompt(!altered && missingCells.length === 0);
    if (altered) return [{ key: lesson.forecast ? 'check-forecast' : 'own-shape' }];
    if (without(missingCells, marked(lesson, '?')).length > 0) return [{ key: 'fill-marked' }];
    return [{ key: 'lesson', lesson, part: missingCells.length > 0 ? 'task' : 'outcome' }];
  }

  get scene(): Scene {
    const { board, territory } = this.position;
    const timeline = this.timeline.value;
    const { forecast, ghost } = this;
    const tagged = ghost.length > 0 ? ghost : without(this.placed, marked(this.lesson, 'A'));
    return {
      board,
      forecast,
      ghost: forecast ? { side: 'blue', cells: ghost, fits: true } : undefined,
      tag:
        forecast && tagged.length > 0 ? { cells: tagged, text: signed(forecast.gain) } : undefined,
      territory: this.lesson.territory ? territory : undefined,
      marks: this.hasRun
        ? []
        : [
            ...(forecast ? [] : nextStepMarks(this.settings, board)),
            { kind: 'wanted', cells: this.missingCells },
          ],
      easeMs: timeline ? 1000 / timeline.speed.value : 120,
      running: timeline?.playing.value,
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
    const { settings } = this;
    // The opening is on the board already, so the run starts with the first generation.
    const [, ...generations] = roundPositions(settings, this.opening.value, 0);
    const timeline = new Timeline(generations, { speed: speedFor(settings, SECONDS, MIN_SPEED) });
    timeline.play();
    this.timeline.value = timeline;
  }

  rewind(): void {
    this.close();
    this.timeline.value = null;
  }

  close(): void {
    this.timeline.peek()?.close();
  }

  private get ghost(): Cell[] {
    const cell = this.pointed.value;
    return cell && !sideAt(this.opening.value.board, ...cell) ? [cell] : [];
  }

  private get placed(): Cell[] {
    return cellsOf(this.opening.value.board, 'blue');
  }

  private resultPrompt(asTaught: boolean): HelpMessage[] {
    const { lesson, position } = this;
    const result: HelpMessage = { key: 'lesson', lesson, part: 'result' };
    if (lesson.territory) {
      const score: HelpMessage = { key: 'territory-held', ...countCells(position.territory) };
      return asTaught ? [result, score] : [score];
    }
    const count = countCells(position.board).blue;
    return [asTaught ? result : { key: 'cells-left', count }, { key: 'point-at-square' }];
  }

  private openingWith(blue: readonly Cell[]): Position {
    return withPlacements(emptyPosition(this.settings), { blue, orange: marked(this.lesson, 'B') });
  }
}
