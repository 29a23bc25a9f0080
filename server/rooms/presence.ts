import * as z from 'zod/mini';
import { type BySide, bySide, type Side } from '../../shared/life/board.ts';
import { perSide } from '../../shared/match/stored.ts';
import { REACTIONS } from '../../shared/protocol/remarks.ts';
import { type Heartbeats, isAlive } from './heartbeats.ts';
import type { RoomRecord } from './record.ts';

/** A room's presence is forgotten when nobody has written it for this long. */
export const PRESENCE_MS = 60 * 60_000;

const reportSchema = z.object({ here: perSide(z.boolean()), spectators: z.int() });

/** Who is connected to one room. It is apart from the room's record, which it would churn. */
export const presenceSchema = z.object({
  /** By server. A report counts only while its server's heart beats. */
  reports: z.record(z.string(), reportSchema),
  /** When each seat's player last left any server; 0 if never. */
  leftAt: perSide(z.number()),
  /** The latest from a spectator. */
  reaction: z._default(z.nullable(z.object({ reaction: z.enum(REACTIONS), at: z.number() })), null),
  writtenAt: z.number(),
});

export type PresenceRecord = z.infer<typeof presenceSchema>;

export const NOBODY_HERE: PresenceRecord = {
  reports: {},
  leftAt: { blue: 0, orange: 0 },
  reaction: null,
  writtenAt: 0,
};

/** What one server knows of a room. */
export interface Report extends z.infer<typeof reportSchema> {
  readonly leftAt: BySide<number>;
}

/** Who is connected to a room, over all servers. */
export interface Presence {
  /** When each seat's player was last connected; null while they are. */
  readonly lastSeen: BySide<number | null>;
  readonly spectators: number;
  readonly reaction: PresenceRecord['reaction'];
}

/** All that the rules of a room know of the world outside its record. */
export interface Moment {
  readonly now: number;
  readonly presence: Presence;
  /** For how many ms in all no server has been running. It only grows. */
  readonly downtime: number;
}

export function withReport(
  before: PresenceRecord | null,
  server: string,
  { here, spectators, leftAt }: Report,
  now: number,
): PresenceRecord {
  const others = Object.entries(before?.reports ?? {}).filter(([id]) => id !== server);
  const anyone = here.blue || here.orange || spectators > 0;
  return {
    reports: { ...Object.fromEntries(others), ...(anyone && { [server]: { here, spectators } }) },
    leftAt: bySide((side) => Math.max(leftAt[side], before?.leftAt[side] ?? 0)),
    reaction: before?.reaction ?? null,
    writtenAt: now,
  };
}

export function presenceOf(
  record: PresenceRecord | null,
  heartbeats: Heartbeats,
  now: number,
): Presence {
  const reports = Object.entries(record?.reports ?? {});
  const living = reports.filter(([server]) => isAlive(heartbeats, server, now));
  return {
    spectators: living.reduce((sum, [, { spectators }]) => sum + spectators, 0),
    reaction: record?.reaction ?? null,
    lastSeen: bySide((side) => {
      if (living.some(([, { here }]) => here[side])) return null;
      const cutOff = reports.map(([server, { here }]) =>
        here[side] ? (heartbeats.servers[server] ?? 0) : 0,
      );
      // Nobody counts as away for a time when there was no server to come back to.
      return Math.max(heartbeats.resumedAt, record?.leftAt[side] ?? 0, ...cutOff);
    }),
  };
}

/** Since when a seat's player has been away; null if they are here. */
export function goneSince(
  { seats }: RoomRecord,
  { lastSeen }: Presence,
  side: Side,
): number | null {
  const seen = lastSeen[side];
  return seen === null || seats[side]?.bot ? null : Math.max(seen, seats[side]?.seatedAt ?? 0);
}
