import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import { LOBBY_ROOMS, PRESENCE, ROOM } from '../rooms/kinds.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { withDesertion } from '../rooms/rules/absence.ts';
import type { Context } from '../store/context.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Cancel } from '../system/clock.ts';
import { lobbyEntry, MOST_LISTED } from './rules/listing.ts';

interface Listed {
  readonly entry: LobbyRoom;
  readonly createdAt: number;
}

/** The public rooms that can be joined or watched, the newest first. */
export class Lobby {
  /** The rooms of the last reading are followed, so that the next finds most of them in memory. */
  private followed: Cancel[] = [];
  private reading: Promise<readonly LobbyRoom[]> | null = null;

  constructor(
    private readonly context: Context,
    private readonly rooms: Rooms,
  ) {}

  list(): Promise<readonly LobbyRoom[]> {
    return (this.reading ??= this.read().finally(() => (this.reading = null)));
  }

  private async read(): Promise<readonly LobbyRoom[]> {
    const { records } = this.context;
    const listed: Listed[] = [];
    const followed: Cancel[] = [];
    try {
      for await (const id of records.ids(LOBBY_ROOMS, { descending: true })) {
        const found = await this.entryOf(id).catch(skipUnreadable);
        if (!found) continue;
        followed.push(records.follow(ROOM, id), records.follow(PRESENCE, id));
        if (listed.push(found) === MOST_LISTED) break;
      }
    } finally {
      for (const stop of this.followed) stop();
      this.followed = followed;
    }
    return listed
      .sort((a, b) => b.createdAt - a.createdAt || (a.entry.id < b.entry.id ? 1 : -1))
      .map(({ entry }) => entry);
  }

  private async entryOf(id: string): Promise<Listed | null> {
    const { room, presence } = await this.rooms.readWithPresence(id);
    const now = this.context.clock.now();
    const entry = lobbyEntry(room, presence, now);
    // Catching it up marks it as deserted, which takes it out of the index.
    if (!entry && withDesertion(room, presence, now).deserted) await this.rooms.catchUp(id);
    return entry && { entry, createdAt: room.createdAt };
  }
}
