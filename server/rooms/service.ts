// What the transport sees of rooms. No record is named here, so none can reach a client.
import type { Cell } from '../../shared/life/board.ts';
import type { Position } from '../../shared/match/position.ts';
import type { Replay } from '../../shared/match/replay.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { Receipt } from '../../shared/protocol/events.ts';
import type { NewRoom } from '../../shared/protocol/new-room.ts';
import type { FinishedView, View } from '../../shared/protocol/views.ts';
import type { Connection, Device, Quota } from '../players/service.ts';
import type { Cancel } from '../system/clock.ts';

/** Sends a frame to every watcher of a room on this server. */
export type Broadcast = (room: string, frame: string) => void;

/** One connection to a room. */
export interface RoomWatcher extends Connection {
  /** Whether its page is out of view. */
  readonly isHidden?: boolean;
  /** Sends the snapshot, if there is one, and from then on the room's broadcast frames. */
  startFrames(snapshot: string | null): void;
  sendView(view: View, now: number): void;
  /** Whether it sent this very array itself, and has asked for no view that only repeats its own draft. */
  hasSent(cells: readonly Cell[]): boolean;
}

/** A match that is over, and its last position. */
export interface Ending {
  readonly view: FinishedView;
  readonly position: Position;
}

/** Whatever changes something resolves once that is saved. Each rejects with a Refusal. */
export interface RoomService {
  /** Gives the room's id. */
  create(quota: Quota, wanted: NewRoom): Promise<string>;
  command(device: Device | null, quota: Quota, id: string, command: Command): Promise<Receipt>;
  /** Takes a room off a player's list: it gives up a seat, declines a challenge, or marks a result as seen. */
  dismiss(device: Device, id: string): Promise<void>;
  watch(id: string, watcher: RoomWatcher): Cancel;
  spectatorView(id: string): Promise<View>;
  /** Null until the frames have reached the result. */
  ending(id: string): Promise<Ending | null>;
  replay(id: string): Promise<Replay>;
  /** Gives `{frames}` as gzipped JSON. */
  lastRound(id: string): Promise<Buffer>;
  findCode(typed: string): Promise<{ kind: 'room' | 'arena' | 'contest'; id: string }>;
}
