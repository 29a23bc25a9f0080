// What the transport sees of the lobby.
import type { FeaturedBoard, LobbyChanges, LobbyRoom } from '../../shared/protocol/lobby.ts';
import type { Device, Quota } from '../players/service.ts';
import type { Cancel } from '../system/clock.ts';

/** One connection to the lobby. It gets the whole list first, and then changes if it can take them. */
export interface LobbyWatcher {
  sendRooms(rooms: readonly LobbyRoom[]): void;
  readonly sendChanges: ((changes: LobbyChanges) => void) | null;
}

/** A connection that wants the featured match too. It gets null when there is none. */
export type FeaturedWatcher = (board: FeaturedBoard | null) => void;

export interface LobbyService {
  list(): Promise<readonly LobbyRoom[]>;
  watch(watcher: LobbyWatcher): Cancel;
  watchFeatured(watcher: FeaturedWatcher): Cancel;
  /** Gives the id of a room in which the device's player is seated. */
  quickMatch(device: Device, quota: Quota, name: string | undefined): Promise<string>;
  /** Whether anyone is looking for a quick match, besides the one who waits in this room. */
  areOthersLooking(room: string): Promise<boolean>;
}
