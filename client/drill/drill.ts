import { batch, signal, type Signal } from '@preact/signals';
import { makeQuestion, type Question } from '../../shared/drill/question.ts';
import type { Random } from '../../shared/life/random.ts';
import { withPlacements } from '../../shared/match/placement.ts';
import type { Scene } from '../board/scene.ts';
import { addProgress } from '../browser/progress.ts';
import { matchScene } from '../match/scene.ts';
import { roundPositions, Timeline } from '../match/timeline.ts';
import { boardWithDraft } from '../placing/scene.ts';
import type { DrillMessage } from './sentences.ts';

/** The two moves' labels, which are also their keys. */
export const LETTERS = ['A', 'B'];

/** In generations a second. */
const SPEED = 12;
const REVEAL_MS = 500;
/** The round's end is held this long. Then the moves come back, to be seen beside the reason. */
const END_HOLD_MS = 1500;
/** The next question is made once the answer is painted, while the reveal holds still. */
const PREPARE_AFTER_MS = 100;

interface Answer {
  readonly chosen: number;
  /** Each move's round, against the same reply. */
  readonly timelines: readonly Timeline[];
}

/** An endless run of questions, and the streak of right answers. */
export class Drill {
  readonly question: Signal<Question>;
  /** Null until a move is chosen. */
  readonly answer = signal<Answer | null>(null);
  readonly streak = signal(0);
  private readonly isWatching = signal(false);
  /** It is made while the player reads the answer, so that Next need not wait for it. */
  private upcoming: Question | null = null;
  private preparing: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly random: Random) {
    this.question = signal(makeQuestion(random));
  }

  get status(): DrillMessage[] {
    const answer = this.answer.value;
    if (!answer) return [{ key: 'choose' }];
    const { moves, better, rule } = this.question.value;
    return [
      { key: answer.chosen === better ? 'right' : 'wrong', letter: LETTERS[better] },
      { key: rule, better: moves[better].features, worse: moves[1 - better].features },
    ];
  }

  sceneOf(index: number): Scene {
    const { turn, moves } = this.question.value;
    const { settings, side } = turn;
    const { cells, wake } = moves[index];
    const timeline = this.answer.value?.timelines[index];
    if (timeline && this.isWatching.value) {
      return {
        ...matchScene(settings, timeline.position, null, SPEED),
        wakes: { side, placed: [wake], aimed: null },
        running: timeline.playing.value,
      };
    }
    return {
      board: boardWithDraft(turn, cells),
      territory: turn.position.territory,
      wakes: { side, placed: [], aimed: wake },
      outlined: cells,
      easeMs: 0,
    };
  }

  choose(chosen: number): void {
    if (this.answer.value) return;
    const { turn, moves, better, reply } = this.question.value;
    const timelines = moves.map(({ cells }) => {
      const reveal = withPlacements(turn.position, { blue: cells, orange: reply.cells });
      return new Timeline(roundPositions(turn.settings, reveal, reply.seed), {
        speed: SPEED,
        revealMs: REVEAL_MS,
        endMs: END_HOLD_MS,
        onEnd: () => (this.isWatching.value = false),
      });
    });
    batch(() => {
      this.answer.value = { chosen, timelines };
      this.streak.value = chosen === better ? this.streak.value + 1 : 0;
      addProgress({ drillBest: this.streak.value });
    });
    this.replay();
    this.preparing = setTimeout(() => this.prepare(), PREPARE_AFTER_MS);
  }

  replay(): void {
    this.isWatching.value = true;
    for (const timeline of this.answer.value?.timelines ?? []) {
      timeline.seek(0);
      timeline.play();
    }
  }

  next(): void {
    if (!this.answer.value) return;
    this.close();
    batch(() => {
      this.question.value = this.prepare();
      this.answer.value = null;
    });
    this.upcoming = null;
  }

  close(): void {
    clearTimeout(this.preparing);
    for (const timeline of this.answer.peek()?.timelines ?? []) timeline.close();
  }

  private prepare(): Question {
    return (this.upcoming ??= makeQuestion(this.random));
  }
}
