// The rooms that have watchers on this server. Each streams its frames, sends views and fires its deadlines.
import { SIDES } from '../../shared/life/board.ts';
import { RoundStream } from '../../shared/protocol/round-stream.ts';
import type { Players } from '../players/players.ts';
import type { Identity } from '../players/rules/identity.ts';
import type { Context } from '../store/context.ts';
import { Follower } from '../store/follower.ts';
import { type Cancel, EarliestTimer } from '../system/clock.ts';
import { runInSlices } from '../system/time-slices.ts';
import { Audience } from './audience.ts';
import type { BotMoves } from './bot-moves.ts';
import type { Heartbeat } from './heartbeat.ts';
import { PRESENCE, ROOM } from './kinds.ts';
import { PresenceWriter } from './presence-writer.ts';
import type { Rooms, RoomWithPresence } from './rooms.ts';
import { closingSnapshot } from './rules/record.ts';
import { dueTime } from './rules/timeline.ts';
import { viewFor } from './rules/view.ts';
import type { Broadcast, RoomWatcher } from './service.ts';
import { WatchedEdits } from './watched-edits.ts';

/** How soon to look again at what is still due: a bot's move, or a write that the store refused. */
const OVERDUE_MS = 1000;

/** A notice of a change could be lost, so a room is caught up this often in any case. */
const LONGEST_WAIT_MS = 30_000;

interface Dependencies {
  readonly context: Context;
  readonly heartbeat: Heartbeat;
  readonly players: Players;
  readonly rooms: Rooms;
  readonly botMoves: BotMoves;
  readonly broadcast: Broadcast;
}

class WatchedRoom {
  private readonly audience = new Audience();
  private readonly follower: Follower;
  private readonly edits: WatchedEdits;
  private readonly presenceWriter: PresenceWriter;
  private readonly dueTimer: EarliestTimer;
  private state: RoomWithPresence | null = null;
  private stream: RoundStream | null = null;
  private cancelFrame: Cancel | undefined;
  /** Whoever writes a room does what is due in it, so after a write it need only be read. */
  private needsCatchUp = true;

  constructor(
    private readonly id: string,
    private readonly uses: Dependencies,
    private readonly onEmpty: () => void,
  ) {
    const { context, heartbeat } = uses;
    this.dueTimer = new EarliestTimer(context.clock, () => this.catchUp());
    this.presenceWriter = new PresenceWriter(id, context, heartbeat.serverId, () =>
      this.closeIfEmpty(),
    );
    this.edits = new WatchedEdits(id, context, (side, edit) => {
      if (!(this.state && edit && this.audience.markEditSeen(this.state.room, side, edit)))
        this.updateWatchers();
    });
    this.follower = new Follower(
      context,
      () => this.read(),
      (refusal) => this.audience.dismiss(refusal),
    );
    this.follower.follow(ROOM, [id]);
    this.follower.follow(PRESENCE, [id], () => this.catchUp());
  }

  join(watcher: RoomWatcher, who: Identity | null): void {
    this.audience.add(watcher, who);
    if (this.state) this.updateWatchers();
    else this.catchUp();
  }

  leave(watcher: RoomWatcher): void {
    this.audience.remove(watcher);
    if (this.state && !this.follower.isClosed)
      this.presenceWriter.update(this.audience.sidesPresent(this.state.room));
    this.closeIfEmpty();
  }

  catchUp(): void {
    this.needsCatchUp = true;
    this.follower.refresh();
  }

  async close(): Promise<void> {
    this.follower.close();
    for (const side of SIDES) this.edits.setFollowed(side, false);
    this.cancelFrame?.();
    this.dueTimer.stop();
    await this.presenceWriter.stop();
  }

  private closeIfEmpty(): void {
    if (this.follower.isClosed || this.audience.size > 0 || !this.presenceWriter.isDone) return;
    void this.close();
    this.onEmpty();
  }

