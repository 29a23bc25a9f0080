import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { RoundStream } from '../../shared/protocol/round-stream.ts';
import { type Cancel, repeat } from '../system/clock.ts';
import { runInSlices } from '../system/time-slices.ts';
import type { Context } from '../store/context.ts';
import { bestLiveMatch } from './rules/listing.ts';
import type { FeaturedWatcher } from './service.ts';

const TICK_MS = 100;

/** The budget of one tick for all watchers. Those whom it does not cover wait their turn. */
const TICK_BYTES = 40_000;

/** What a packet takes beyond its frame. */
const PACKET_BYTES = 60;

interface FeaturedRound {
  readonly room: string;
  readonly round: number;
  readonly stream: RoundStream;
}

/**
 * The best public match, for home pages. Those do not count as its spectators. They get snapshots
 * and no deltas, so that frames can be skipped when there is a crowd.
 */
export class FeaturedMatch {
  /** The room and frame that each watcher was last sent, the longest waiting first. */
  private readonly watchers = new Map<FeaturedWatcher, string | null>();
  private shown: FeaturedRound | null = null;
  private stop: Cancel | null = null;

  constructor(
    private readonly context: Context,
    private readonly rooms: Rooms,
  ) {}

  watch(watcher: FeaturedWatcher): Cancel {
    this.watchers.set(watcher, null);
    return () => {
      this.watchers.delete(watcher);
      if (this.watchers.size === 0) this.show(null);
    };
  }

  /** To be called with each reading of the lobby, one call at a time. */
  async choose(listed: readonly LobbyRoom[]): Promise<void> {
    const best = this.watchers.size > 0 && bestLiveMatch(listed, this.shown?.room);
    if (!best) return this.show(null);
    const { settings, rounds, latest } = await this.rooms.read(best.id);
    const round = rounds.at(-1);
    const isShown = this.shown?.room === best.id && this.shown.round === rounds.length;
    if (isShown || !round || !latest) return;
    const stream = new RoundStream(settings, round, latest);
    await runInSlices(stream.skipTo(this.context.clock.now()));
    if (this.watchers.size > 0) this.show({ room: best.id, round: rounds.length, stream });
  }

  private show(shown: FeaturedRound | null): void {
    this.shown = shown;
    if (shown) {
      this.stop ??= repeat(this.context.clock, TICK_MS, () => this.tick());
      return;
    }
    this.stop?.();
    this.stop = null;
    for (const [watcher, last] of this.watchers) {
      if (last !== null) watcher(null);
      this.watchers.set(watcher, null);
    }
  }

  private tick(): void {
    if (!this.shown) return;
    const { room, stream } = this.shown;
    while (stream.nextTime <= this.context.clock.now()) stream.next();
    const frame = stream.snapshot();
    const turns = Math.ceil(TICK_BYTES / (frame.length + PACKET_BYTES));
    const behind = [...this.watchers].filter(([, last]) => last !== room + frame);
    for (const [watcher] of behind.slice(0, turns)) {
      watcher({ room, frame });
      this.watchers.delete(watcher);
      this.watchers.set(watcher, room + frame);
    }
  }
}
