// All that the transport sees of the game. No record is named here, so none can reach a client.
import type { Cell } from '../../shared/life/board.ts';
import type { Position } from '../../shared/match/position.ts';
import type { Replay } from '../../shared/match/replay.ts';
import type { ArenaCommand, ArenaOrder, ArenaView } from '../../shared/protocol/arenas.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { Receipt } from '../../shared/protocol/events.ts';
import type { FeaturedBoard, LobbyChanges, LobbyRoom } from '../../shared/protocol/lobby.ts';
import type { RoomOrder } from '../../shared/protocol/new-room.ts';
import type {
  Devices,
  HeldSeat,
  HistoryPage,
  LeaderboardPage,
  OwnNews,
  PlayedMatch,
  Profile,
} from '../../shared/protocol/players.ts';
import type { FinishedView, View } from '../../shared/protocol/views.ts';
import type { Refusal } from '../../shared/text/refusal.ts';
import type { Cancel } from '../system/clock.ts';

/** A browser or a program that has named itself by a token. */
export interface Device {
  readonly tokenHash: string;
  readonly userAgent: string;
}

/** Whoever sent a request that may make a room or a player. */
export interface Caller {
  /** Counts a new room against the caller's address, and rejects if that is one too many. */
  admitRoom(weight: number): Promise<void>;
  admitPlayer(): Promise<void>;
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

/** A connection to the lobby that wants its best match too. It gets null when there is none. */
export type FeaturedWatcher = (board: FeaturedBoard | null) => void;

/** One connection for a player's own profile and seats. */
export interface OwnWatcher extends Pick<Watcher, 'dismiss'> {
  sendNews(news: OwnNews, now: number): void;
}

export interface PlayerExport {
  readonly about: Profile & Devices & { readonly seats: readonly HeldSeat[] };
  /** Each has its replay too. */
  readonly matches: AsyncIterable<PlayedMatch>;
}

export interface PlayerService {
  me(device: Device): Promise<Profile>;
  rename(device: Device, name: string): Promise<Profile>;
  seats(device: Device): Promise<readonly HeldSeat[]>;
  export(device: Device): Promise<PlayerExport>;
  delete(device: Device): Promise<void>;
  profile(id: string): Promise<Profile>;
  /** `tokenHash` is the asker's, who sees private rooms only in their own history. */
  history(id: string, tokenHash: string | null, after: string | undefined): Promise<HistoryPage>;
  leaderboard(after: string | undefined): Promise<LeaderboardPage>;
}

export interface DeviceService {
  list(device: Device): Promise<Devices>;
  makeCode(device: Device): Promise<{ code: string; expiresAt: number }>;
  makeRecoveryKey(device: Device): Promise<{ code: string }>;
  /** Takes a code or a recovery key. */
  link(device: Device, typed: string): Promise<Profile>;
  remove(device: Device, id: string): Promise<Devices>;
}

/** One connection to an arena. While it lasts, its player counts as here. */
export interface ArenaWatcher extends Pick<Watcher, 'tokenHash' | 'dismiss'> {
  sendArena(view: ArenaView, now: number): void;
}

export interface ArenaWatching {
  /** Whether its views list every player and the matches under way, or only the leaders. */
  showWhole(isWhole: boolean): void;
  stop(): void;
}

export interface ArenaService {
  create(caller: Caller, device: Device, order: ArenaOrder): Promise<{ id: string; code: string }>;
  command(caller: Caller, device: Device, id: string, command: ArenaCommand): Promise<ArenaView>;
  /** With every player and every match. */
  view(id: string, tokenHash: string | null): Promise<ArenaView>;
  resultsCsv(id: string, tokenHash: string): Promise<string>;
  watch(id: string, watcher: ArenaWatcher): ArenaWatching;
}

/** A match that is over, and its last position. */
export interface Ending {
  readonly view: FinishedView;
  readonly position: Position;
}

/** Whatever changes something resolves once that is saved. Each rejects with a Refusal. */
export interface GameService {
  readonly players: PlayerService;
  readonly devices: DeviceService;
  readonly arenas: ArenaService;
  /** Gives the room's id. */
  createRoom(caller: Caller, order: RoomOrder): Promise<string>;
  /** Gives the id of a room in which the caller is seated. */
  quickMatch(caller: Caller & { device: Device }, name: string | undefined): Promise<string>;
  command(
    caller: Caller & { device: Device | null },
    id: string,
    command: Command,
  ): Promise<Receipt>;
  watchOwnNews(device: Device, watcher: OwnWatcher): Cancel;
  watch(id: string, watcher: Watcher): Cancel;
  spectatorView(id: string): Promise<View>;
  /** Null until the frames have reached the result. */
  ending(id: string): Promise<Ending | null>;
  replay(id: string): Promise<Replay>;
  /** Gives `{frames}` as gzipped JSON. */
  lastRound(id: string): Promise<Buffer>;
  findCode(typed: string): Promise<{ kind: 'room' | 'arena'; id: string }>;
  lobby(): Promise<readonly LobbyRoom[]>;
  watchLobby(watcher: LobbyWatcher): Cancel;
  watchFeatured(watcher: FeaturedWatcher): Cancel;
  /** Rejects, with the cause, while the store does not work. */
  checkHealth(): Promise<void>;
}
