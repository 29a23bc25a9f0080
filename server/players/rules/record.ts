import * as z from 'zod/mini';

const ratingSchema = z.object({
  value: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  matches: z.int(),
  /** The time up to which the deviation has been grown for lack of play. */
  at: z.number(),
});

const keySchema = z.nullable(z.object({ hash: z.string(), madeAt: z.number() }));

/** Format 1. A new field takes a default here; any other change needs a new format. */
export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Whether the server's owner chose the name, so that the player may not change it. */
  isNameFixed: z._default(z.boolean(), false),
  /**
   * The other ids under which this player holds seats: those of players who were merged in, and the
   * hashes of tokens that sat under release 0.1. They never leave the server.
   */
  aliases: z.array(z.string()),
  devices: z.array(
    z.object({ id: z.string(), tokenHash: z.string(), label: z.string(), addedAt: z.number() }),
  ),
  /** The last code for adding a device, and the recovery key. Each hash is the id of a key record. */
  link: z.nullable(z.object({ hash: z.string(), madeAt: z.number(), used: z.boolean() })),
  recovery: keySchema,
  /** A recovery key that the player may never have seen. It works beside the last, until it is confirmed. */
  nextRecovery: z._default(keySchema, null),
  rating: ratingSchema,
  /** The rating after rated matches, as time and value. Older ones are thinned out. */
  ratings: z.array(z.tuple([z.number(), z.number()])),
  /** How many rated matches were lost. Release 0.2 did not count them, and its players have null. */
  ratedLosses: z._default(z.nullable(z.int()), null),
  /** When a merge last gave this player another's rating; 0 if never. */
  ratingAdoptedAt: z._default(z.number(), 0),
  /** The tally of all matches, rated or not. */
  record: z.object({ wins: z.int(), losses: z.int(), draws: z.int() }),
  levelBeaten: z.int(),
  /** Each arena that the player has hosted or joined, the oldest first. */
  arenas: z._default(z.array(z.string()), []),
  /** Whose challenges the player refuses: everyone's, or those of these ids. */
  refusesAll: z._default(z.boolean(), false),
  refused: z._default(z.array(z.string()), []),
  /** When the record last changed. It is null for a player of release 0.2, who is never removed as unused. */
  touchedAt: z._default(z.nullable(z.number()), null),
  /** Set from when the player asks to be deleted, until the last room has forgotten them. */
  deletedAt: z.nullable(z.number()),
});

/** Whose a token is. It repeats the player's aliases, so that a connection needs no other record. */
export const deviceSchema = z.object({
  /** Null once the device has been removed. */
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
    nextRecovery: null,
    rating: FIRST_RATING,
    ratings: [],
    ratedLosses: 0,
    ratingAdoptedAt: 0,
    record: { wins: 0, losses: 0, draws: 0 },
    levelBeaten: 0,
    arenas: [],
    refusesAll: false,
    refused: [],
    touchedAt: 0,
    deletedAt: null,
  };
}

/** Every id under which a player may hold a seat: their own, and then their aliases. */
export function idsOf({ id, aliases }: PlayerRecord): string[] {
  return [id, ...aliases];
}

export function withArena(player: PlayerRecord, arena: string): PlayerRecord {
  return player.arenas.includes(arena) ? player : { ...player, arenas: [...player.arenas, arena] };
}

export function takesChallengesFrom(player: PlayerRecord, challenger: PlayerRecord): boolean {
  return !player.refusesAll && !idsOf(challenger).some((id) => player.refused.includes(id));
}
