import type { Level } from '../bots/bot.ts';
import { type BySide, bySide, type Cell, type Side } from '../life/board.ts';
import { distinctNames } from '../match/names.ts';
import type { Result } from '../match/result.ts';
import type { Settling } from '../match/round.ts';
import type { Settings } from '../match/settings.ts';
import type { StartKind } from '../match/start.ts';
import type { LookAheadRules } from '../match/test-runs.ts';
import type { Rating, RatingChange } from '../players/ratings.ts';
import { capitalised } from '../text/words.ts';
import type { Phrase, Reaction } from './remarks.ts';

/** How long a player must be gone before the other may free the seat, or claim the win. */
export const FREE_AFTER_MS = 5 * 60_000;
export const CLAIM_AFTER_MS = 2 * 60_000;

/** In a match with no clock, a player who has locked in may give the opponent this long. */
export const HURRY_MS = 2 * 60_000;

export const DAY_MS = 24 * 60 * 60_000;
export const MOST_DAYS = 7;

/** How long a reveal is shown before the generations run. */
export const REVEAL_MS = 2000;

export interface SeatView {
  readonly name: string;
  readonly bot: Level | null;
  /** The id of the player's profile. */
  readonly player: string | null;
  /** Whether someone's program plays here. */
  readonly program: boolean;
  /** Whether the player has been deleted since. */
  readonly deleted: boolean;
  /** The player's rating when they sat down. */
  readonly rating: Rating | null;
  readonly said: { readonly phrase: Phrase; readonly at: number } | null;
  readonly locked: boolean;
  /** When the player disconnected; null while they are connected. */
  readonly goneSince: number | null;
}

export interface Draft {
  readonly cells: readonly Cell[];
  readonly locked: boolean;
  readonly revision: number;
  readonly testRunsUsed: number;
  /** The drafts that those test runs were of, as far as the commands gave them. */
  readonly tested: readonly (readonly Cell[])[];
}

export interface Series extends BySide<number> {
  readonly draws: number;
}

/** How a room is played, beyond the settings. */
export interface RoomOptions extends LookAheadRules {
  readonly rated: boolean;
  /** How many days each round may take in a correspondence match; null in a live one. */
  readonly days: number | null;
  /** Null if the match begins on an empty board. The position itself comes as a frame. */
  readonly start: StartKind | null;
}

interface BaseView extends RoomOptions {
  readonly id: string;
  /** The short code to read aloud; null once the match is over. */
  readonly code: string | null;
  /** The id of the arena that paired it. */
  readonly arena: string | null;
  /** Set while that arena is paused. The clock then stands at `msLeft`, and there is no deadline. */
  readonly pause?: { readonly msLeft: number };
  readonly settings: Settings;
  readonly seats: BySide<SeatView | null>;
  readonly spectators: number;
  /** The latest reaction from a spectator. */
  readonly reaction: { readonly reaction: Reaction; readonly at: number } | null;
  /**
   * The wins in this chain of rematches, by each player's current side. Only finished matches
   * count.
   */
  readonly series: Series;
  /** The viewer's side; null for a spectator. */
  readonly you: Side | null;
  /** The round being placed or run, from 1. Once finished, the last one revealed. */
  readonly round: number;
}

/** The orange seat is kept for `player`, who has been challenged by blue. */
export interface Challenge {
  readonly player: string;
  readonly name: string;
  readonly state: 'open' | 'accepted' | 'declined' | 'withdrawn' | 'expired';
  readonly expiresAt: number;
}

export interface WaitingView extends BaseView {
  readonly phase: 'waiting';
  /** Whether the room is looking for a stranger by quick match. */
  readonly quick: boolean;
  readonly challenge: Challenge | null;
  /** When a room by days goes if nobody joins. Only its seated player is told. */
  readonly expiresAt: number | null;
  /** The viewer's own draft. */
  readonly draft: Draft | null;
}

export interface PlacingView extends BaseView {
  readonly phase: 'placing';
  readonly draft: Draft | null;
  readonly deadline: number | null;
  /** From when the viewer, once locked in, may claim the win; null unless the opponent has gone. */
  readonly claimAt: number | null;
}

export interface RunningView extends BaseView {
  readonly phase: 'running';
  readonly revealedAt: number;
  readonly placements: BySide<readonly Cell[]>;
  readonly settled: Settling | null;
}

export interface FinishedView extends BaseView {
  readonly phase: 'finished';
  readonly result: Result;
  /** Null unless the match was rated, and for a moment until the changes are saved. */
  readonly ratings: BySide<RatingChange | null> | null;
  readonly settled: Settling | null;
  readonly rematch: { readonly offers: BySide<boolean>; readonly room: string | null };
}

/** All that one viewer may know of a room, apart from its frames. Times are the server's, in ms. */
export type View = WaitingView | PlacingView | RunningView | FinishedView;

export function isDrafting(view: View): view is WaitingView | PlacingView {
  return view.phase === 'waiting' || view.phase === 'placing';
}

/** Whether the round's clock is one that a player has started. */
export function isHurried(view: View): boolean {
  const hasNoClock = view.settings.seconds === null && !view.days;
  return view.phase === 'placing' && view.deadline !== null && hasNoClock;
}

interface Seated {
  readonly seats: BySide<{ name: string } | null>;
}

/** Each side's nickname, or else its colour. The two may be equal. */
export function givenNamesOf({ seats }: Seated): BySide<string> {
  return bySide((side) => seats[side]?.name || capitalised(side));
}

/** The names to show for the two sides, which are always distinct. */
export function namesOf(room: Seated): BySide<string> {
  return distinctNames(givenNamesOf(room));
}
