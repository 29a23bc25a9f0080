import * as z from 'zod/mini';
import type { Kind } from '../store/kind.ts';

export const OLD_VISITS = 'visits-by-time';

/** It exists while the player with this id has the site open, and lists the servers that say so. */
export const VISIT: Kind<{ servers: string[]; writtenAt: number }> = {
  name: 'visit',
  format: 1,
  schema: z.object({ servers: z.array(z.string()), writtenAt: z.number() }),
  ranks: ({ writtenAt }) => ({ [OLD_VISITS]: writtenAt }),
  disposable: true,
};
