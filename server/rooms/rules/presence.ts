// Who is connected to a room, over all servers.
import * as z from 'zod/mini';
import { type BySide, bySide, type Side } from '../../../shared/life/board.ts';
import { perSide } from '../../../shared/match/stored.ts';
import { REACTIONS } from '../../../shared/protocol/remarks.ts';
import { type Heartbeats, isAlive, skipOutages } from './heartbeats.ts';
import type { Room } from './record.ts';

/** A room's presence is forgotten when nobody has written it for this long. */
export const PRESENCE_MS = 60 * 60_000;

const reportSchema = z.object({ here: perSide(z.boolean()), spectators: z.int() });

/** It is kept apart from the room's record, which would otherwise be rewritten at each coming and going. */
export const presenceSchema = z.object({
  /** By server. A report counts only while its server is alive. */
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

/** Who is connected to a room on one server. */
export interface PresenceReport extends z.infer<typeof reportSchema> {
  readonly leftAt: BySide<number>;
}

/** The reports of all living servers, added up. */
export interface Presence {
  /** When each seat's player was last connected; null while they are. */
  readonly lastSeen: BySide<number | null>;
  readonly spectators: number;
  readonly reaction: PresenceRecord['reaction'];
  /** Nobody counts as away during these, as there was no server to come back to. */
  readonly outages: Heartbeats['outages'];
}

/** All that the rules of a room know of the world outside its record. */
export interface RoomContext {
  readonly now: number;
  readonly presence: Presence;
  /** For how many ms in all no server has been running. It only grows. */
  readonly downtime: number;
}

export function withReport(
  before: PresenceRecord | null,
  server: string,
  { here, spectators, leftAt }: PresenceReport,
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
    outages: heartbeats.outages,
    lastSeen: bySide((side) => {
      if (living.some(([, { here }]) => here[side])) return null;
      // A dead server's clients left at its last beat.
      const lastBeats = reports.map(([server, { here }]) =>
        here[side] ? (heartbeats.servers[server] ?? heartbeats.resumedAt) : 0,
      );
      // With no sign of them at all, they may have been here until the last outage wiped it out.
      return Math.max(record?.leftAt[side] ?? 0, ...lastBeats) || heartbeats.resumedAt;
    }),
  };
}

/** Since when a seat's player has been away, not counting outages; null if they are here. */
export function goneSince({ seats }: Room, presence: Presence, side: Side): number | null {
  const seen = presence.lastSeen[side];
  if (seen === null || seats[side]?.bot) return null;
  return skipOutages(Math.max(seen, seats[side]?.seatedAt ?? 0), presence.outages);
}
