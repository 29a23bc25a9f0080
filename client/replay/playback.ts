import { clonePosition, emptyPosition, scoreOf } from '../../shared/match/position.ts';
import { positionsOf, type Replay } from '../../shared/match/replay.ts';
import { resultStatus } from '../../shared/match/result-messages.ts';
import { lastGeneration } from '../../shared/match/settings.ts';
import { shownNames } from '../../shared/players/shown-names.ts';
import type { Sample } from '../board/Graph.tsx';
import type { Scene } from '../board/scene.ts';
import { matchScene } from '../match/scene.ts';
import { REVEAL_HOLD_MS, Timeline } from '../match/timeline.ts';
import type { ReplayMessage } from './sentences.ts';

export const REPLAY_SPEEDS = [1, 2, 5, 10, 20, 30, 60];

/** A finished match, with every position computed. It starts on the last. */
export class ReplayPlayback extends Timeline {
  readonly scores: readonly Sample[];

  /** Throws if the replay's moves or result are not what the rules give. */
  constructor(readonly replay: Replay) {
    const positions = Array.from(positionsOf(replay), clonePosition);
    super(positions.length > 0 ? positions : [emptyPosition(replay.settings)], {
      speed: 10,
      revealMs: REVEAL_HOLD_MS,
    });
    this.seek(Infinity);
    this.scores = this.positions.map((position) => ({
      generation: position.generation,
      ...scoreOf(replay.settings, position),
    }));
  }

  /** What was placed, if the current position is a reveal. */
  get placements(): Replay['rounds'][number]['placements'] | null {
    return this.atReveal ? this.replay.rounds[this.position.round - 1].placements : null;
  }

  /** The round that is being shown, or the next one if the replay stands between two. */
  get roundToAnalyse(): number {
    const { round, generation } = this.position;
    const isBetween =
      !this.placements && generation === lastGeneration(this.replay.settings, round);
    return Math.max(1, Math.min(isBetween ? round + 1 : round, this.replay.rounds.length));
  }

  /**
   * The query string of a link to the current position. A reveal has the same generation as the end
   * of the round before, or as a start, so it needs a flag.
   */
  get query(): string {
    if (this.atEnd) return '';
    const { generation } = this.position;
    return `?generation=${generation}${this.placements && this.index.value > 0 ? '&reveal' : ''}`;
  }

  /** Seeks to the position that a link's query names, if there is one. */
  follow(query: URLSearchParams): this {
    const wanted = query.get('generation') ?? '';
    if (!/^\d+$/.test(wanted)) return this;
    const first = this.positions.findIndex(({ generation }) => generation === Number(wanted));
    const revealed = this.positions.at(first + 1)?.generation === Number(wanted);
    if (first >= 0) this.seek(query.has('reveal') && revealed ? first + 1 : first);
    return this;
  }
}

export function replayScene(playback: ReplayPlayback): Scene {
  const speed = playback.playing.value ? playback.speed.value : 20;
  return {
    ...matchScene(playback.replay.settings, playback.position, playback.placements, speed),
    running: playback.playing.value,
  };
}

export function replayStatus({
  replay,
  position,
  atEnd,
  atReveal,
}: ReplayPlayback): ReplayMessage[] {
  const { settings, result, players } = replay;
  if (atEnd) return resultStatus(result, settings, shownNames(players));
  if (position.round === 0) return [{ key: 'replay-start' }];
  const stage = atReveal ? 'reveal' : 'running';
  return [
    settings.rounds > 1
      ? { key: `replay-round-${stage}`, round: position.round }
      : { key: `replay-${stage}` },
  ];
}
