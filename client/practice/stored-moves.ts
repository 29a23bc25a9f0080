// The shapes in which the browser keeps drafts and rounds.
import * as z from 'zod/mini';

export const storedCells = z.readonly(z.array(z.readonly(z.tuple([z.int(), z.int()]))));

export const playedRoundSchema = z.object({
  placements: z.object({ blue: storedCells, orange: storedCells }),
  seed: z.number(),
});
export type PlayedRound = z.infer<typeof playedRoundSchema>;
