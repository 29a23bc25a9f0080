// The commands, views and events of an arena.
import * as z from 'zod/mini';
import type { Level } from '../bots/bot.ts';
import type { BySide } from '../life/board.ts';
import type { Result } from '../match/result.ts';
import { parseSettings, type Settings } from '../match/settings.ts';
import type { LookAheadRules } from '../match/test-runs.ts';
import { check, wholeNumber } from '../text/check.ts';
import { type Problem, Refusal } from '../text/refusal.ts';
import { plainText } from '../text/words.ts';
import { levelSchema, nameSchema, testRunsSchema } from './commands.ts';
import type { View } from './views.ts';

export const MOST_ENTRANTS = 250;
export const LONGEST_ARENA_NAME = 40;
export const ARENA_SECONDS = [30, 4 * 3600] as const;
export const LESSON_SECONDS = 20 * 60;

/** A match that takes under three minutes, even if both players use all their time. */
export const LESSON_MATCH = { mode: 'campaign', rounds: 4, seconds: 60 } as const;

/** The id in the standings of the bot that plays an entrant who has no opponent. */
export const BOT_ID = 'bot';

const newArenaSchema = z.strictObject({
  name: z.optional(z.string().check(z.maxLength(LONGEST_ARENA_NAME))),
  seconds: z.optional(wholeNumber(...ARENA_SECONDS)),
  settings: z.optional(z.unknown()),
  forecast: z.optional(z.boolean()),
  testRuns: z.optional(testRunsSchema),
});

export interface NewArena extends LookAheadRules {
  readonly name: string;
  readonly seconds: number;
  readonly settings: Settings;
}

/** Reads the body of a request for a new arena, or refuses it. */
export function parseNewArena(body: unknown): NewArena {
  const chosen = check(newArenaSchema, body, 'The body');
  // An arena's matches are shown on its wall, so they are kept out of the lobby.
  const settings = { ...parseSettings(chosen.settings ?? LESSON_MATCH), public: false };
  if (settings.seconds === null) throw new Refusal('invalid', { key: 'arena-needs-clock' });
  return {
    name: plainText(chosen.name ?? '').trim() || 'Arena',
    seconds: chosen.seconds ?? LESSON_SECONDS,
    settings,
    forecast: chosen.forecast ?? true,
    testRuns: chosen.testRuns ?? null,
  };
}

export const arenaCommandSchema = z.discriminatedUnion(
  'type',
  [
    z.object({
      type: z.literal('join'),
      name: z.optional(nameSchema),
      program: z.optional(z.boolean()),
      /** For an entrant who is sitting out, and joins again only to change their name. */
      resting: z.optional(z.boolean()),
    }),
    z.object({ type: z.literal('rest') }),
    z.object({ type: z.literal('start') }),
    z.object({ type: z.literal('pause') }),
    z.object({ type: z.literal('resume') }),
    z.object({ type: z.literal('extend'), to: wholeNumber(...ARENA_SECONDS) }),
    z.object({ type: z.literal('end') }),
    z.object({
      type: z.literal('set'),
      open: z.optional(z.boolean()),
      generatedNames: z.optional(z.boolean()),
      bot: z.optional(z.nullable(levelSchema)),
    }),
    z.object({ type: z.literal('rename'), player: z.string(), name: z.optional(nameSchema) }),
    z.object({ type: z.literal('remove'), player: z.string() }),
  ],
  {
    error: ({ code }) =>
      code === 'invalid_union'
        ? 'must be join, rest, start, pause, resume, extend, end, set, rename or remove'
        : undefined,
  },
);

export type ArenaCommand = z.infer<typeof arenaCommandSchema>;

export interface ArenaPlayer {
  readonly id: string;
  readonly name: string;
  readonly points: number;
  /** The rank counts from 1, and tied entrants share one. It is null for the arena's bot. */
  readonly rank: number | null;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The scores of all their matches, less their opponents'. It breaks ties. */
  readonly margin: number;
  readonly status: 'playing' | 'ready' | 'resting' | 'away';
  /**
   * Whether the entrant has asked not to be paired, or missed a match. It may be set during a
   * match.
   */
  readonly resting: boolean;
  readonly room: string | null;
  readonly program: boolean;
}

/** `blue` and `orange` are ids of players. */
export interface ArenaMatch extends BySide<string> {
  readonly room: string;
  /** Null while it is under way. */
  readonly result: Result | null;
}

export interface ArenaView extends NewArena {
  readonly id: string;
  /** Null once it has finished. */
  readonly code: string | null;
  readonly phase: 'waiting' | 'running' | 'finished';
  /** When pairing ends; null before the start and during a pause, when `msLeft` stands still. */
  readonly endsAt: number | null;
  readonly msLeft: number;
  /** Whether time is up, and only the last matches are being played out. */
  readonly closing: boolean;
  /** Until when nobody is paired, because the host's address has made too many matches. */
  readonly heldUntil: number | null;
  readonly open: boolean;
  readonly generatedNames: boolean;
  readonly bot: Level | null;
  /** How many entrants there are. `players` may list only the leaders. */
  readonly count: number;
  readonly players: readonly ArenaPlayer[];
  readonly matches: readonly ArenaMatch[];
  readonly you: ArenaPlayer | null;
  readonly isHost: boolean;
  /** Whether the viewer may change their name, by joining again with another. */
  readonly mayRename: boolean;
  readonly wasRemoved: boolean;
}

export interface ArenaEvents {
  arena: (view: ArenaView, now: number) => void;
  /**
   * `shown`, `match` and `board` go only to subscribers of the wall. `shown` lists the rooms on it.
   */
  shown: (rooms: readonly string[]) => void;
  match: (view: View) => void;
  board: (room: string, frame: string) => void;
  problem: (problem: Problem) => void;
}

export function isPaused({ phase, endsAt, closing }: ArenaView): boolean {
  return phase === 'running' && endsAt === null && !closing;
}
