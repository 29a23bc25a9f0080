import { computed, signal } from '@preact/signals';
import { type Cell, countCells, population } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { randomSeed } from '../../shared/life/random.ts';
import { type Turn, withPlacements } from '../../shared/match/placement.ts';
import type { Position } from '../../shared/match/position.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { roundPositions, speedFor, Timeline } from '../match/timeline.ts';
import type { DraftContext } from './draft-context.ts';

/** The placing clock is running, so a preview aims to take no longer than this. */
const SECONDS = 8;
const MIN_SPEED = 10;

export interface PreviewState {
  readonly kind: 'test' | 'recap';
  readonly position: Position;
  readonly speed: number;
  readonly playing: boolean;
  /** Whether the position is the last. */
  readonly done: boolean;
}

function* untilExtinct(positions: Iterable<Position>): Generator<Position, void> {
  for (const position of positions) {
    yield position;
    if (population(countCells(position.board)) === 0) return;
  }
}

function* decode(frames: readonly string[]): Generator<Position, void> {
  let position: Position | null = null;
  for (const frame of frames) yield (position = parseFrame(frame, position));
}

/** What a player can watch in private while placing: a test run, or a recap of the last round. */
export class Preview {
  private readonly current = signal<{ kind: PreviewState['kind']; timeline: Timeline } | null>(
    null,
  );
  readonly showing = computed((): PreviewState | null => {
    if (!this.current.value) return null;
    const { kind, timeline } = this.current.value;
    const { position, speed, playing, atEnd } = timeline;
    return { kind, position, speed: speed.value, playing: playing.value, done: atEnd };
  });

  constructor(
    private readonly turn: Turn,
    private readonly context: DraftContext,
  ) {}

  /** Null while nothing is being previewed. */
  get timeline(): Timeline | null {
    return this.current.value?.timeline ?? null;
  }

  /** A test run plays the round with only the player's own draft, on a random seed. */
  toggleTest(cells: readonly Cell[]): void {
    const { notice } = this.context;
    if (!canRunEngine()) return notice.warn({ key: 'test-needs-engine' });
    notice.clear();
    if (this.current.value?.kind === 'test') return this.stop();
    const { settings, side, position } = this.turn;
    const reveal = withPlacements(position, { blue: [], orange: [], [side]: cells });
    this.start('test', untilExtinct(roundPositions(settings, reveal, randomSeed(Math.random))));
  }

  /** A recap ends on the current board, so it closes by itself. */
  toggleRecap(): void {
    if (this.current.value?.kind === 'recap') return this.stop();
    this.context.lastRoundFrames?.().then(
      (frames) => this.start('recap', decode(frames), () => this.stop()),
      (error: unknown) => this.context.notice.showError(error),
    );
  }

  stop(): void {
    this.current.peek()?.timeline.close();
    this.current.value = null;
  }

  private start(
    kind: PreviewState['kind'],
    positions: Iterable<Position>,
    onEnd?: () => void,
  ): void {
    this.stop();
    const speed = speedFor(this.turn.settings, SECONDS, MIN_SPEED);
    const timeline = new Timeline(positions, { speed, onEnd });
    timeline.play();
    this.current.value = { kind, timeline };
  }
}