  private async read(): Promise<void> {
    const { id, needsCatchUp } = this;
    const { context, rooms, botMoves } = this.uses;
    this.needsCatchUp = false;
    let wait = OVERDUE_MS;
    try {
      const readAt = context.clock.now();
      const state = await (needsCatchUp ? rooms.catchUp(id) : rooms.readWithPresence(id));
      botMoves.startDueMoves(state.room);
      await this.apply(state);
      const due = dueTime(state.room) ?? Infinity;
      if (due > readAt) wait = Math.min(LONGEST_WAIT_MS, due - context.clock.now());
    } finally {
      this.dueTimer.fireWithin(wait);
    }
  }

  private async apply(state: RoomWithPresence): Promise<void> {
    const { settings, rounds, latest } = state.room;
    const round = rounds.at(-1);
    if (round && latest && rounds.length !== this.state?.room.rounds.length) {
      const stream = new RoundStream(settings, round, latest);
      if (this.state) {
        // Those who are here get every frame, even if this server heard late of the next reveal.
        this.sendFrames(Infinity);
        this.uses.broadcast(this.id, stream.snapshot());
      } else {
        await runInSlices(stream.skipTo(this.uses.context.clock.now()));
      }
      this.stream = stream;
    }
    this.state = state;
    this.updateWatchers();
  }

  /** Brings every watcher up to now: frames first, and then views. */
  private updateWatchers(): void {
    if (!this.state || this.follower.isClosed) return;
    const now = this.uses.context.clock.now();
    this.sendFrames(now);
    const { room, presence } = this.state;
    const sides = this.audience.sides(room);
    for (const side of SIDES) this.edits.setFollowed(side, sides.includes(side));
    this.audience.sendViews(
      room,
      (side) => {
        const edited = side ? this.edits.applyTo(room, side) : room;
        return edited && viewFor(edited, side, presence, now);
      },
      now,
      () => this.stream?.snapshot() ?? closingSnapshot(room),
    );
    this.presenceWriter.update(this.audience.sidesPresent(room));
    this.scheduleFrame();
  }

  private sendFrames(until: number): void {
    const { stream } = this;
    while (stream && stream.nextTime !== Infinity && stream.nextTime <= until)
      this.uses.broadcast(this.id, stream.next());
  }

  private scheduleFrame(): void {
    const { stream } = this;
    const { clock, metrics } = this.uses.context;
    this.cancelFrame?.();
    if (!stream || stream.nextTime === Infinity) return;
    // The time is read afresh, as a broadcast to a crowd takes a while.
    this.cancelFrame = clock.after(stream.nextTime - clock.now(), () => {
      const now = clock.now();
      metrics.frameLateness.observe(Math.max(0, now - stream.nextTime) / 1000);
      this.sendFrames(now);
      // In the course of a round, views change only when it settles or ends.
      if (stream.isSettled || stream.nextTime === Infinity) this.updateWatchers();
      else this.scheduleFrame();
    });
  }
}

export class WatchedRooms {
  private readonly watched = new Map<string, WatchedRoom>();

  constructor(private readonly uses: Dependencies) {
    const { watched } = this;
    uses.heartbeat.onChange(() => watched.forEach((room) => room.catchUp()));
    uses.context.metrics.gauge(
      'p2life_rooms',
      'Rooms in memory, which are those with watchers here',
      () => watched.size,
    );
  }

  watch(id: string, watcher: RoomWatcher): Cancel {
    const { watched, uses } = this;
    let room: WatchedRoom | undefined;
    const stop = uses.players.followIdentity(watcher, (who) => {
      room ??= watched.get(id) ?? new WatchedRoom(id, uses, () => watched.delete(id));
      watched.set(id, room);
      room.join(watcher, who);
    });
    return () => {
      stop();
      room?.leave(watcher);
    };
  }

  async close(): Promise<void> {
    await Promise.all([...this.watched.values()].map((room) => room.close()));
    this.watched.clear();
  }
}
