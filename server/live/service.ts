// All that the transport sees of the game. No record is named here, so none can reach a client.
import type { Level } from '../../shared/bots/bot.ts';
import type { BySide, Cell } from '../../shared/life/board.ts';
import type { Position } from '../../shared/match/position.ts';
import type { Replay } from '../../shared/match/replay.ts';
import type { Settings } from '../../shared/match/settings.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { Receipt } from '../../shared/protocol/events.ts';
import type { LobbyChanges, LobbyRoom } from '../../shared/protocol/lobby.ts';
import type { FinishedView, RoomOptions, View } from '../../shared/protocol/views.ts';
import type { Refusal } from '../../shared/text/refusal.ts';
import type { Cancel } from '../system/clock.ts';

/** Whoever sent a request. */
export interface Caller {
  readonly tokenHash: string | null;
  /** Counts a new room against the caller's address, and rejects if that is one too many. */
  admitRoom(): Promise<void>;
}

/** One connection to a room. */
export interface Watcher {
  readonly tokenHash: string | null;
  /** Sends the snapshot, if there is one, and from then on the room's broadcast frames. */
  follow(snapshot: string | null): void;
  sendView(view: View, now: number): void;
  /** Whether these are the very cells that it last sent, and it wants no view just to hear of them. */
  isOwn(cells: readonly Cell[]): boolean;
  /** Says why, and hangs up. */
  dismiss(refusal: Refusal): void;
}

/** One connection to the lobby. It gets the whole list first, and again unless it takes changes. */
export interface LobbyWatcher {
  sendRooms(rooms: readonly LobbyRoom[]): void;
  readonly sendChanges: ((changes: LobbyChanges) => void) | null;
}

/** A match that is over, and its last position. */
export interface Ending {
  readonly view: FinishedView;
  readonly position: Position;
}

/** Whatever changes something resolves once that is saved. Each rejects with a Refusal. */
export interface GameService {
  /** Gives the room's id. */
  createRoom(
    caller: Caller,
    settings: Settings,
    options: RoomOptions,
    bots: Partial<BySide<Level>>,
  ): Promise<string>;
  /** Gives the id of a room in which the caller is seated. */
  quickMatch(caller: Caller & { tokenHash: string }, name: string | undefined): Promise<string>;
  command(caller: Caller, id: string, command: Command): Promise<Receipt>;
  watch(id: string, watcher: Watcher): Cancel;
  spectatorView(id: string): Promise<View>;
  /** Null until the frames have reached the result. */
  ending(id: string): Promise<Ending | null>;
  replay(id: string): Promise<Replay>;
  /** Gives `{frames}` as gzipped JSON. */
  lastRound(id: string): Promise<Buffer>;
  idForCode(typed: string): Promise<string>;
  lobby(): Promise<readonly LobbyRoom[]>;
  watchLobby(watcher: LobbyWatcher): Cancel;
  /** Rejects, with the cause, while the store does not work. */
  checkHealth(): Promise<void>;
}
