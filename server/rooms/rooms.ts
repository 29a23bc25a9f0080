import { SIDES } from '../../shared/life/board.ts';
import type { Settings } from '../../shared/match/settings.ts';
import type { DraftCommand } from '../../shared/protocol/commands.ts';
import type { Receipt } from '../../shared/protocol/events.ts';
import { isRefusal, Refusal } from '../../shared/text/refusal.ts';
import type { Players } from '../players/players.ts';
import type { Identity } from '../players/rules/identity.ts';
import type { Quota } from '../players/service.ts';
import type { Context } from '../store/context.ts';
import type { Transaction } from '../store/transaction.ts';
import { runInSlices } from '../system/time-slices.ts';
import type { BotPool } from './bot-pool.ts';
import type { Heartbeat } from './heartbeat.ts';
import { CODE, EDIT, editId, PRESENCE, ROOM, SUMMARY, UNFINISHED_ROOMS } from './kinds.ts';
import { applyDueChanges } from './rules/catch-up.ts';
import { saveDraft } from './rules/drafts.ts';
import { canTakeEdit, mayHaveEdit, withEdit } from './rules/edits.ts';
import type { Presence, RoomContext } from './rules/presence.ts';
import { isFinished, newRoom, type Room, sideOf, wasPlayed } from './rules/record.ts';
import { summarise } from './rules/summary.ts';
import { updateSeatedPlayers } from './seated-players.ts';

/** Each server takes no more than its share of the space for rooms without counting again. */
const MOST_SERVERS = 200;

export interface RoomWithPresence {
  readonly room: Room;
  readonly presence: Presence;
}

/** A room in a transaction, with all that is due done. */
export interface OpenRoom {
  readonly room: Room;
  readonly context: RoomContext;
  /** Sets the room, and gives it with all that follows from the change; null if it is removed. */
  save(changed: Room): Promise<Room | null>;
}

/** Gives the same room if nothing changes. It is run again after a conflict. */
type Change = (room: Room, context: RoomContext, transaction: Transaction) => Room | Promise<Room>;

function noSuchRoom(): Refusal {
  return new Refusal('unknown-room', { key: 'no-such-room' });
}

/** The room with the latest edits of both drafts. */
async function withEdits(transaction: Transaction, room: Room): Promise<Room> {
  const open = SIDES.filter((side) => mayHaveEdit(room, side));
  const edits = await Promise.all(open.map((side) => transaction.get(EDIT, editId(room.id, side))));
  return open.reduce((next, side, at) => withEdit(next, side, edits[at]), room);
}

/** Applies the rules to stored rooms. Every write to a room goes through here. */
export class Rooms {
  /** How many more rooms this server may make before it counts them all again. */
  private allowedUncounted = 0;

  constructor(
    private readonly context: Context,
    private readonly heartbeat: Heartbeat,
    private readonly pool: BotPool,
    private readonly players: Players,
  ) {}

  /** Makes a room as part of a transaction, and gives its id. With a null `quota`, no address is charged. */
  async add(
    transaction: Transaction,
    quota: Quota | null,
    settings: Settings,
    prepare: (fresh: Room) => Room,
  ): Promise<string> {
    const { secrets, clock } = this.context;
    await this.heartbeat.current();
    await this.requireSpace();
    const [id, code, now] = [secrets.roomId(), secrets.code(), clock.now()];
    const room = prepare(newRoom(id, code, settings, now));
    // A room by days takes up its place for longer.
    await quota?.spendRooms(1 + (room.days ?? 0));
    if (SIDES.some((side) => room.seats[side]?.bot)) this.pool.requireCapacity();
    // If the code is in use the commit fails, and the next try draws another.
    transaction.set(CODE, code, { room: id });
    transaction.set(
      ROOM,
      id,
      await updateSeatedPlayers(this.players, transaction, null, room, now),
    );
    return id;
  }

  /** The room as the updates now under way leave it. Something may be overdue in it, and it lacks its edits. */
  async read(id: string): Promise<Room> {
    const { records } = this.context;
    await records.pendingUpdates(`room ${id}`);
    const room = await records.get(ROOM, id);
    if (!room) throw noSuchRoom();
    return room;
  }

  async readWithPresence(id: string): Promise<RoomWithPresence> {
    const room = await this.read(id);
    const reports = await this.context.records.get(PRESENCE, id);
    return { room, presence: this.heartbeat.presenceOf(reports) };
  }

  /** The room with all that is due done; or, while the store cannot be written, as it is stored. */
  catchUp(id: string): Promise<RoomWithPresence> {
    return this.update(id, (room) => room).catch((error: unknown) => {
      if (isRefusal(error, 'unavailable')) return this.readWithPresence(id);
      throw error;
    });
  }

