import { type ArenaRecord, isActive } from '../arenas/record.ts';
import { arenaViewFor } from '../arenas/view.ts';
import type { Identity } from '../rooms/record.ts';
import type { Cancel } from '../system/clock.ts';
import type { Arenas } from './arenas.ts';
import type { LiveContext } from './context.ts';
import { followIdentity } from './identities.ts';
import { ARENA, ROOM } from './kinds.ts';
import { Refresher } from './refresher.ts';
import type { ArenaWatcher, ArenaWatching } from './service.ts';

/** An arena is looked at no more often than this, however much happens in it. */
const GATHER_MS = 200;

/** A change notice is only a hint, and a server's death sends none. */
const REREAD_MS = 5000;

interface Watching {
  holders: readonly string[];
  isWhole: boolean;
  /** The record that it was last told of, and in what words. */
  told: { readonly arena: ArenaRecord | null; readonly text: string };
}

/** An arena that is active, or watched on this server. Every server keeps up every active arena. */
class RunningArena {
  readonly watchers = new Map<ArenaWatcher, Watching>();
  private readonly refresher: Refresher;
  private readonly rooms = new Map<string, Cancel>();
  private readonly release: Cancel;
  private readAt = -Infinity;
  private arena: ArenaRecord | null = null;

  constructor(
    private readonly id: string,
    private readonly context: LiveContext,
    private readonly arenas: Arenas,
    private readonly onClose: () => void,
  ) {
    this.release = context.records.keep(ARENA, id);
    this.refresher = new Refresher(
      context,
      () => this.read(),
      (refusal) => {
        for (const watcher of [...this.watchers.keys()]) watcher.dismiss(refusal);
        this.close();
      },
    );
  }

  wake(): void {
    const wait = this.readAt + GATHER_MS - this.context.clock.now();
    if (wait > 0) this.refresher.refreshWithin(wait);
    else this.refresher.refresh();
  }

  /** Sends each watcher its view, if that has changed. */
  tell(): void {
    const { arena } = this;
    for (const [watcher, watching] of this.watchers) {
      if (!arena || watching.told.arena === arena) continue;
      const isWhole = watching.isWhole || arena.code === null;
      const view = arenaViewFor(arena, watching.holders, isWhole ? arena.playing : null);
      const text = JSON.stringify(view);
      const isNews = text !== watching.told.text;
      watching.told = { arena, text };
      if (isNews) watcher.sendArena(view, this.context.clock.now());
    }
  }

  close(): void {
    if (this.refresher.isClosed) return;
    this.refresher.close();
    this.release();
    this.listenTo([]);
    this.onClose();
  }

  private async read(): Promise<void> {
    const { clock } = this.context;
    this.readAt = clock.now();
    const watched = this.watchers.size;
    const { arena, againAt } = await this.arenas.update(this.id);
    if (this.refresher.isClosed) return;
    this.arena = arena;
    this.tell();
    this.listenTo(arena.playing.map(({ room }) => room));
    // The last to leave must be noted as gone first.
    if (!isActive(arena) && watched === 0 && this.watchers.size === 0) return this.close();
    this.refresher.refreshWithin(Math.min(REREAD_MS, againAt - clock.now()));
  }

  private listenTo(rooms: readonly string[]): void {
    const wanted = new Set(rooms);
    for (const [room, stop] of this.rooms) if (!wanted.has(room) && this.rooms.delete(room)) stop();
    for (const room of rooms) {
      if (this.rooms.has(room)) continue;
      this.rooms.set(
        room,
        this.context.records.listen(ROOM, room, () => this.wake()),
      );
      // It may have ended before it was listened to.
      this.refresher.refreshWithin(GATHER_MS);
    }
  }
}

export class RunningArenas {
  private readonly running = new Map<string, RunningArena>();
  private closed = false;

  constructor(
    private readonly context: LiveContext,
    private readonly arenas: Arenas,
  ) {
    context.records.subscribe(ARENA, (id) => id !== null && this.wake(id));
    arenas.connectedTo = (id) =>
      new Set(
        [...(this.running.get(id)?.watchers.values() ?? [])].flatMap(({ holders }) => holders),
      );
  }

  wake(id: string): void {
    if (!this.closed) this.get(id).wake();
  }

  watch(id: string, watcher: ArenaWatcher): ArenaWatching {
    const watching: Watching = { holders: [], isWhole: false, told: { arena: null, text: '' } };
    let entered: RunningArena | null = null;
    const change = (changes: Partial<Watching>): void => {
      Object.assign(watching, changes, { told: { ...watching.told, arena: null } });
      entered?.tell();
    };
    const enter = (who: Identity | null): void => {
      if (this.closed) return;
      entered ??= this.get(id);
      entered.watchers.set(watcher, watching);
      change({ holders: who?.holders ?? [] });
      entered.wake();
    };
    const stop = followIdentity(this.context, watcher, enter);
    return {
      showWhole: (isWhole) => change({ isWhole }),
      stop() {
        stop();
        entered?.watchers.delete(watcher);
        entered?.wake();
      },
    };
  }

  close(): void {
    this.closed = true;
    for (const arena of [...this.running.values()]) arena.close();
  }

  private get(id: string): RunningArena {
    const { running, context, arenas } = this;
    const arena =
      running.get(id) ?? new RunningArena(id, context, arenas, () => running.delete(id));
    running.set(id, arena);
    return arena;
  }
}
