// The schemas that room records and replay files share, as format 1 stores them. They are frozen,
// and independent of the input schemas, so that a new setting or limit cannot make stored data
// unreadable. A field that is not named here is ignored.
import * as z from 'zod/mini';
import { type Cell, isCell } from '../life/board.ts';
import { wholeNumber } from '../text/check.ts';

export function perSide<T extends z.ZodMiniType>(
  schema: T,
): z.ZodMiniObject<{ blue: T; orange: T }> {
  return z.object({ blue: schema, orange: schema });
}

export const storedSettings = z.object({
  mode: z.enum(['duel', 'campaign']),
  width: wholeNumber(8, 128),
  height: wholeNumber(8, 128),
  cells: wholeNumber(3, 1000),
  rounds: wholeNumber(1, 20),
  reinforcements: wholeNumber(1, 200),
  generations: wholeNumber(1, 2000),
  speed: wholeNumber(1, 60),
  seconds: z.nullable(wholeNumber(10, 900)),
  scoring: z.enum(['territory', 'population']),
  edges: z.enum(['dead', 'wrap']),
  public: z.boolean(),
});

/** The list is checked in one pass. A schema for each cell is slow enough to delay other matches' frames. */
export const storedCells = z.custom<readonly Cell[]>(
  (value) => Array.isArray(value) && value.every(isCell),
);

export const BOT_CAUSES = ['crash', 'timeout', 'flood', 'memory', 'illegal'] as const;

export const storedResult = z.object({
  winner: z.nullable(z.enum(['blue', 'orange'])),
  reason: z.enum(['score', 'resignation', 'forfeit', 'aborted']),
  score: perSide(z.int()),
  /** What lay behind a forfeit or a resignation. One that is not known here is dropped. */
  cause: z.catch(z.optional(z.enum([...BOT_CAUSES, 'removed', 'merged'])), undefined),
  /** How a bot failed, in English. Only a game that was played with no server has it. */
  detail: z.catch(z.optional(z.string()), undefined),
});
