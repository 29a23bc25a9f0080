// What the transport sees of all that is read or changed across a player's rooms and arenas.
import type { Opponent } from '../../shared/protocol/challenges.ts';
import type {
  Devices,
  HeldSeat,
  HistoryPage,
  LeaderboardPage,
  PlayerFeed,
  PlayedMatch,
  Profile,
  Seats,
} from '../../shared/protocol/players.ts';
import type { Progress } from '../../shared/protocol/progress.ts';
import type { ExportedContest } from '../contests/contests.ts';
import type { Connection, Device } from '../players/service.ts';
import type { Cancel } from '../system/clock.ts';

/** One connection to a player's own feed. */
export interface FeedWatcher extends Pick<Connection, 'dismiss'> {
  readonly challengesOnly: boolean;
  sendFeed(feed: PlayerFeed, now: number): void;
}

interface PlayerExport {
  readonly player: Profile & Devices & { readonly seats: readonly HeldSeat[] };
  readonly progress: Progress;
  /** Whose challenges the player refuses: everyone's, or those of these ids. */
  readonly challenges: { readonly refusesAll: boolean; readonly refused: readonly string[] };
  /** Each match includes its replay. */
  readonly matches: AsyncIterable<PlayedMatch>;
  readonly contests: AsyncIterable<ExportedContest>;
}

export interface ProfileService {
  me(device: Device): Promise<Profile>;
  rename(device: Device, name: string): Promise<Profile>;
  link(device: Device, codeOrKey: string): Promise<Profile>;
  seats(device: Device): Promise<Seats>;
  /** The people whom the player last played, the latest first. */
  opponents(device: Device): Promise<readonly Opponent[]>;
  watchFeed(device: Device, watcher: FeedWatcher): Cancel;
  export(device: Device): Promise<PlayerExport>;
  delete(device: Device): Promise<void>;
  profile(id: string): Promise<Profile>;
  /** `tokenHash` is that of whoever asks. They see private rooms only in their own history. */
  history(id: string, tokenHash: string | null, after: string | undefined): Promise<HistoryPage>;
  /** Tells the owner of a player's name, or of the one that they have in a room. */
  report(id: string, room: string | undefined): Promise<void>;
  leaderboard(after: string | undefined): Promise<LeaderboardPage>;
}
