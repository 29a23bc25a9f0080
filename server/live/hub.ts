import type { Watcher } from './audience.ts';
import { type LiveContext, LiveRoom } from './room.ts';

/** The rooms that have watchers on this process. No other room is in memory. */
export class Hub {
  private readonly rooms = new Map<string, LiveRoom>();

  constructor(private readonly context: LiveContext) {
    const reloadAll = (): void => this.rooms.forEach((room) => room.reload());
    context.store.subscribe((id) => (id === null ? reloadAll() : this.rooms.get(id)?.reload()));
    context.heartbeat.onChange = reloadAll;
  }

  get size(): number {
    return this.rooms.size;
  }

  join(id: string, watcher: Watcher): void {
    const room = this.rooms.get(id) ?? new LiveRoom(id, this.context, () => this.rooms.delete(id));
    this.rooms.set(id, room);
    room.join(watcher);
  }

  leave(id: string, watcher: Watcher): void {
    this.rooms.get(id)?.leave(watcher);
  }

  async close(): Promise<void> {
    await Promise.all([...this.rooms.values()].map((room) => room.close()));
    this.rooms.clear();
  }
}
