import * as z from 'zod/mini';
import type { Kind } from '../store/kind.ts';
import { type Contest, contestSchema } from './rules/contest.ts';

export const EXPIRING_CONTESTS = 'contests-expiring';

/** The contests that one id or alias hosts, or has an entry in. */
export const contestsOf = (playerId: string): string => `contests-of:${playerId}`;

export const CONTEST: Kind<Contest> = {
  name: 'contest',
  format: 1,
  schema: contestSchema,
  ranks({ host, entries, expiresAt }) {
    const players = [host, ...entries.map(({ player }) => player)];
    const indexes = [EXPIRING_CONTESTS, ...players.map(contestsOf)];
    return Object.fromEntries(indexes.map((index) => [index, expiresAt]));
  },
};

/** An entry's program, as text that the server never runs. Its id is the entry's. */
export const SOURCE: Kind<{ source: string }> = {
  name: 'source',
  format: 1,
  schema: z.object({ source: z.string() }),
};
