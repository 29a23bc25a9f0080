// Every kind of record in the store, and the indexes that each is in.
import { isProvisional } from '../../shared/players/ratings.ts';
import {
  arenaDueTime,
  type ArenaPage,
  arenaPageSchema,
  type ArenaRecord,
  arenaSchema,
} from '../arenas/record.ts';
import { unsettleTime } from '../players/rating.ts';
import {
  type DeviceRecord,
  deviceSchema,
  type PlayerRecord,
  playerSchema,
} from '../players/record.ts';
import { endedAtOf, isPlayed } from '../rooms/history.ts';
import * as z from 'zod/mini';
import { SIDES } from '../../shared/life/board.ts';
import { type Heartbeats, heartbeatsSchema } from '../rooms/heartbeats.ts';
import { isListed } from '../rooms/listing.ts';
import { PRESENCE_MS, type PresenceRecord, presenceSchema } from '../rooms/presence.ts';
import { waitingSide } from '../rooms/quick-match.ts';
import { holderOf, isRated, type RoomRecord, roomSchema } from '../rooms/record.ts';
import { offerTime } from '../rooms/rematch.ts';
import { dueTime, runsUntil } from '../rooms/timeline.ts';
import type { Kind } from '../store/kind.ts';

export const DUE_ROOMS = 'rooms-due';
export const LISTED_ROOMS = 'rooms-listed';
export const UNFINISHED_ROOMS = 'rooms-unfinished';
export const QUEUED_ROOMS = 'rooms-queued';
export const EXPIRING_PRESENCE = 'presence-expiring';
export const DUE_PLAYERS = 'players-due';
export const DUE_ARENAS = 'arenas-due';
export const ORDERS = 'orders';
export const LEADERS = 'players-by-rating';

/** The index of an arena's unfinished rooms. */
export const playingIn = (arena: string): string => `rooms-of-arena:${arena}`;

// The indexes of the rooms in which a seat is held under one id or alias.
/** Unfinished rooms. Those whose last round is running come first, by its end. */
export const seatsOf = (holder: string): string => `rooms-seated:${holder}`;
export const quickRoomsOf = (holder: string): string => `rooms-quick:${holder}`;
export const offersOf = (holder: string): string => `rooms-offered:${holder}`;
export const historyOf = (holder: string): string => `rooms-played:${holder}`;
/** The part of a history that strangers see. */
export const shownHistoryOf = (holder: string): string => `rooms-shown:${holder}`;

/** Added to a time, it puts a rank after every real time. */
const LATER = 1e15;

/** How long the request that deletes a player has, before a sweep joins in. */
const DELETING_MS = 60_000;

function holderRanks(room: RoomRecord): Record<string, number | null> {
  const { code, result, quick, settings, createdAt } = room;
  const ranks: Record<string, number | null> = {};
  for (const holder of SIDES.map((side) => holderOf(room.seats[side])).filter(Boolean)) {
    if (code === null) {
      const endedAt = isPlayed(room) ? endedAtOf(room) : null;
      ranks[historyOf(holder)] = endedAt;
      ranks[shownHistoryOf(holder)] = settings.public || isRated(room) ? endedAt : null;
      ranks[offersOf(holder)] = offerTime(room);
    } else {
      ranks[seatsOf(holder)] = result ? runsUntil(room) : LATER + createdAt;
      if (quick) ranks[quickRoomsOf(holder)] = createdAt;
    }
  }
  return ranks;
}

export const ROOM: Kind<RoomRecord> = {
  name: 'room',
  format: 1,
  schema: roomSchema,
  ranks: (room) => ({
    [DUE_ROOMS]: dueTime(room),
    [LISTED_ROOMS]: isListed(room) ? room.createdAt : null,
    [UNFINISHED_ROOMS]: room.code === null ? null : room.createdAt,
    [QUEUED_ROOMS]: waitingSide(room) && room.createdAt,
    ...holderRanks(room),
    ...(room.arena && room.code && { [playingIn(room.arena)]: room.createdAt }),
  }),
};

export const PLAYER: Kind<PlayerRecord> = {
  name: 'player',
  format: 1,
  schema: playerSchema,
  ranks({ rating, deletedAt }) {
    if (deletedAt !== null) return { [DUE_PLAYERS]: deletedAt + DELETING_MS, [LEADERS]: null };
    const settled = !isProvisional(rating);
    return {
      [DUE_PLAYERS]: settled ? unsettleTime(rating) : null,
      [LEADERS]: settled ? Math.max(0, rating.value * 100) : null,
    };
  },
};

/** Its id is a token's hash. */
export const DEVICE: Kind<DeviceRecord> = { name: 'device', format: 1, schema: deviceSchema };

const leadToPlayer = z.object({ player: z.string() });

/** Its id is one of a player's aliases. */
export const ALIAS: Kind<{ player: string }> = { name: 'alias', format: 1, schema: leadToPlayer };

/** Its id is the hash of a code for adding a device, or of a recovery key. */
export const KEY: Kind<{ player: string }> = { name: 'key', format: 1, schema: leadToPlayer };

export const ARENA: Kind<ArenaRecord> = {
  name: 'arena',
  format: 1,
  schema: arenaSchema,
  ranks: (arena) => ({ [DUE_ARENAS]: arenaDueTime(arena) }),
};

/** Its id is its arena's, a dash, and its number from 0. */
export const ARENA_PAGE: Kind<ArenaPage> = {
  name: 'arena-page',
  format: 1,
  schema: arenaPageSchema,
};

/** The owner's order for the player with its id: a new name, or with null a removal. */
export const ORDER: Kind<{ name: string | null }> = {
  name: 'order',
  format: 1,
  schema: z.object({ name: z.nullable(z.string()) }),
  ranks: () => ({ [ORDERS]: 0 }),
};

/** Its id is a short code. It exists for as long as a room or an arena holds that code. */
export const CODE: Kind<{ room?: string; arena?: string }> = {
  name: 'code',
  format: 1,
  schema: z.object({ room: z.optional(z.string()), arena: z.optional(z.string()) }),
  disposable: true,
};

/** Its id is its room's. */
export const PRESENCE: Kind<PresenceRecord> = {
  name: 'presence',
  format: 1,
  schema: presenceSchema,
  // Rounded up, so that most writes leave the index alone.
  ranks: ({ writtenAt }) => ({
    [EXPIRING_PRESENCE]: (Math.ceil(writtenAt / PRESENCE_MS) + 1) * PRESENCE_MS,
  }),
  disposable: true,
};

/** There is one, whose id is `ONLY`. */
export const HEARTBEATS: Kind<Heartbeats> = {
  name: 'heartbeats',
  format: 1,
  schema: heartbeatsSchema,
  disposable: true,
};

/**
 * There is one, and it is empty. Whatever seats someone by quick match rewrites it, so that two
 * servers cannot both act on the same reading of the queue's index.
 */
export const QUEUE: Kind<object> = {
  name: 'queue',
  format: 1,
  schema: z.object({}),
  disposable: true,
};

/** It is in a store from before the first record of a copy until after the last. Its id is `ONLY`. */
export const UNFINISHED_COPY: Kind<object> = {
  name: 'unfinished-copy',
  format: 1,
  schema: z.object({}),
};

export const ONLY = 'only';
