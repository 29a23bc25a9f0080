import * as z from 'zod/mini';
import type { Kind } from '../store/kind.ts';

export const ORDERS = 'orders';

/**
 * The owner's order for the player with this id: a new name, or with null a deletion. As a record it
 * reaches a server on any store, needs no password, and waits if no server is running.
 */
export const ORDER: Kind<{ name: string | null }> = {
  name: 'order',
  format: 1,
  schema: z.object({ name: z.nullable(z.string()) }),
  ranks: () => ({ [ORDERS]: 0 }),
};

export const REPORTS = 'reports';

/** The reported names of the player with this id, and when the last was added. */
export const REPORT: Kind<{ names: string[]; at: number }> = {
  name: 'report',
  format: 1,
  schema: z.object({ names: z.array(z.string()), at: z.number() }),
  ranks: ({ at }) => ({ [REPORTS]: at }),
  disposable: true,
};
