import * as z from 'zod/mini';
import type { RoomRecord } from '../rooms/record.ts';

export interface Stored {
  readonly record: RoomRecord;
  /** Counts the saves. It never leaves the server, since it would give away edits to a draft. */
  readonly version: number;
}

const lastSeen = z.nullable(z.number());

export const presenceSchema = z.object({
  server: z.string(),
  /** When each seat's player left this server: null while connected, 0 if never seen. */
  lastSeen: z.object({ blue: lastSeen, orange: lastSeen }),
  spectators: z.int(),
});

/** Who is connected to one room through one server. It counts only while that server's heart beats. */
export type Presence = z.infer<typeof presenceSchema>;

/** A presence entry, or a server's last beat, is forgotten after this long. */
export const PRESENCE_MS = 60 * 60_000;

/** A longer silence from all servers is an outage. */
export const SILENCE_MS = 3000;

export interface Pulse {
  /** Each server's last beat. */
  readonly servers: Readonly<Record<string, number>>;
  /** The length of all outages together, in ms. */
  readonly downtime: number;
  /** When the last outage ended. */
  readonly resumedAt: number;
}

/** Null means that notices were missed, so any room may have changed. */
export type ChangeListener = (id: string | null) => void;

export interface Store {
  load(id: string): Promise<Stored | null>;
  /**
   * Compare-and-set: saves only over `version`, which is 0 for a new room. A new room also fails
   * if its short code is in use.
   */
  save(record: RoomRecord, version: number): Promise<boolean>;
  remove(id: string, version: number): Promise<boolean>;
  idForCode(code: string): Promise<string | null>;
  /** How many rooms hold a short code. */
  countUnfinished(): Promise<number>;
  /** Rooms whose `dueTime` has come, the longest overdue first. */
  due(now: number, limit: number): Promise<string[]>;
  /** Rooms that pass `isListed`, the newest first. */
  listed(limit: number): Promise<string[]>;
  presence(id: string): Promise<Presence[]>;
  setPresence(id: string, presence: Presence, now: number): Promise<void>;
  /** Records a heartbeat. With `resumed`, any gap since the last one counts as an outage. */
  beat(server: string, now: number, resumed: boolean): Promise<Pulse>;
  /** Hears of each change to a room's record or presence. */
  subscribe(listener: ChangeListener): void;
  close(): Promise<void>;
}
