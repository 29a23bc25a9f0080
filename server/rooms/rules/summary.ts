// What a history shows of a match. It is stored beside the room, which may be a hundred times as large.
import * as z from 'zod/mini';
import { bySide, SIDES } from '../../../shared/life/board.ts';
import { perSide, storedResult, storedSettings } from '../../../shared/match/stored.ts';
import { isPractice } from '../../../shared/match/test-runs.ts';
import { capitalised } from '../../../shared/text/words.ts';
import { namesOf } from '../../../shared/protocol/views.ts';
import type { NameFilter } from '../../players/rules/rude-names.ts';
import {
  closingSnapshot,
  lookAheadRulesOf,
  type PlayedRoom,
  playerIdOf,
  ratingChangesSchema,
} from './record.ts';
import { endTimeOf } from './timeline.ts';

export const summarySchema = z.object({
  id: z.string(),
  endedAt: z.number(),
  settings: storedSettings,
  playerIds: perSide(z.nullable(z.string())),
  names: perSide(z.string()),
  result: storedResult,
  ratings: ratingChangesSchema,
  practice: z.boolean(),
  /** The last board, as a snapshot. */
  board: z.nullable(z.string()),
});

export type MatchSummary = z.infer<typeof summarySchema>;

export function summarise(room: PlayedRoom, isRude: NameFilter): MatchSummary {
  const { id, settings, seats, result, ratings } = room;
  const names = namesOf(room);
  // Release 0.1, whose seats have no player, let any name into a public room.
  for (const side of SIDES)
    if (settings.public && seats[side]?.player === null && isRude(names[side]))
      names[side] = capitalised(side);
  return {
    id,
    endedAt: endTimeOf(room),
    settings,
    playerIds: bySide((side) => playerIdOf(seats[side])),
    names,
    result,
    ratings,
    practice: isPractice(lookAheadRulesOf(room)),
    board: closingSnapshot(room),
  };
}
