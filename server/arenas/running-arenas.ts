// The arenas that this server's clients watch or play in. Each is kept up to date and sends views.
import type { Players } from '../players/players.ts';
import type { Heartbeat } from '../rooms/heartbeat.ts';
import { ROOM } from '../rooms/kinds.ts';
import type { Context } from '../store/context.ts';
import { Follower } from '../store/follower.ts';
import type { Arenas } from './arenas.ts';
import { ARENA } from './kinds.ts';
import { withConnections } from './rules/catch-up.ts';
import { type Arena, hasMatchesRunning, isFinished } from './rules/record.ts';
import { arenaViewFor } from './rules/view.ts';
import type { ArenaSubscription, ArenaWatcher } from './service.ts';

/** An arena is updated no more often than this, however much happens in it. */
const THROTTLE_MS = 200;

/** A notice of a change could be lost, so an arena is updated this often in any case. */
const LONGEST_WAIT_MS = 60_000;

interface Dependencies {
  readonly context: Context;
  readonly heartbeat: Heartbeat;
  readonly players: Players;
  readonly arenas: Arenas;
}

interface Member {
  playerIds: readonly string[];
  isWhole: boolean;
  /** The record from which its view was last made, and that view as JSON. */
  lastArena: Arena | null;
  lastView: string;
}

class RunningArena {
  readonly members = new Map<ArenaWatcher, Member>();
  private readonly follower: Follower;
  private updatedAt = -Infinity;
  private arena: Arena | null = null;

  constructor(
    private readonly id: string,
    private readonly uses: Dependencies,
    private readonly onClose: () => void,
  ) {
    this.follower = new Follower(
      uses.context,
      () => this.update(),
      (refusal) => {
        for (const watcher of [...this.members.keys()]) watcher.dismiss(refusal);
        this.close();
      },
    );
    this.follower.follow(ARENA, [id], () => this.wake());
  }

  wake(): void {
    const wait = this.updatedAt + THROTTLE_MS - this.uses.context.clock.now();
    if (wait > 0) this.follower.refreshWithin(wait);
    else this.follower.refresh();
  }

  /** Sends each watcher its view, if that has changed. */
  sendViews(): void {
    const { arena } = this;
    for (const [watcher, member] of this.members) {
      if (!arena || member.lastArena === arena) continue;
      const isWhole = member.isWhole || isFinished(arena);
      const view = arenaViewFor(arena, member.playerIds, isWhole ? arena.playing : null);
      const text = JSON.stringify(view);
      if (text !== member.lastView) watcher.sendArena(view, this.uses.context.clock.now());
      member.lastArena = arena;
      member.lastView = text;
    }
  }

  close(): void {
    if (this.follower.isClosed) return;
    this.follower.close();
    this.onClose();
  }

  private async update(): Promise<void> {
    const { context, heartbeat, arenas } = this.uses;
    this.updatedAt = context.clock.now();
    const hadMembers = this.members.size > 0;
    const { arena, againAt } = await arenas.update(this.id, (before) => {
      const here = new Set([...this.members.values()].flatMap(({ playerIds }) => playerIds));
      return withConnections(before, heartbeat.serverId, here);
    });
    if (this.follower.isClosed) return;
    this.arena = arena;
    this.sendViews();
    const rooms = arena.playing.map(({ room }) => room);
    this.follower.follow(ROOM, rooms, () => this.wake());
    await arenas.copyPauseToRooms(arena);
    // If the last member left during this update, one more is needed to note that they are gone.
    if (!hasMatchesRunning(arena) && !hadMembers && this.members.size === 0) return this.close();
    this.follower.refreshWithin(Math.min(LONGEST_WAIT_MS, againAt - context.clock.now()));
  }
}

export class RunningArenas {
  private readonly running = new Map<string, RunningArena>();
  private isClosed = false;

  constructor(private readonly uses: Dependencies) {
    uses.heartbeat.onChange(() => this.running.forEach((arena) => arena.wake()));
  }

  /** Updates an arena soon, and keeps doing so for as long as its matches run. */
  wake(id: string): void {
    if (!this.isClosed) this.get(id).wake();
  }

  watch(id: string, watcher: ArenaWatcher): ArenaSubscription {
    const member: Member = { playerIds: [], isWhole: false, lastArena: null, lastView: '' };
    let arena: RunningArena | undefined;
    const changeMember = (changes: Partial<Member>): void => {
      Object.assign(member, changes, { lastArena: null });
      arena?.sendViews();
    };
    const stop = this.uses.players.followIdentity(watcher, (who) => {
      if (this.isClosed) return;
      arena ??= this.get(id);
      arena.members.set(watcher, member);
      changeMember({ playerIds: who?.playerIds ?? [] });
      arena.wake();
    });
    return {
      showWhole: (isWhole) => changeMember({ isWhole }),
      stop() {
        stop();
        arena?.members.delete(watcher);
        arena?.wake();
      },
    };
  }

  close(): void {
    this.isClosed = true;
    for (const arena of [...this.running.values()]) arena.close();
  }

  private get(id: string): RunningArena {
    const { running, uses } = this;
    const arena = running.get(id) ?? new RunningArena(id, uses, () => running.delete(id));
    running.set(id, arena);
    return arena;
  }
}
