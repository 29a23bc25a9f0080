import { SIDES } from '../../shared/life/board.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { isRefusal, Refusal } from '../../shared/text/refusal.ts';
import { catchUp } from '../rooms/catch-up.ts';
import type { Moment, Presence } from '../rooms/presence.ts';
import { newRecord, type RoomRecord } from '../rooms/record.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Cancel } from '../system/clock.ts';
import { inSlices } from '../system/slices.ts';
import type { LiveContext } from './context.ts';
import { CODE, PRESENCE, ROOM, UNFINISHED_ROOMS } from './kinds.ts';
import type { Players } from './players.ts';
import { concernsPlayers, updatePlayers } from './seated-players.ts';
import type { Caller } from './service.ts';

export interface RoomState {
  readonly record: RoomRecord;
  readonly presence: Presence;
}

/** A room in a transaction, with all that is due done. */
export interface OpenRoom {
  readonly record: RoomRecord;
  readonly moment: Moment;
  /** Sets it, and gives it with all that follows from the change; null if it is to be dropped. */
  save(changed: RoomRecord): Promise<RoomRecord | null>;
}

/** Gives the same record if nothing changes. It may run more than once. */
type Change = (
  record: RoomRecord,
  moment: Moment,
  transaction: Transaction,
) => RoomRecord | Promise<RoomRecord>;

function unknownRoom(): Refusal {
  return new Refusal(
    'unknown-room',
    'There is no such room. The link may be mistyped, or the room expired.',
  );
}

/** Applies the rules of rooms/ to stored rooms. Every write to a room goes through here. */
export class Rooms {
  /** Hears of each record that an update ends on. */
  onRecord: (record: RoomRecord) => void = () => undefined;

  constructor(
    private readonly context: LiveContext,
    private readonly players: Players,
  ) {}

  /** Makes a room as part of a transaction, and returns its id. Every limit on rooms is held here. */
  async add(
    transaction: Transaction,
    caller: Caller,
    settings: Settings,
    prepare: (fresh: RoomRecord) => RoomRecord,
  ): Promise<string> {
    const { records, secrets, clock, limits, pool, heartbeat } = this.context;
    await heartbeat.current();
    if ((await records.count(UNFINISHED_ROOMS)) >= limits.rooms)
      throw new Refusal('busy', 'The server has as many rooms as it can take. Try again later.');
    const [id, code] = [secrets.roomId(), secrets.code()];
    const record = prepare(newRecord(id, code, settings, clock.now()));
    // A room by days takes up its place for longer.
    await caller.admitRoom(1 + (record.days ?? 0));
    if (SIDES.some((side) => record.seats[side]?.bot)) pool.requireCapacity();
    // If the code is in use the commit fails, and the next try draws another.
    transaction.set(CODE, code, { room: id });
    transaction.set(
      ROOM,
      id,
      await updatePlayers(this.players, transaction, null, record, clock.now()),
    );
    return id;
  }

  create(
    caller: Caller,
    settings: Settings,
    prepare: (fresh: RoomRecord) => RoomRecord,
  ): Promise<string> {
    return this.context.records.update('new room', (transaction) =>
      this.add(transaction, caller, settings, prepare),
    );
  }

  /** Keeps a room's records in memory, until the function returned is called. */
  keep(id: string): Cancel {
    const releases = [ROOM, PRESENCE].map((kind) => this.context.records.keep(kind, id));
    return () => releases.forEach((release) => release());
  }

  /** The room as the updates under way leave it, though something may be overdue. */
  async stored(id: string): Promise<RoomState> {
    const { records, heartbeat } = this.context;
    const record = await this.storedRecord(id);
    return { record, presence: heartbeat.presenceOf(await records.get(PRESENCE, id)) };
  }

  async storedRecord(id: string): Promise<RoomRecord> {
    const { records } = this.context;
    await records.updated(`room ${id}`);
    const record = await records.get(ROOM, id);
    if (!record) throw unknownRoom();
    return record;
  }

  /** The room with all that is due done; or, while the store can only be read, as it is stored. */
  current(id: string): Promise<RoomState> {
    return this.update(id, (record) => record).catch((error: unknown) => {
      if (isRefusal(error, 'unavailable')) return this.stored(id);
      throw error;
    });
  }

  async update(id: string, change: Change): Promise<RoomState> {
    for (;;) {
      const state = await this.context.records.update(`room ${id}`, (transaction) =>
        this.attempt(transaction, id, change),
      );
      if (!state) continue;
      this.onRecord(state.record);
      return state;
    }
  }

  /** Null if there is no such room, or if it has just been dropped. */
  async open(transaction: Transaction, id: string): Promise<OpenRoom | null> {
    const { records, heartbeat, clock, secrets } = this.context;
    const [stored, reports, { downtime }] = await Promise.all([
      transaction.get(ROOM, id),
      records.get(PRESENCE, id),
      heartbeat.current(),
    ]);
    if (!stored) return null;
    const moment = { now: clock.now(), presence: heartbeat.presenceOf(reports), downtime };
    let latest: RoomRecord | null = stored;
    const save = async (changed: RoomRecord): Promise<RoomRecord | null> => {
      const record = await inSlices(catchUp(changed, moment, () => secrets.seed()));
      if (latest && record !== latest)
        latest = await this.replace(transaction, latest, record, moment.now);
      return latest;
    };
    const record = await save(stored);
    return record && { record, moment, save };
  }

  /** Null if something was overdue. That is saved by itself, to stand even if the change is refused. */
  private async attempt(
    transaction: Transaction,
    id: string,
    change: Change,
  ): Promise<RoomState | null> {
    const room = await this.open(transaction, id);
    if (transaction.writes.length > 0) return null;
    if (!room) throw unknownRoom();
    const changed = await change(room.record, room.moment, transaction);
    const record = changed === room.record ? changed : await room.save(changed);
    return record && { record, presence: room.moment.presence };
  }

  /** The commit that frees a room's code also counts its match, so that happens exactly once. */
  private async replace(
    transaction: Transaction,
    before: RoomRecord,
    changed: RoomRecord | null,
    now: number,
  ): Promise<RoomRecord | null> {
    const after =
      changed && concernsPlayers(before, changed)
        ? await updatePlayers(this.players, transaction, before, changed, now)
        : changed;
    transaction.set(ROOM, before.id, after);
    if (before.code && !after?.code) await transaction.put(CODE, before.code, null);
    return after;
  }
}
