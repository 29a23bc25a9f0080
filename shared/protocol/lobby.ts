import type { Socket } from 'socket.io-client';
import type { BySide } from '../life/board.ts';
import type { Settings } from '../match/settings.ts';
import { openSocket } from './socket.ts';
import type { RoomOptions, View } from './views.ts';

export interface LobbyRoom extends RoomOptions {
  readonly id: string;
  readonly phase: View['phase'];
  readonly round: number;
  readonly settings: Settings;
  /** Null for an empty seat. */
  readonly players: BySide<string | null>;
  /** The mean of the players' ratings, in a rated room that has a player. */
  readonly rating: number | null;
  readonly spectators: number;
}

/** The current board of the featured match. The frame is a snapshot. */
export interface FeaturedBoard {
  readonly room: string;
  readonly frame: string;
}

export interface LobbyChanges {
  readonly added: readonly LobbyRoom[];
  /** Only the fields that differ. */
  readonly changed: readonly (Partial<LobbyRoom> & { readonly id: string })[];
  readonly gone: readonly string[];
}

export interface LobbyEvents {
  rooms: (rooms: readonly LobbyRoom[]) => void;
  changes: (changes: LobbyChanges) => void;
  featured: (board: FeaturedBoard | null) => void;
}

const MUTABLE_FIELDS = ['phase', 'round', 'rated', 'players', 'rating', 'spectators'] as const;

/** The changes that turn one list of rooms into another; null if they are the same. */
export function changesBetween(
  before: readonly LobbyRoom[],
  after: readonly LobbyRoom[],
): LobbyChanges | null {
  const unmatched = new Map(before.map((room) => [room.id, room]));
  const added = after.filter(({ id }) => !unmatched.has(id));
  const changed = after.flatMap((room) => {
    const old = unmatched.get(room.id) ?? room;
    unmatched.delete(room.id);
    const fields = MUTABLE_FIELDS.filter(
      (name) => JSON.stringify(old[name]) !== JSON.stringify(room[name]),
    );
    return fields.length === 0
      ? []
      : { ...Object.fromEntries(fields.map((name) => [name, room[name]])), id: room.id };
  });
  return added.length + changed.length + unmatched.size > 0
    ? { added, changed, gone: [...unmatched.keys()] }
    : null;
}

function withChanges(
  rooms: readonly LobbyRoom[],
  { added, changed, gone }: LobbyChanges,
): LobbyRoom[] {
  const kept = rooms.filter(({ id }) => !gone.includes(id));
  return [
    ...added,
    ...kept.map((room) => ({ ...room, ...changed.find(({ id }) => id === room.id) })),
  ];
}

/**
 * Subscribes to the list of public rooms. `onRooms` gets null while the server is unreachable.
 * Returns a function that unsubscribes.
 */
export function watchLobby(
  root: string,
  onRooms: (rooms: readonly LobbyRoom[] | null) => void,
  onFeatured?: LobbyEvents['featured'],
): () => void {
  const socket: Socket<LobbyEvents> = openSocket(root, '/lobby', {
    changes: true,
    featured: onFeatured !== undefined,
  });
  let latest: readonly LobbyRoom[] = [];
  socket.on('connect', () => onFeatured?.(null));
  socket.on('featured', (board) => onFeatured?.(board));
  socket.on('rooms', (rooms) => onRooms((latest = rooms)));
  socket.on('changes', (changes) => onRooms((latest = withChanges(latest, changes))));
  socket.on('connect_error', () => onRooms(null));
  return () => void socket.disconnect();
}
