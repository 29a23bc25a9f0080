import * as z from 'zod/mini';
import { storedCells } from '../../shared/match/stored.ts';
import { isProvisional } from '../../shared/players/ratings.ts';
import type { Progress } from '../../shared/protocol/progress.ts';
import type { Kind } from '../store/kind.ts';
import { linkRemovalTime, unusedRemovalTime } from './rules/expiry.ts';
import { provisionalAgainAt } from './rules/glicko.ts';
import {
  type DeviceRecord,
  deviceSchema,
  type PlayerRecord,
  playerSchema,
} from './rules/record.ts';
import { type Subscription, subscriptionSchema } from './rules/subscription.ts';

/** Players whose deletion was cut short, whose rating turns provisional, or who have something to expire. */
export const DUE_PLAYERS = 'players-due';
export const LEADERBOARD = 'players-by-rating';

/** How long the request that deletes a player has to finish, before a sweep takes over. */
const DELETING_MS = 60_000;

export const PLAYER: Kind<PlayerRecord> = {
  name: 'player',
  format: 1,
  schema: playerSchema,
  ranks(player) {
    const { rating, deletedAt } = player;
    if (deletedAt !== null) return { [DUE_PLAYERS]: deletedAt + DELETING_MS, [LEADERBOARD]: null };
    const isRanked = !isProvisional(rating);
    const due = Math.min(
      isRanked ? provisionalAgainAt(rating) : Infinity,
      linkRemovalTime(player),
      unusedRemovalTime(player),
    );
    return {
      [DUE_PLAYERS]: due === Infinity ? null : due,
      [LEADERBOARD]: isRanked ? Math.max(0, rating.value * 100) : null,
    };
  },
};

/** Its id is a token's hash. */
export const DEVICE: Kind<DeviceRecord> = { name: 'device', format: 1, schema: deviceSchema };

const pointerSchema = z.object({ player: z.string() });

/** Its id is one of a player's aliases, and it points to that player. */
export const ALIAS: Kind<{ player: string }> = { name: 'alias', format: 1, schema: pointerSchema };

/** Its id is the hash of a link code or a recovery key, and it points to the key's player. */
export const KEY: Kind<{ player: string }> = { name: 'key', format: 1, schema: pointerSchema };

/** Its id is its player's. */
export const PROGRESS: Kind<Progress> = {
  name: 'progress',
  format: 1,
  schema: z.object({
    stars: z.record(z.string(), z.int()),
    drillBest: z.int(),
    openings: z.array(z.object({ id: z.string(), name: z.string(), cells: storedCells })),
    deletedOpenings: z.array(z.string()),
  }),
  // Each of the player's browsers has a copy, and sends it again.
  disposable: true,
};

export const DUE_SUBSCRIPTIONS = 'subscriptions-due';

/** Its id is its device's. */
export const SUBSCRIPTION: Kind<Subscription> = {
  name: 'subscription',
  format: 1,
  schema: subscriptionSchema,
  ranks: ({ queue, notBefore }) => ({ [DUE_SUBSCRIPTIONS]: queue.length > 0 ? notBefore : null }),
  disposable: true,
};
