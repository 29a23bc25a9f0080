import { signal } from '@preact/signals';
import { distinctNames } from '../../shared/match/names.ts';
import {
  clonePosition,
  emptyPosition,
  type Position,
  scoreOf,
} from '../../shared/match/position.ts';
import { positionsOf, type Replay } from '../../shared/match/replay.ts';
import { describeResult } from '../../shared/match/result.ts';
import type { Sample } from '../board/Graph.tsx';
import type { Scene } from '../board/scene.ts';
import { matchScene } from '../match/scene.ts';
import { clamp } from '../ui/clamp.ts';

export const REPLAY_SPEEDS = [1, 2, 5, 10, 20, 30, 60];

/** How long each reveal is held while playing. */
const REVEAL_HOLD_MS = 900;

/** A finished match with every position to hand. It starts on the last. */
export class ReplayPlayback {
  readonly positions: readonly Position[];
  readonly scores: readonly Sample[];
  readonly index;
  readonly playing = signal(false);
  readonly speed = signal(10);
  private timer: number | undefined;

  /** Throws if the replay does not add up. */
  constructor(readonly replay: Replay) {
    const positions = Array.from(positionsOf(replay), clonePosition);
    this.positions = positions.length > 0 ? positions : [emptyPosition(replay.settings)];
    this.scores = this.positions.map((position) => ({
      generation: position.generation,
      ...scoreOf(replay.settings, position),
    }));
    this.index = signal(this.last);
  }

  get last(): number {
    return this.positions.length - 1;
  }

  get position(): Position {
    return this.positions[this.index.value];
  }

  get atEnd(): boolean {
    return this.index.value === this.last;
  }

  /** What was placed, if the position in view is a reveal. */
  get placements(): Replay['rounds'][number]['placements'] | null {
    const { round } = this.position;
    const isReveal = round > 0 && this.positions[this.index.value - 1]?.round !== round;
    return isReveal ? this.replay.rounds[round - 1].placements : null;
  }

  /** The query of a link to the position in view. A reveal shares its generation with the end of the round before. */
  get query(): string {
    if (this.atEnd) return '';
    const { generation, round } = this.position;
    return `?generation=${generation}${this.placements && round > 1 ? '&reveal' : ''}`;
  }

  /** Goes where a link points, if that is anywhere. */
  follow(query: URLSearchParams): this {
    const wanted = query.get('generation') ?? '';
    if (!/^\d+$/.test(wanted)) return this;
    const first = this.positions.findIndex(({ generation }) => generation === Number(wanted));
    const revealed = this.positions.at(first + 1)?.generation === Number(wanted);
    if (first >= 0) this.seek(query.has('reveal') && revealed ? first + 1 : first);
    return this;
  }

  seek(index: number): void {
    this.close();
    this.index.value = clamp(index, 0, this.last);
  }

  step(by: number): void {
    this.seek(this.index.value + by);
  }

  toggle(): void {
    if (this.playing.value) return this.close();
    if (this.atEnd) this.index.value = 0;
    this.playOn();
  }

  close(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  private playOn(): void {
    this.playing.value = !this.atEnd;
    if (this.atEnd) return;
    this.timer = window.setTimeout(
      () => {
        this.index.value++;
        this.playOn();
      },
      Math.max(1000 / this.speed.value, this.placements ? REVEAL_HOLD_MS : 0),
    );
  }
}

export function replayScene(playback: ReplayPlayback): Scene {
  const speed = playback.playing.value ? playback.speed.value : 20;
  return {
    ...matchScene(playback.replay.settings, playback.position, playback.placements, speed),
    running: playback.playing.value,
  };
}

export function replayStatus(playback: ReplayPlayback): string {
  const { settings, result, players } = playback.replay;
  if (playback.atEnd) return describeResult(result, settings, distinctNames(players));
  const round = settings.rounds > 1 ? ` of round ${playback.position.round}` : '';
  return playback.placements
    ? `Replay: the reveal${round}.`
    : `Replay${round}. Press a square to pause and see why it lives or dies.`;
}
