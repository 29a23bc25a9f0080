import * as z from 'zod/mini';
import { bySide, type Cell, type Side, SIDES } from '../../shared/life/board.ts';
import { emptyPosition, type Position } from '../../shared/match/position.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { perSide, storedCells, storedResult, storedSettings } from '../../shared/match/stored.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { PHRASES } from '../../shared/protocol/remarks.ts';

const cells: z.ZodMiniType<readonly Cell[]> = storedCells;

const ratingSchema = z.object({ value: z.number(), deviation: z.number() });

const seatSchema = z.object({
  /** Of the device that sat down. Empty for a bot, and for a player who has been deleted. */
  tokenHash: z.string(),
  /** Null for those too, and for a seat taken under release 0.1. */
  player: z._default(z.nullable(z.string()), null),
  program: z._default(z.boolean(), false),
  /** The player's, as they sat down. */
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

const draftSchema = z.object({
  cells,
  locked: z.boolean(),
  /** It never goes down, whoever sits there, so no late command can match it again. */
  revision: z.int(),
  /** Until when some server is working out this bot's move. */
  leasedUntil: z.number(),
});

const roundSchema = z.object({
  placements: perSide(cells),
  seed: z.int(),
  revealedAt: z.number(),
  settled: z.nullable(
    z.object({ kind: z.enum(['dead', 'still', 'cycle']), period: z.int(), generation: z.int() }),
  ),
});

const saidSchema = z.object({ phrase: z.enum(PHRASES), at: z.number(), count: z.int() });
const ratingChangeSchema = z.object({ before: ratingSchema, after: ratingSchema });

/** Format 1, which is frozen. A new field takes a default here; any other change, a new format. */
export const roomSchema = z.object({
  id: z.string(),
  /** Null once the match is over and the code is free for another room. */
  code: z.nullable(z.string()),
  settings: storedSettings,
  forecast: z._default(z.boolean(), true),
  /** As it was agreed. `isRated` tells whether it holds for those who sit here. */
  rated: z._default(z.boolean(), false),
  days: z._default(z.nullable(z.int()), null),
  arena: z._default(z.nullable(z.string()), null),
  createdAt: z.number(),
  touchedAt: z.number(),
  seats: perSide(z.nullable(seatSchema)),
  drafts: perSide(draftSchema),
  /** The end of the last round for which each side had locked in. */
  waitedUntil: z._default(perSide(z.number()), { blue: 0, orange: 0 }),
  quick: z.boolean(),
  /** When each seat's player last asked for a quick match. */
  askedAt: z._default(perSide(z.number()), { blue: 0, orange: 0 }),
  /** Whether a public room has been left alone for a while. */
  deserted: z._default(z.boolean(), false),
  /** The results of the matches that led to this one. */
  series: z.object({ blue: z.int(), orange: z.int(), draws: z.int() }),
  started: z.boolean(),
  /** When placing ends, and the servers' total downtime when that was worked out. */
  clock: z.nullable(z.object({ deadline: z.number(), downtime: z.number() })),
  rounds: z.array(roundSchema),
  /** Snapshots of the last round's reveal and end, so that nothing has to replay the match. */
  latest: z.nullable(z.object({ opening: z.string(), closing: z.string() })),
  /** Known from the last reveal on, but secret until the frames reach it. */
  result: z.nullable(storedResult),
  /** These two are set as the code is freed, in the commit that counts the match. */
  endedAt: z._default(z.nullable(z.number()), null),
  ratings: z._default(z.nullable(perSide(z.nullable(ratingChangeSchema))), null),
  said: z._default(perSide(z.nullable(saidSchema)), { blue: null, orange: null }),
  /** When a rematch was last offered. */
  offeredAt: z._default(z.nullable(z.number()), null),
  rematch: z.object({ offers: perSide(z.boolean()), room: z.nullable(z.string()) }),
});

export type RoomRecord = z.infer<typeof roomSchema>;
export type Round = z.infer<typeof roundSchema>;
export type Seat = z.infer<typeof seatSchema>;
type StoredDraft = z.infer<typeof draftSchema>;

export function newRecord(id: string, code: string, settings: Settings, now: number): RoomRecord {
  return {
    id,
    code,
    settings,
    forecast: true,
    rated: false,
    days: null,
    arena: null,
    createdAt: now,
    touchedAt: now,
    seats: bySide(() => null),
    drafts: bySide(() => ({ cells: [], locked: false, revision: 0, leasedUntil: 0 })),
    waitedUntil: bySide(() => 0),
    quick: false,
    askedAt: bySide(() => 0),
    deserted: false,
    series: { blue: 0, orange: 0, draws: 0 },
    started: false,
    clock: null,
    rounds: [],
    latest: null,
    result: null,
    endedAt: null,
    ratings: null,
    said: bySide(() => null),
    offeredAt: null,
    rematch: { offers: bySide(() => false), room: null },
  };
}

/** Who sends a command, or looks at a room. */
export interface Identity {
  readonly tokenHash: string;
  /** The player's id and then its aliases. None for a token that is not known to have a player. */
  readonly holders: readonly string[];
}

/** What a seat is held under; empty if it is nobody's. */
export function holderOf(seat: Seat | null): string {
  return seat?.player ?? seat?.tokenHash ?? '';
}

export function sidesHeldBy({ seats }: RoomRecord, holders: readonly string[]): Side[] {
  return SIDES.filter((side) => holders.includes(holderOf(seats[side])));
}

/** Two devices that were joined while they played each other each keep the seat that they took. */
export function sideOf({ seats }: RoomRecord, who: Identity | null): Side | null {
  if (!who) return null;
  const took = (side: Side): boolean => seats[side]?.tokenHash === who.tokenHash;
  const held = SIDES.filter((side) =>
    who.holders.length === 0 ? took(side) : who.holders.includes(holderOf(seats[side])),
  );
  return held.find(took) ?? held.at(0) ?? null;
}

/** A program's match is never rated, and nor is one between two of our own levels. */
export function isRated({ rated, seats: { blue, orange } }: RoomRecord): boolean {
  return rated && !blue?.program && !orange?.program && !(blue?.bot && orange?.bot);
}

export function clearedDraft({ drafts }: RoomRecord, side: Side): StoredDraft {
  return { cells: [], locked: false, revision: drafts[side].revision + 1, leasedUntil: 0 };
}

export function withDraft(
  record: RoomRecord,
  side: Side,
  changes: Partial<StoredDraft>,
): RoomRecord {
  return {
    ...record,
    drafts: { ...record.drafts, [side]: { ...record.drafts[side], ...changes } },
  };
}

/** The match as its last revealed round ends. */
export function closingPosition({ latest, settings }: RoomRecord): Position {
  return latest ? parseFrame(latest.closing) : emptyPosition(settings);
}
