import * as z from 'zod/mini';
import { LEVELS } from '../../../shared/bots/bot.ts';
import { storedResult, storedSettings } from '../../../shared/match/stored.ts';
import type { NewArena } from '../../../shared/protocol/arenas.ts';
import { DAY_MS } from '../../../shared/protocol/views.ts';

/** An arena that is left waiting or paused for this long is ended. */
const IDLE_MS = 7 * DAY_MS;

/** Finished matches move out of the record this many at a time, so that it stays small. */
export const MATCHES_PER_PAGE = 100;

/** After this many matches pairing ends, as it does when time is up. */
export const MOST_MATCHES = 20_000;

const entrantSchema = z.object({
  /** The player's id, as it was when they joined. */
  id: z.string(),
  /** The hash of the token that joined. It goes into each of their seats. */
  tokenHash: z.string(),
  program: z.boolean(),
  /** The name that was typed for them, if any. `isFixed` tells that the host or the owner typed it. */
  chosen: z.string(),
  isFixed: z.boolean(),
  /** The name that is shown. `withNames` works it out. */
  name: z.string(),
  /** The servers to which they are connected. Null for an entrant who has only made requests. */
  servers: z.nullable(z.array(z.string())),
  resting: z.boolean(),
  removed: z.boolean(),
  /** The entrant who stands for this one, since the two players were linked into one. */
  mergedInto: z._default(z.nullable(z.string()), null),
  room: z.nullable(z.string()),
  freeSince: z.number(),
  /** Whether they are the odd one out now, and whether they were before their last match. */
  isLeftOut: z.boolean(),
  wasLeftOut: z.boolean(),
  /** Their last few opponents, the latest first. */
  opponents: z.array(z.string()),
  /** Matches as blue, less those as orange. */
  colours: z.int(),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  /** The scores of all their matches, less their opponents'. It breaks ties. */
  margin: z.int(),
});

const matchSchema = z.object({
  room: z.string(),
  blue: z.string(),
  orange: z.string(),
  result: z.nullable(storedResult),
});

/** Format 1. A new field takes a default here; any other change needs a new format. */
export const arenaSchema = z.object({
  id: z.string(),
  /** Null once it has finished. */
  code: z.nullable(z.string()),
  /** When it finished, and the code that still leads to it. Null if that was under release 0.2. */
  ended: z._default(z.nullable(z.object({ at: z.number(), code: z.string() })), null),
  name: z.string(),
  /** A player's id. */
  host: z.string(),
  /** Whose allowance of matches it uses. It is null once it has finished, and in one of release 0.2. */
  network: z._default(z.nullable(z.string()), null),
  /** Until when pairing waits, because that allowance is used up. */
  heldUntil: z._default(z.nullable(z.number()), null),
  settings: storedSettings,
  forecast: z.boolean(),
  testRuns: z._default(z.nullable(z.int()), null),
  /** Its whole length, with any extension. */
  seconds: z.int(),
  touchedAt: z.number(),
  started: z.boolean(),
  /** When the clock runs out. It is null while the clock stands, and `msLeft` is then the time left. */
  endsAt: z.nullable(z.number()),
  msLeft: z.number(),
  /** When the sweep last made sure that the present pause has reached every room; 0 if it has not. */
  pauseCheckedAt: z._default(z.number(), 0),
  /** Whether pairing is over. The arena finishes when its last match does. */
  closing: z.boolean(),
  open: z.boolean(),
  generatedNames: z.boolean(),
  bot: z.nullable(z.enum(LEVELS)),
  /** In the order of joining. Those who are removed stay listed, so that they cannot join again. */
  entrants: z.array(entrantSchema),
  /** The bot's own results, if one has ever filled in. */
  botRecord: z.nullable(
    z.object({ name: z.string(), wins: z.int(), draws: z.int(), losses: z.int() }),
  ),
  playing: z.array(matchSchema),
  /** Finished matches are in `pages` records of their own, and the latest here. */
  pages: z.int(),
  finished: z.array(matchSchema),
});

export const arenaPageSchema = z.object({ matches: z.array(matchSchema) });

export type Arena = z.infer<typeof arenaSchema>;
export type ArenaPage = z.infer<typeof arenaPageSchema>;
export type Entrant = z.infer<typeof entrantSchema>;

export function newArena(
  id: string,
  code: string,
  host: string,
  wanted: NewArena,
  now: number,
): Arena {
  return {
    ...wanted,
    id,
    code,
    ended: null,
    host,
    network: null,
    heldUntil: null,
    touchedAt: now,
    started: false,
    endsAt: null,
    msLeft: wanted.seconds * 1000,
    pauseCheckedAt: 0,
    closing: false,
    open: true,
    generatedNames: false,
    bot: null,
    entrants: [],
    botRecord: null,
    playing: [],
    pages: 0,
    finished: [],
  };
}

export function newEntrant(id: string, tokenHash: string, now: number): Entrant {
  return {
    id,
    tokenHash,
    program: false,
    chosen: '',
    isFixed: false,
    name: '',
    servers: null,
    resting: false,
    removed: false,
    mergedInto: null,
    room: null,
    freeSince: now,
    isLeftOut: false,
    wasLeftOut: false,
    opponents: [],
    colours: 0,
    wins: 0,
    draws: 0,
    losses: 0,
    margin: 0,
  };
}

export function isFinished({ code }: Arena): boolean {
  return code === null;
}

export function isPaused({ started, endsAt, closing }: Arena): boolean {
  return started && endsAt === null && !closing;
}

/** When an arena that is left waiting or paused is ended. */
export function idleEndTime({ touchedAt }: Arena): number {
  return touchedAt + IDLE_MS;
}

/** The entrant who stands for a player with any of these ids. */
export function entrantOf({ entrants }: Arena, playerIds: readonly string[]): Entrant | undefined {
  const found = entrants.find(({ id }) => playerIds.includes(id));
  return found?.mergedInto ? entrants.find(({ id }) => id === found.mergedInto) : found;
}

/** Whether an entrant is in the standings, and may be paired. */
export function isTakingPart({ removed, mergedInto }: Entrant): boolean {
  return !removed && mergedInto === null;
}

export function matchesPlayed({ wins, draws, losses }: Entrant): number {
  return wins + draws + losses;
}

/** Gives the same record if nothing differs. */
export function withEntrant(arena: Arena, id: string, changes: Partial<Entrant>): Arena {
  const at = arena.entrants.findIndex((entrant) => entrant.id === id);
  if (at < 0) return arena;
  const changed = withChanges(arena.entrants[at], changes);
  return changed === arena.entrants[at]
    ? arena
    : { ...arena, entrants: arena.entrants.with(at, changed) };
}

/** Gives the same object if nothing differs, which is how a repeated command writes nothing. */
export function withChanges<T extends object>(before: T, changes: Partial<T>): T {
  let key: keyof T;
  for (key in changes) if (changes[key] !== before[key]) return { ...before, ...changes };
  return before;
}

export function pointsOf({ wins, draws }: Pick<Entrant, 'wins' | 'draws'>): number {
  return 2 * wins + draws;
}

export function isAway({ servers }: Entrant): boolean {
  return servers !== null && servers.length === 0;
}

/** Whether a match of it may end by the clock, so that a server has to look out for results. */
export function hasMatchesRunning(arena: Arena): boolean {
  return arena.playing.length > 0 && !isPaused(arena);
}
