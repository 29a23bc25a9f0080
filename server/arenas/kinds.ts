import type { Kind } from '../store/kind.ts';
import { type Allowance, allowanceSchema } from './rules/allowance.ts';
import { arenaDueTime } from './rules/catch-up.ts';
import {
  type Arena,
  type ArenaPage,
  arenaPageSchema,
  arenaSchema,
  isFinished,
} from './rules/record.ts';

export const DUE_ARENAS = 'arenas-due';
export const FINISHED_ARENAS = 'arenas-finished';

/** The finished ones that nobody joined. */
export const EMPTY_ARENAS = 'arenas-empty';
export const EXPIRING_ALLOWANCES = 'allowances-expiring';

export const ARENA: Kind<Arena> = {
  name: 'arena',
  format: 1,
  schema: arenaSchema,
  ranks: (arena) => ({
    [DUE_ARENAS]: arenaDueTime(arena),
    [FINISHED_ARENAS]: isFinished(arena) ? (arena.ended?.at ?? arena.touchedAt) : null,
    [EMPTY_ARENAS]: arena.ended && arena.entrants.length === 0 ? arena.ended.at : null,
  }),
};

/** Some of an arena's finished matches. Its id is the arena's, a dash, and its number from 0. */
export const ARENA_PAGE: Kind<ArenaPage> = {
  name: 'arena-page',
  format: 1,
  schema: arenaPageSchema,
};

/** Its id is the `network` of its arenas. */
export const ALLOWANCE: Kind<Allowance> = {
  name: 'allowance',
  format: 1,
  schema: allowanceSchema,
  ranks: ({ renewsAt }) => ({ [EXPIRING_ALLOWANCES]: renewsAt }),
  disposable: true,
};
