import * as z from 'zod/mini';
import type { Level } from '../../../shared/bots/bot.ts';
import { bySide, type Side, SIDES } from '../../../shared/life/board.ts';
import { emptyPosition, type Position } from '../../../shared/match/position.ts';
import type { Result } from '../../../shared/match/result.ts';
import type { Settings } from '../../../shared/match/settings.ts';
import { START_KINDS } from '../../../shared/match/start.ts';
import {
  perSide,
  storedCells,
  storedResult,
  storedSettings,
} from '../../../shared/match/stored.ts';
import { type LookAheadRules, TEST_RUNS } from '../../../shared/match/test-runs.ts';
import { parseFrame } from '../../../shared/protocol/frames.ts';
import { PHRASES } from '../../../shared/protocol/remarks.ts';
import { messageOf } from '../../../shared/text/refusal.ts';
import type { Identity } from '../../players/rules/identity.ts';

const ratingSchema = z.object({ value: z.number(), deviation: z.number() });

const storedSeatSchema = z.object({
  tokenHash: z.string(),
  player: z._default(z.nullable(z.string()), null),
  program: z._default(z.boolean(), false),
  /** The rating with which the player or bot sat down. */
  rating: z._default(z.nullable(ratingSchema), null),
  bot: z.nullable(
    z.enum([
      'easy',
      'medium',
      'hard',
      'level1',
      'level2',
      'level3',
      'level4',
      'level5',
      'level6',
      'level7',
      'level8',
    ]),
  ),
  name: z.string(),
  seatedAt: z.number(),
});

type StoredSeat = z.infer<typeof storedSeatSchema>;

/** `tokenHash` is that of the device that sat down. `player` is null for a seat of release 0.1. */
type PersonSeat = StoredSeat & { kind: 'person'; bot: null };
type BotSeat = StoredSeat & { kind: 'bot'; bot: Level; tokenHash: ''; player: null };
type DeletedSeat = StoredSeat & { kind: 'deleted'; bot: null; tokenHash: ''; player: null };
export type Seat = PersonSeat | BotSeat | DeletedSeat;

/** Format 1 has no `kind`, so it is worked out on reading. */
function withKind(seat: StoredSeat): Seat {
  const { bot } = seat;
  if (bot) return { ...seat, kind: 'bot', bot, tokenHash: '', player: null };
  return seat.tokenHash
    ? { ...seat, kind: 'person', bot }
    : { ...seat, kind: 'deleted', bot, tokenHash: '', player: null };
}

const draftSchema = z.object({
  cells: storedCells,
  locked: z.boolean(),
  /** It never goes down, whoever sits there, so that no delayed command can match it again. */
  revision: z.int(),
  testRunsUsed: z._default(z.int(), 0),
  tested: z._default(z.array(storedCells), []),
  /** Until when some server is working out this bot's move. */
  leasedUntil: z.number(),
});

const roundSchema = z.object({
  placements: perSide(storedCells),
  seed: z.int(),
  revealedAt: z.number(),
  settled: z.nullable(
    z.object({ kind: z.enum(['dead', 'still', 'cycle']), period: z.int(), generation: z.int() }),
  ),
});

const saidSchema = z.object({ phrase: z.enum(PHRASES), at: z.number(), count: z.int() });

const challengeSchema = z.object({
  player: z.string(),
  name: z.string(),
  state: z.enum(['open', 'accepted', 'declined', 'withdrawn', 'expired']),
  expiresAt: z.number(),
});

export const ratingChangesSchema = z.nullable(
  perSide(z.nullable(z.object({ before: ratingSchema, after: ratingSchema }))),
);

/** Format 1, which is frozen. A new field takes a default here; any other change needs a new format. */
export const roomSchema = z.object({
  id: z.string(),
  /** The short code. It is null once the room is finished, and is then free for another room. */
  code: z.nullable(z.string()),
  settings: storedSettings,
  forecast: z._default(z.boolean(), true),
  /** A rated room's is ignored. Read it through `lookAheadRulesOf`. */
  testRuns: z._default(z.nullable(z.int()), null),
  /** What was asked for. `isRated` tells whether it holds for those who sit here. */
  rated: z._default(z.boolean(), false),
  days: z._default(z.nullable(z.int()), null),
  arena: z._default(z.nullable(z.string()), null),
  start: z._default(
    z.nullable(z.object({ kind: z.enum(START_KINDS), snapshot: z.string() })),
    null,
  ),
  /** Set until the match starts, if the orange seat is kept for one player. */
  challenge: z._default(z.nullable(challengeSchema), null),
  /** Whether it stays though only bots played in it, as releases 0.1 and 0.2 said that it would. */
  keepsBotMatch: z._default(z.boolean(), true),
  createdAt: z.number(),
  touchedAt: z.number(),
  seats: perSide(z.nullable(z.pipe(storedSeatSchema, z.transform(withKind)))),
  drafts: perSide(draftSchema),
  /** The end of the last round for which each side had locked in. */
  waitedUntil: z._default(perSide(z.number()), { blue: 0, orange: 0 }),
  /** Whether quick match made the room. */
  quick: z.boolean(),
  /** When each seat's player last asked for a quick match. */
  askedAt: z._default(perSide(z.number()), { blue: 0, orange: 0 }),
  /** Whether a public room has been empty for a while, which keeps it out of the lobby. */
  deserted: z._default(z.boolean(), false),
  /** The results of the matches of which this one is the rematch. */
  series: z.object({ blue: z.int(), orange: z.int(), draws: z.int() }),
  started: z.boolean(),
  /** When placing ends, and the servers' total downtime when that was worked out. */
  clock: z.nullable(z.object({ deadline: z.number(), downtime: z.number() })),
  /** Since when its arena has been paused. The clock stands meanwhile. */
  pausedAt: z._default(z.nullable(z.number()), null),
  rounds: z.array(roundSchema),
  /** Snapshots of the last round's reveal and end, so that nothing has to replay the match. */
  latest: z.nullable(z.object({ opening: z.string(), closing: z.string() })),
  /** It is known from the last reveal on, but secret until the frames reach it. */
  result: z.nullable(storedResult),
  /** These two are set in the commit that finishes the room. */
  endedAt: z._default(z.nullable(z.number()), null),
  ratings: z._default(ratingChangesSchema, null),
  /** Whether each side's player was away at the end, and has not been back since. */
  unseen: z._default(perSide(z.boolean()), { blue: false, orange: false }),
  /** The step of the last alert that has been dealt with for each side. */
  alerted: z._default(perSide(z.int()), { blue: 0, orange: 0 }),
  said: z._default(perSide(z.nullable(saidSchema)), { blue: null, orange: null }),
  /** When a rematch was last offered. */
  offeredAt: z._default(z.nullable(z.number()), null),
  rematch: z.object({ offers: perSide(z.boolean()), room: z.nullable(z.string()) }),
});

