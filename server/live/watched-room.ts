import { Refusal } from '../../shared/text/refusal.ts';
import { editedSides } from '../rooms/drafting.ts';
import type { Identity, RoomRecord } from '../rooms/record.ts';
import { dueTime } from '../rooms/timeline.ts';
import { type Cancel, SoonestTimer } from '../system/clock.ts';
import { inSlices } from '../system/slices.ts';
import type { LiveContext } from './context.ts';
import { PresenceWriter } from './presence-writer.ts';
import type { Rooms, RoomState } from './rooms.ts';
import type { Watcher } from './service.ts';
import { RoundStream } from './stream.ts';
import { Watchers } from './watchers.ts';

const RETRY_MS = 1000;

/** A change notice is only a hint, so a room is reloaded this often regardless. */
const RELOAD_MS = 30_000;

/** A room that has watchers on this process: it streams the frames and fires the deadlines. */
export class WatchedRoom {
  private readonly watchers = new Watchers();
  private readonly presenceWriter: PresenceWriter;
  private readonly reloadTimer: SoonestTimer;
  private readonly release: Cancel;
  private state: RoomState | null = null;
  private stream: RoundStream | null = null;
  private cancelFrame: Cancel | undefined;
  private loading = false;
  private outdated = false;
  private mayBeDue = false;
  private closed = false;

  constructor(
    private readonly id: string,
    private readonly context: LiveContext,
    private readonly rooms: Rooms,
    private readonly onEmpty: () => void,
  ) {
    this.release = rooms.keep(id);
    this.reloadTimer = new SoonestTimer(context.clock, () => this.reload());
    this.presenceWriter = new PresenceWriter(id, context, () => this.closeIfEmpty());
  }

  join(watcher: Watcher, who: Identity | null): void {
    this.watchers.add(watcher, who);
    if (this.state) this.sendNews();
    else this.reload();
  }

  leave(watcher: Watcher): void {
    this.watchers.remove(watcher);
    this.reportPresence();
    this.closeIfEmpty();
  }

  /** Loads the room, and does whatever is due in it. */
  reload(): void {
    this.mayBeDue = true;
    this.reread();
  }

  /** Whoever has just written the room did what was due, so it need only be read. */
  reread(): void {
    this.outdated = true;
    if (!this.loading) void this.load();
  }

  async close(): Promise<void> {
    this.closed = true;
    this.release();
    this.cancelFrame?.();
    this.reloadTimer.stop();
    await this.presenceWriter.stop();
  }

  private closeIfEmpty(): void {
    if (this.closed || this.watchers.size > 0 || !this.presenceWriter.isDone) return;
    void this.close();
    this.onEmpty();
  }

  private async load(): Promise<void> {
    const { clock, log } = this.context;
    this.loading = true;
    while (this.outdated && !this.closed) {
      const { mayBeDue } = this;
      this.outdated = this.mayBeDue = false;
      let wait = RETRY_MS;
      try {
        if (!mayBeDue && this.takeQuietly(await this.rooms.storedRecord(this.id))) continue;
        const now = clock.now();
        const state = await (mayBeDue ? this.rooms.current(this.id) : this.rooms.stored(this.id));
        await this.adopt(state);
        // What is still due is a bot's move, which is being seen to, or waits for the store.
        const due = (dueTime(state.record) ?? Infinity) - now;
        wait = due > 0 ? Math.min(RELOAD_MS, due - (clock.now() - now)) : RETRY_MS;
      } catch (error) {
        if (!(error instanceof Refusal)) log.debug({ err: error }, 'A room could not be loaded');
        else if (error.code !== 'unavailable') this.watchers.dismiss(error);
      }
      this.reloadTimer.fireWithin(wait);
    }
    this.loading = false;
  }

  /** Most writes are an edit of a draft, which is news to nobody. Tells whether this was one. */
  private takeQuietly(record: RoomRecord): boolean {
    const { state } = this;
    const edited = state && editedSides(state.record, record);
    if (!edited || !this.watchers.takeEdits(record, edited)) return false;
    this.state = { record, presence: state.presence };
    return true;
  }

  private async adopt(state: RoomState): Promise<void> {
    const { settings, rounds, latest } = state.record;
    const round = rounds.at(-1);
    if (round && latest && rounds.length !== this.state?.record.rounds.length) {
      const stream = new RoundStream(settings, round, latest);
      if (this.state) {
        // Whoever is here gets every frame, even if the news of the reveal came late.
        this.sendFrames(Infinity);
        this.context.broadcast(this.id, stream.snapshot());
      } else {
        await inSlices(stream.skipTo(this.context.clock.now()));
      }
      this.stream = stream;
    }
    this.state = state;
    this.sendNews();
  }

  /** Brings every watcher up to now: frames first, then views. */
  private sendNews(): void {
    if (!this.state || this.closed) return;
    const now = this.context.clock.now();
    this.sendFrames(now);
    this.watchers.update(this.state, now, () => this.stream?.snapshot() ?? null);
    this.reportPresence();
    this.awaitFrame();
  }

  private reportPresence(): void {
    if (this.state && !this.closed)
      this.presenceWriter.update(this.watchers.sides(this.state.record));
  }

  private sendFrames(until: number): void {
    const { stream } = this;
    while (stream && stream.nextTime !== Infinity && stream.nextTime <= until) {
      this.context.broadcast(this.id, stream.next());
    }
  }

  private awaitFrame(): void {
    const { stream } = this;
    const { clock, metrics } = this.context;
    this.cancelFrame?.();
    if (!stream || stream.nextTime === Infinity) return;
    // The time is read afresh, as a broadcast to a crowd takes a while.
    this.cancelFrame = clock.after(stream.nextTime - clock.now(), () => {
      const time = clock.now();
      metrics.frameLateness.observe(Math.max(0, time - stream.nextTime) / 1000);
      this.sendFrames(time);
      // In the course of a round, views change only when it settles or ends.
      if (stream.isSettled || stream.nextTime === Infinity) this.sendNews();
      else this.awaitFrame();
    });
  }
}
