import * as z from 'zod/mini';
import { bySide, type Cell, type Side, SIDES } from '../../shared/life/board.ts';
import { emptyPosition, type Position } from '../../shared/match/position.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { perSide, storedCells, storedResult, storedSettings } from '../../shared/match/stored.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';

const cells: z.ZodMiniType<readonly Cell[]> = storedCells;

const seatSchema = z.object({
  /** Empty for a bot. */
  tokenHash: z.string(),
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

/** Format 1, which is frozen. A new field takes a default here; any other change, a new format. */
export const roomSchema = z.object({
  id: z.string(),
  /** Null once the match is over and the code is free for another room. */
  code: z.nullable(z.string()),
  settings: storedSettings,
  forecast: z._default(z.boolean(), true),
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
    rematch: { offers: bySide(() => false), room: null },
  };
}

export function sideOf({ seats }: RoomRecord, tokenHash: string | null): Side | null {
  return SIDES.find((side) => seats[side]?.tokenHash === tokenHash) ?? null;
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
