// What the server sends about players: profiles, history, devices and the feed.
import type { Socket } from 'socket.io-client';
import type { BySide, Side } from '../life/board.ts';
import type { Result } from '../match/result.ts';
import type { Settings } from '../match/settings.ts';
import type { Rating, RatingChange } from '../players/ratings.ts';
import { type Problem, type Refusal, refusalOf } from '../text/refusal.ts';
import { openSocket } from './socket.ts';
import type { Challenge, View } from './views.ts';

/** How long a code for adding a device is good for. */
export const LINK_MS = 10 * 60_000;

export interface PlayerSummary {
  readonly id: string;
  readonly name: string;
  readonly rating: Rating & { readonly matches: number };
}

export interface Profile extends PlayerSummary {
  readonly record: { readonly wins: number; readonly losses: number; readonly draws: number };
  /** The highest level that the player has beaten; 0 for none. */
  readonly levelBeaten: number;
  /** The rating after rated matches, as time and value. Older ones are thinned out. */
  readonly ratings: readonly (readonly [number, number])[];
}

export interface PlayedMatch {
  /** The room's id; null where a stranger looks at a rated match in a private room. */
  readonly id: string | null;
  readonly endedAt: number;
  readonly settings: Settings;
  /** The side of the player whose history it is. */
  readonly side: Side;
  readonly players: BySide<string>;
  readonly result: Result;
  readonly ratings: BySide<RatingChange | null> | null;
  /** Whether the players had the live forecast. */
  readonly practice: boolean;
  /** In a player's own history: whether it ended while they were away, and they have not looked yet. */
  readonly unseen?: boolean;
  /** The last board as a snapshot frame; null if no round was played. */
  readonly board: string | null;
}

/** `next` is the cursor of the following page, and is null on the last. */
export interface HistoryPage {
  readonly matches: readonly PlayedMatch[];
  readonly next: string | null;
}

export interface LeaderboardPage {
  readonly players: readonly PlayerSummary[];
  readonly next: string | null;
}

export interface Devices {
  readonly devices: readonly {
    readonly id: string;
    readonly label: string;
    readonly addedAt: number;
    /** Whether this is the device that made the request. */
    readonly current: boolean;
  }[];
  /** When the recovery key was made; null if there is none. */
  readonly recoveryKeyAt: number | null;
}

/** A seat in an unfinished room or in a finished one with an offer of a rematch, or a challenge to the player. */
export interface HeldSeat extends Pick<
  View,
  'id' | 'phase' | 'round' | 'rated' | 'days' | 'testRuns' | 'start'
> {
  readonly settings: Settings;
  readonly side: Side;
  /** Null for an empty seat. */
  readonly players: BySide<string | null>;
  readonly deadline: number | null;
  readonly needsYou: boolean;
  readonly locked: boolean;
  /** Whether quick match made the room. */
  readonly quick: boolean;
  readonly challenge: Challenge | null;
  /** When a room by days goes if nobody joins. */
  readonly expiresAt: number | null;
}

export interface FeedArena {
  readonly id: string;
  readonly name: string;
  readonly isFinished: boolean;
}

export interface Seats {
  /** Those that are waiting for the player come first. */
  readonly seats: readonly HeldSeat[];
  /** The matches that ended while the player was away, until they have looked. The newest come first. */
  readonly ended: readonly HeldSeat[];
}

export interface PlayerFeed extends Seats {
  /** Null for a token that has never had a seat. */
  readonly player: Profile | null;
  /** The last few arenas that the player has hosted or joined, newest first. */
  readonly arenas: readonly FeedArena[];
}

export interface FeedEvents {
  news: (feed: PlayerFeed, now: number) => void;
  problem: (problem: Problem) => void;
}

export interface FeedHandshake {
  readonly token: string;
  /** If true, the feed lists only challenges to the player, which costs the server far less. */
  readonly challengesOnly?: boolean;
}

/** Subscribes to the feed of a token's player. Returns a function that unsubscribes. */
export function watchPlayerFeed(
  root: string,
  handshake: FeedHandshake,
  onFeed: FeedEvents['news'],
  onRefusal: (refusal: Refusal) => void,
): () => void {
  const socket: Socket<FeedEvents> = openSocket(root, '/me', handshake);
  socket.on('news', onFeed);
  socket.on('problem', (problem) => onRefusal(refusalOf(problem)));
  return () => void socket.disconnect();
}
