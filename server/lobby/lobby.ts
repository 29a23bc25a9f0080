import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import { LOBBY_ROOMS, PRESENCE, ROOM } from '../rooms/kinds.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { withDesertion } from '../rooms/rules/absence.ts';
import type { Context } from '../store/context.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Cancel } from '../system/clock.ts';
import { lobbyEntry, MOST_LISTED, withinLimit } from './rules/listing.ts';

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
    const listed: LobbyRoom[] = [];
    const followed: Cancel[] = [];
    try {
      for await (const id of records.ids(LOBBY_ROOMS, { descending: true })) {
        const entry = await this.entryOf(id).catch(skipUnreadable);
        if (entry && listed.push(entry) <= MOST_LISTED)
          followed.push(records.follow(ROOM, id), records.follow(PRESENCE, id));
      }
    } finally {
      for (const stop of this.followed) stop();
      this.followed = followed;
    }
    return withinLimit(listed);
  }

  private async entryOf(id: string): Promise<LobbyRoom | null> {
    const { room, presence } = await this.rooms.readWithPresence(id);
    const now = this.context.clock.now();
    const entry = lobbyEntry(room, presence, now);
    // Catching it up marks it as deserted, which takes it out of the index.
    if (!entry && withDesertion(room, presence, now).deserted) await this.rooms.catchUp(id);
    return entry;
  }
}
