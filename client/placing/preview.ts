import { computed, signal } from '@preact/signals';
import { FORECAST_SEED } from '../../shared/analysis/forecast.ts';
import { type Cell, countCells, population } from '../../shared/life/board.ts';
import { type Turn, withPlacements } from '../../shared/match/placement.ts';
import type { Position } from '../../shared/match/position.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { roundPositions, speedFor, Timeline } from '../match/timeline.ts';
import type { DraftContext } from './draft-context.ts';

/** The placing clock is running, so a preview aims to take no longer than this. */
const SECONDS = 8;
const MIN_SPEED = 10;
const END_HOLD_MS = 700;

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

  /**
   * Plays the round with only the player's own draft, on the forecast's seed. Where it is what gives
   * the forecast, it then goes back to the draft, which shows that.
   */
  playTest(cells: readonly Cell[]): void {
    const { settings, side, position } = this.turn;
    const reveal = withPlacements(position, { blue: [], orange: [], [side]: cells });
    const positions = untilExtinct(roundPositions(settings, reveal, FORECAST_SEED));
    const closes = this.context.lookAhead === 'test-runs';
    this.start('test', positions, closes ? { onEnd: () => this.stop(), endMs: END_HOLD_MS } : {});
  }

  /** A recap ends on the current board, so it closes by itself. */
  toggleRecap(): void {
    if (this.current.value?.kind === 'recap') return this.stop();
    this.context.lastRoundFrames?.().then(
      (frames) => this.start('recap', decode(frames), { onEnd: () => this.stop() }),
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
    ending: { onEnd?: () => void; endMs?: number },
  ): void {
    this.stop();
    const speed = speedFor(this.turn.settings, SECONDS, MIN_SPEED);
    const timeline = new Timeline(positions, { speed, ...ending });
    timeline.play();
    this.current.value = { kind, timeline };
  }
}
