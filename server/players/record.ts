import * as z from 'zod/mini';

const ratingSchema = z.object({
  value: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  matches: z.int(),
  /** The time up to which the deviation has been let grow. */
  at: z.number(),
});

/** Format 1. A new field takes a default here; any other change, a new format. */
export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Whether the server's owner chose the name. */
  isNameFixed: z._default(z.boolean(), false),
  /**
   * What else this player's seats are held under: the ids of players who were merged in, and the
   * hashes of tokens that sat before there were players. They never leave the server.
   */
  aliases: z.array(z.string()),
  devices: z.array(
    z.object({ id: z.string(), tokenHash: z.string(), label: z.string(), addedAt: z.number() }),
  ),
  /** The last code for adding a device, and the recovery key. Each hash is the id of a key record. */
  link: z.nullable(z.object({ hash: z.string(), madeAt: z.number(), used: z.boolean() })),
  recovery: z.nullable(z.object({ hash: z.string(), madeAt: z.number() })),
  rating: ratingSchema,
  ratings: z.array(z.tuple([z.number(), z.number()])),
  record: z.object({ wins: z.int(), losses: z.int(), draws: z.int() }),
  levelBeaten: z.int(),
  /** Each that the player has hosted or joined, the oldest first. */
  arenas: z._default(z.array(z.string()), []),
  /** Set from when the player asks to be deleted, until the last room has forgotten them. */
  deletedAt: z.nullable(z.number()),
});

/** Whose a token is. It repeats the aliases, so that a connection needs no other record. */
export const deviceSchema = z.object({
  /** Null once it has been removed. */
  player: z.nullable(z.string()),
  aliases: z.array(z.string()),
});

export type PlayerRecord = z.infer<typeof playerSchema>;
export type DeviceRecord = z.infer<typeof deviceSchema>;
export type StoredRating = z.infer<typeof ratingSchema>;

export const FIRST_RATING = { value: 1500, deviation: 350, volatility: 0.06, matches: 0, at: 0 };

export function newPlayer(id: string, name: string): PlayerRecord {
  return {
    id,
    name,
    isNameFixed: false,
    aliases: [],
    devices: [],
    link: null,
    recovery: null,
    rating: FIRST_RATING,
    ratings: [],
    record: { wins: 0, losses: 0, draws: 0 },
    levelBeaten: 0,
    arenas: [],
    deletedAt: null,
  };
}

/** All that a player's seats are held under. */
export function holdersOf({ id, aliases }: PlayerRecord): string[] {
  return [id, ...aliases];
}

export function withArena(player: PlayerRecord, arena: string): PlayerRecord {
  return { ...player, arenas: [...player.arenas, arena] };
}
