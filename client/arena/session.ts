import { signal, type Signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Position } from '../../shared/match/position.ts';
import { ArenaConnection } from '../../shared/protocol/arena-connection.ts';
import type { ArenaCommand, ArenaView } from '../../shared/protocol/arenas.ts';
import { ServerClock } from '../../shared/protocol/server-clock.ts';
import type { View } from '../../shared/protocol/views.ts';
import type { Refusal } from '../../shared/text/refusal.ts';
import { deviceToken } from '../api/identity.ts';
import { handleSignOut } from '../api/player.ts';
import { ROOT } from '../browser/root.ts';

/** How long the connection outlasts its last screen, so that going to a match is no absence. */
const LINGER_MS = 3000;

/** Each has its own signals, so that a frame redraws only its own board. */
export interface WallMatch {
  readonly room: string;
  readonly view: Signal<View | null>;
  readonly position: Signal<Position | null>;
}

/** One visit to an arena. Its page and its rooms share it. */
export class ArenaSession {
  readonly view = signal<ArenaView | null>(null);
  readonly wall = signal<readonly WallMatch[]>([]);
  readonly offline = signal(false);
  readonly refusal = signal<Refusal | null>(null);
  /** The last match that the player was taken to. They are taken to each only once. */
  lastMatch: string | null = null;
  readonly connection: ArenaConnection;
  private readonly clock = new ServerClock();
  private retainCount = 0;
  private closing: number | undefined;

  constructor(readonly id: string) {
    const token = deviceToken();
    const onWall = (room: string): WallMatch | undefined =>
      this.wall.peek().find((match) => match.room === room);
    this.connection = new ArenaConnection({ root: ROOT, id }, token, {
      view: (view, now) => {
        this.clock.read(now);
        this.view.value = view;
      },
      online: (online) => {
        this.offline.value = !online;
        if (!online) return;
        this.clock.restart();
        this.wall.value = [];
      },
      refused: (refusal) => {
        this.refusal.value = refusal;
        sessions.delete(id);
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

  /** What it changes comes in the next view. */
  async send(command: ArenaCommand): Promise<void> {
    await this.connection.send(command);
  }

  /** Keeps it open, until the function returned is called. */
  retain(): () => void {
    this.retainCount++;
    clearTimeout(this.closing);
    return () => {
      if (--this.retainCount > 0) return;
      this.closing = window.setTimeout(() => {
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
