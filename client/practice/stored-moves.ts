// The shape in which the browser keeps a round that has been played.
import * as z from 'zod/mini';
import { perSide, storedCells } from '../../shared/match/stored.ts';

export const playedRoundSchema = z.object({ placements: perSide(storedCells), seed: z.number() });
export type PlayedRound = z.infer<typeof playedRoundSchema>;