export type Room = z.infer<typeof roomSchema>;
export type PlayedRoom = Room & { readonly result: Result };
export type Round = z.infer<typeof roundSchema>;
type StoredDraft = z.infer<typeof draftSchema>;

function emptyDraft(revision: number): StoredDraft {
  return { cells: [], locked: false, revision, testRunsUsed: 0, tested: [], leasedUntil: 0 };
}

export function newRoom(id: string, code: string, settings: Settings, now: number): Room {
  return {
    id,
    code,
    settings,
    forecast: true,
    testRuns: null,
    rated: false,
    days: null,
    arena: null,
    start: null,
    challenge: null,
    keepsBotMatch: false,
    createdAt: now,
    touchedAt: now,
    seats: bySide(() => null),
    drafts: bySide(() => emptyDraft(0)),
    waitedUntil: bySide(() => 0),
    quick: false,
    askedAt: bySide(() => 0),
    deserted: false,
    series: { blue: 0, orange: 0, draws: 0 },
    started: false,
    clock: null,
    pausedAt: null,
    rounds: [],
    latest: null,
    result: null,
    endedAt: null,
    ratings: null,
    unseen: bySide(() => false),
    alerted: bySide(() => 0),
    said: bySide(() => null),
    offeredAt: null,
    rematch: { offers: bySide(() => false), room: null },
  };
}

/** Whether the commit that ends the match has been made. Only then may anyone learn the result from a list. */
export function isFinished({ code }: Room): boolean {
  return code === null;
}

/** Whether the room is finished, and its match was not aborted. */
export function wasPlayed(room: Room): room is PlayedRoom {
  return isFinished(room) && room.result !== null && room.result.reason !== 'aborted';
}

/** A program's match is never rated, and nor is one between two of our own bots. */
export function isRated({ rated, seats: { blue, orange } }: Room): boolean {
  return rated && !blue?.program && !orange?.program && !(blue?.bot && orange?.bot);
}

export function lookAheadRulesOf({ forecast, testRuns, rated }: Room): LookAheadRules {
  return { forecast, testRuns: rated ? TEST_RUNS : testRuns };
}

/** The id or alias under which a person holds a seat; null for any other seat. */
export function playerIdOf(seat: Seat | null): string | null {
  return seat?.kind === 'person' ? (seat.player ?? seat.tokenHash) : null;
}

export function sidesOf({ seats }: Room, playerIds: readonly string[]): Side[] {
  return SIDES.filter((side) => playerIds.includes(playerIdOf(seats[side]) ?? ''));
}

/** Two devices that were linked while they played each other each keep the seat that they took. */
export function sideOf(room: Room, who: Identity | null): Side | null {
  if (!who) return null;
  const took = (side: Side): boolean => room.seats[side]?.tokenHash === who.tokenHash;
  const held = who.playerIds.length === 0 ? SIDES.filter(took) : sidesOf(room, who.playerIds);
  return held.find(took) ?? held.at(0) ?? null;
}

export function clearedDraft({ drafts }: Room, side: Side): StoredDraft {
  return emptyDraft(drafts[side].revision + 1);
}

export function withDraft(room: Room, side: Side, changes: Partial<StoredDraft>): Room {
  return { ...room, drafts: { ...room.drafts, [side]: { ...room.drafts[side], ...changes } } };
}

/** A room's stored snapshot cannot be read. The schema does not check those, as that would slow every load. */
export class DamagedSnapshot extends Error {}

/** The snapshot of the end of the last round revealed, or before the first, of any start. */
export function closingSnapshot({ latest, start }: Room): string | null {
  return latest?.closing ?? start?.snapshot ?? null;
}

export function closingPosition(room: Room): Position {
  const snapshot = closingSnapshot(room);
  try {
    return snapshot === null ? emptyPosition(room.settings) : parseFrame(snapshot);
  } catch (error) {
    throw new DamagedSnapshot(messageOf(error));
  }
}

/** Whether the round is placed on an empty board, where a side that places no cell forfeits. */
export function isOpening({ rounds, start }: Room): boolean {
  return rounds.length === 0 && start === null;
}
