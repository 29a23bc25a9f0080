import { changesBetween, type LobbyChanges, type LobbyRoom } from '../../shared/protocol/lobby.ts';
import { type Cancel, repeat } from '../system/clock.ts';
import { runInSlices } from '../system/time-slices.ts';
import type { Context } from '../store/context.ts';
import type { FeaturedMatch } from './featured-match.ts';
import type { Lobby } from './lobby.ts';
import type { LobbyWatcher } from './service.ts';

const REFRESH_MS = 1000;

/** The budget of one refresh for watchers who cannot take changes. Those whom it does not cover wait their turn. */
const WHOLE_LIST_BYTES = 400_000;

/** Looks at the lobby once a second while anyone watches it, and tells them of a change. */
export class LobbyFeed {
  private readonly watchers = new Set<LobbyWatcher>();
  /** The watchers who are owed the whole list, the longest waiting first. */
  private readonly behind = new Set<LobbyWatcher>();
  private latest: readonly LobbyRoom[] | null = null;
  private stop: Cancel | null = null;
  private refreshing = Promise.resolve();

  constructor(
    private readonly context: Context,
    private readonly lobby: Lobby,
    private readonly featured: FeaturedMatch,
  ) {}

  watch(watcher: LobbyWatcher): Cancel {
    this.watchers.add(watcher);
    if (this.latest) watcher.sendRooms(this.latest);
    if (!this.stop) {
      this.stop = repeat(this.context.clock, REFRESH_MS, () => this.refresh());
      void this.refresh();
    }
    return () => {
      this.watchers.delete(watcher);
      this.behind.delete(watcher);
      if (this.watchers.size > 0) return;
      this.stop?.();
      this.stop = this.latest = null;
    };
  }

  idle(): Promise<void> {
    return this.refreshing;
  }

  /** Refreshes run one at a time, or changes could arrive out of order. */
  private refresh(): Promise<void> {
    return (this.refreshing = this.refreshing
      .then(async () => {
        const rooms = await this.lobby.list();
        await runInSlices(this.send(rooms));
        await this.featured.choose(rooms);
      })
      .catch((error: unknown) =>
        this.context.log.debug({ err: error }, 'The lobby could not be loaded'),
      ));
  }

  private *send(rooms: readonly LobbyRoom[]): Generator<void, void> {
    if (!this.stop) return;
    const before = this.latest;
    const changes: LobbyChanges | null = before && changesBetween(before, rooms);
    this.latest = rooms;
    for (const watcher of !before || changes ? [...this.watchers] : []) {
      if (!this.watchers.has(watcher)) continue;
      if (!changes) watcher.sendRooms(rooms);
      else if (watcher.sendChanges) watcher.sendChanges(changes);
      else this.behind.add(watcher);
      yield;
    }
    if (this.behind.size === 0) return;
    const turns = Math.ceil(WHOLE_LIST_BYTES / JSON.stringify(rooms).length);
    for (const watcher of [...this.behind].slice(0, turns)) {
      if (this.behind.delete(watcher)) watcher.sendRooms(rooms);
      yield;
    }
  }
}
