import type { Identity } from '../rooms/record.ts';
import type { Cancel } from '../system/clock.ts';
import type { LiveContext } from './context.ts';
import { followIdentity } from './identities.ts';
import { PRESENCE, ROOM } from './kinds.ts';
import type { Rooms } from './rooms.ts';
import type { Watcher } from './service.ts';
import { WatchedRoom } from './watched-room.ts';

/** The rooms that have watchers on this process. */
export class WatchedRooms {
  private readonly watched = new Map<string, WatchedRoom>();

  constructor(
    private readonly context: LiveContext,
    private readonly rooms: Rooms,
  ) {
    const { watched } = this;
    const reloadAll = (): void => watched.forEach((room) => room.reload());
    context.records.subscribe(ROOM, (id) =>
      id === null ? reloadAll() : watched.get(id)?.reread(),
    );
    context.records.subscribe(PRESENCE, (id) => id !== null && watched.get(id)?.reload());
    context.heartbeat.onChange = reloadAll;
    context.metrics.gauge(
      'p2life_rooms',
      'Rooms in memory, which are those with watchers here',
      () => watched.size,
    );
  }

  join(id: string, watcher: Watcher): Cancel {
    const { watched, context, rooms } = this;
    let room: WatchedRoom | undefined;
    const enter = (who: Identity | null): void => {
      room ??= watched.get(id) ?? new WatchedRoom(id, context, rooms, () => watched.delete(id));
      watched.set(id, room);
      room.join(watcher, who);
    };
    const stop = followIdentity(context, watcher, enter);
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
