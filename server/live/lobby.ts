import type { Logger } from 'pino';
import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import { type Cancel, type Clock, repeat } from '../clock.ts';
import { lobbyEntry } from '../rooms/view.ts';
import type { Referee } from './referee.ts';

const REFRESH_MS = 1000;

type Listener = (rooms: readonly LobbyRoom[]) => void;

/** The public rooms. While anyone listens it looks once a second, and speaks only of a change. */
export class Lobby {
  private readonly listeners = new Map<Listener, string>();
  private stop: Cancel | null = null;
  private latest: readonly LobbyRoom[] | null = null;

  constructor(
    private readonly referee: Referee,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  async rooms(): Promise<LobbyRoom[]> {
    const states = await this.referee.listed();
    return states.flatMap(
      ({ record, attendance }) => lobbyEntry(record, attendance, this.clock.now()) ?? [],
    );
  }

  listen(listener: Listener): Cancel {
    this.listeners.set(listener, '');
    if (this.stop) {
      this.tell();
    } else {
      this.stop = repeat(this.clock, REFRESH_MS, () => this.refresh());
      void this.refresh();
    }
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size > 0) return;
      this.stop?.();
      this.stop = this.latest = null;
    };
  }

  private async refresh(): Promise<void> {
    try {
      this.latest = await this.rooms();
      this.tell();
    } catch (error) {
      this.log.debug({ err: error }, 'The lobby could not be loaded');
    }
  }

  private tell(): void {
    if (!this.latest) return;
    const text = JSON.stringify(this.latest);
    for (const [listener, told] of this.listeners) {
      if (told !== text) listener(this.latest);
      this.listeners.set(listener, text);
    }
  }
}
