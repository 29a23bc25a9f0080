import type { Socket } from 'socket.io-client';
import type { BySide } from '../life/board.ts';
import type { Settings } from '../match/settings.ts';
import { openSocket } from './connection.ts';
import type { View } from './views.ts';

export interface LobbyRoom {
  readonly id: string;
  readonly phase: View['phase'];
  readonly round: number;
  readonly settings: Settings;
  /** Null for an empty seat. */
  readonly players: BySide<string | null>;
  readonly spectators: number;
}

export interface LobbyEvents {
  rooms: (rooms: readonly LobbyRoom[]) => void;
}

/** Hears of the public rooms, now and whenever they change; of null while the server is away. */
export function watchLobby(
  root: string,
  onRooms: (rooms: readonly LobbyRoom[] | null) => void,
): () => void {
  const socket: Socket<LobbyEvents> = openSocket(root, '/lobby');
  socket.on('rooms', onRooms);
  socket.on('connect_error', () => onRooms(null));
  return () => void socket.disconnect();
}
