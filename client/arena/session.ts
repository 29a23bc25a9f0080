import { signal, type Signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Position } from '../../shared/match/position.ts';
import { ArenaConnection } from '../../shared/protocol/arena-connection.ts';
import type { ArenaCommand, ArenaView } from '../../shared/protocol/arenas.ts';
import { ServerClock } from '../../shared/protocol/server-clock.ts';
import type { View } from '../../shared/protocol/views.ts';
import type { Refusal } from '../../shared/text/refusal.ts';
import { deviceToken } from '../api/identity.ts';
import { noteArena } from '../api/joined-arena.ts';
import { handleSignOut } from '../api/player.ts';
import { ROOT } from '../browser/root.ts';

/**
 * The connection stays open this long with no screen using it, so that an entrant is not marked
 * away between pages.
 */
const LINGER_MS = 3000;

/** Each has its own signals, so that a frame redraws only its own board. */
export interface WallMatch {
  readonly room: string;
  readonly view: Signal<View | null>;
  readonly position: Signal<Position | null>;
}

/**
 * The connection to an arena and its state, shared by every part of the page that shows it.
 */
export class ArenaSession {
  readonly view = signal<ArenaView | null>(null);
  readonly wall = signal<readonly WallMatch[]>([]);
  readonly offline = signal(false);
  /** Why the server takes no connection just now, if it has said. */
  readonly offlineReason = signal<Refusal | undefined>(undefined);
  /** How many components are using it. */
  readonly users = signal(0);
  readonly refusal = signal<Refusal | null>(null);
  /**
   * The id of the last room that the entrant was redirected to, so that no room redirects twice.
   */
  lastMatch: string | null = null;
  readonly connection: ArenaConnection;
  private readonly clock = new ServerClock();
  private closeTimer: number | undefined;

  constructor(readonly id: string) {
    const token = deviceToken();
    const onWall = (room: string): WallMatch | undefined =>
      this.wall.peek().find((match) => match.room === room);
    this.connection = new ArenaConnection({ root: ROOT, id }, token, {
      view: (view, now) => {
        this.clock.addReading(now);
        this.view.value = view;
        noteArena(id, view.you !== null && view.phase !== 'finished');
      },
      online: (online, reason) => {
        this.offlineReason.value = reason;
        this.offline.value = !online;
        if (!online) return;
        this.clock.restart();
        this.wall.value = [];
      },
      refused: (refusal) => {
        this.refusal.value = refusal;
        sessions.delete(id);
        noteArena(id, false);
        handleSignOut(refusal, token);
      },
      wall: {
        shown: (rooms) =>
          (this.wall.value = rooms.map(
            (room) => onWall(room) ?? { room, view: signal(null), position: signal(null) },
          )),
        match(view) {
          const match = onWall(view.id);
          if (match) match.view.value = view;
        },
        position(room, position) {
          const match = onWall(room);
          if (match) match.position.value = position;
        },
      },
    });
  }

  msLeft({ endsAt, msLeft }: ArenaView): number {
    return endsAt === null ? msLeft : endsAt - this.clock.now();
  }

  /** The command's effect arrives with the next view. */
  async send(command: ArenaCommand): Promise<void> {
    await this.connection.send(command);
  }

  /** Keeps the connection open until the returned function is called. */
  retain(): () => void {
    this.users.value = this.users.peek() + 1;
    clearTimeout(this.closeTimer);
    return () => {
      if (--this.users.value > 0) return;
      this.closeTimer = window.setTimeout(() => {
        if (sessions.get(this.id) === this) sessions.delete(this.id);
        this.connection.close();
      }, LINGER_MS);
    };
  }
}

const sessions = new Map<string, ArenaSession>();

export function useArena(id: string): ArenaSession {
  const [session, release] = useMemo(() => {
    const found = sessions.get(id) ?? new ArenaSession(id);
    sessions.set(id, found);
    return [found, found.retain()] as const;
  }, [id]);
  useEffect(() => release, [release]);
  return session;
}

export interface ArenaProps {
  readonly session: ArenaSession;
  readonly view: ArenaView;
}