  /** Does what is due in a room, and then makes a change. It resolves once that is saved. */
  async update(id: string, change: Change): Promise<RoomWithPresence> {
    for (;;) {
      const state = await this.context.records.update(`room ${id}`, (transaction) =>
        this.updateIn(transaction, id, change),
      );
      if (state) return state;
    }
  }

  /** The same, for a change that nearly always writes a room which this server has in memory. */
  async updateWatched(id: string, change: Change): Promise<RoomWithPresence> {
    const state = await this.context.records.tryUpdateFromCache(`room ${id}`, (transaction) =>
      this.updateIn(transaction, id, change),
    );
    return state ?? this.update(id, change);
  }

  /** Saves an unlocked draft without writing its room. It gives null if that cannot be done, and `update` must be. */
  saveEdit(id: string, who: Identity, command: DraftCommand): Promise<Receipt | null> {
    const { records, clock } = this.context;
    return records.tryUpdateFromCache(`room ${id}`, async (transaction) => {
      await this.heartbeat.current();
      const stored = await transaction.get(ROOM, id);
      const side = stored && sideOf(stored, who);
      if (!side || !canTakeEdit(stored, side, clock.now())) return null;
      const before = withEdit(stored, side, await transaction.get(EDIT, editId(id, side)));
      const after = saveDraft(before, side, command, clock.now());
      if (after === before) return null;
      const { cells, revision } = after.drafts[side];
      const edit = { cells, revision, base: stored.drafts[side].revision };
      transaction.set(EDIT, editId(id, side), edit);
      return { side, revision };
    });
  }

  remove(id: string): Promise<void> {
    const { records, clock } = this.context;
    return records.update(`room ${id}`, async (transaction) => {
      const room = await transaction.get(ROOM, id);
      if (room) await this.replace(transaction, room, null, clock.now());
    });
  }

  /** Reads a room into a transaction. It gives null if there is no such room, or it has just expired. */
  async open(transaction: Transaction, id: string): Promise<OpenRoom | null> {
    const { records, clock, secrets } = this.context;
    const [stored, reports, { downtime }] = await Promise.all([
      transaction.get(ROOM, id),
      records.get(PRESENCE, id),
      this.heartbeat.current(),
    ]);
    if (!stored) return null;
    const edited = await withEdits(transaction, stored);
    const context = { now: clock.now(), presence: this.heartbeat.presenceOf(reports), downtime };
    let latest: Room | null = edited;
    const save = async (changed: Room): Promise<Room | null> => {
      const room = await runInSlices(applyDueChanges(changed, context, () => secrets.seed()));
      if (latest && room !== latest)
        latest = await this.replace(transaction, latest, room, context.now);
      return latest;
    };
    const room = await save(edited);
    return room && { room, context, save };
  }

  /** Gives null if the change is still to be made. */
  private async updateIn(
    transaction: Transaction,
    id: string,
    change: Change,
  ): Promise<RoomWithPresence | null> {
    const open = await this.open(transaction, id);
    // What was overdue is committed by itself, so that it stands even if the change is refused.
    if (transaction.writes.length > 0) return null;
    if (!open) throw noSuchRoom();
    const changed = await change(open.room, open.context, transaction);
    const room = changed === open.room ? changed : await open.save(changed);
    return room && { room, presence: open.context.presence };
  }

  /** In SQL a count reads the whole index, so while the limit is far off, it is made only now and then. */
  private async requireSpace(): Promise<void> {
    if (--this.allowedUncounted > 0) return;
    const { records, limits } = this.context;
    const space = limits.rooms - (await records.count(UNFINISHED_ROOMS));
    if (space <= 0) throw new Refusal('busy', { key: 'too-many-rooms' });
    this.allowedUncounted = Math.floor(space / MOST_SERVERS);
  }

  /** Sets a room and the records that follow from it. Its match is so credited exactly once, as it finishes. */
  private async replace(
    transaction: Transaction,
    before: Room,
    changed: Room | null,
    now: number,
  ): Promise<Room | null> {
    const { id, code } = before;
    const after =
      changed && (await updateSeatedPlayers(this.players, transaction, before, changed, now));
    transaction.set(ROOM, id, after);
    if (code && (!after || isFinished(after))) {
      await Promise.all([
        transaction.readAndSet(CODE, code, null),
        ...SIDES.map((side) => transaction.readAndSet(EDIT, editId(id, side), null)),
      ]);
    }
    if (after && wasPlayed(after))
      await transaction.readAndSet(SUMMARY, id, summarise(after, this.context.isRude));
    else if (wasPlayed(before)) await transaction.readAndSet(SUMMARY, id, null);
    return after;
  }
}
