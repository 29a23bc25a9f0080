import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import { bestLiveMatch } from '../rooms/listing.ts';
import { type Cancel, repeat } from '../system/clock.ts';
import { inSlices } from '../system/slices.ts';
import type { LiveContext } from './context.ts';
import type { Rooms } from './rooms.ts';
import type { FeaturedWatcher } from './service.ts';
import { RoundStream } from './stream.ts';

const TICK_MS = 100;

/** What all its watchers are sent in a tick, between them. The rest wait their turn. */
const TICK_BYTES = 40_000;

/** What a board costs beyond its frame. */
const PACKET_BYTES = 60;

interface Shown {
  readonly room: string;
  readonly round: number;
  readonly stream: RoundStream;
}

/**
 * The best public match, for home pages. They are not its spectators, and they get whole boards, so
 * that a crowd can be sent fewer of them.
 */
export class FeaturedMatch {
  /** The last frame that each was sent, the longest waiting first. */
  private readonly watchers = new Map<FeaturedWatcher, string | null>();
  private shown: Shown | null = null;
  private stop: Cancel | null = null;

  constructor(
    private readonly context: LiveContext,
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
    const { settings, rounds, latest } = (await this.rooms.stored(best.id)).record;
    const round = rounds.at(-1);
    const isShown = this.shown?.room === best.id && this.shown.round === rounds.length;
    if (isShown || !round || !latest) return;
    const stream = new RoundStream(settings, round, latest);
    await inSlices(stream.skipTo(this.context.clock.now()));
    if (this.watchers.size > 0) this.show({ room: best.id, round: rounds.length, stream });
  }

  private show(shown: Shown | null): void {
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
