import * as z from 'zod/mini';
import type { Level } from '../bots/bot.ts';
import type { BySide } from '../life/board.ts';
import type { Position } from '../match/position.ts';
import { parseSettings, type Settings } from '../match/settings.ts';
import { parseStart, startRowsSchema } from '../match/start.ts';
import { TEST_RUNS } from '../match/test-runs.ts';
import { ratedFault } from '../players/ratings.ts';
import { check, wholeNumber } from '../text/check.ts';
import { Refusal } from '../text/refusal.ts';
import { levelSchema, testRunsSchema } from './commands.ts';
import { MOST_DAYS, type RoomOptions } from './views.ts';

/** The settings, and beside them the room's options and the bots to seat. */
const bodySchema = z.looseObject({
  forecast: z.optional(z.boolean()),
  testRuns: z.optional(testRunsSchema),
  rated: z.optional(z.boolean()),
  days: z.optional(z.nullable(wholeNumber(1, MOST_DAYS))),
  start: z.optional(
    z.nullable(
      z.union(
        [z.literal('shuffled'), z.strictObject(startRowsSchema.shape)],
        'must be "shuffled", or {board, territory} with a list of rows for each',
      ),
    ),
  ),
  opponent: z.optional(z.nullable(z.string().check(z.maxLength(100)))),
  bots: z.optional(
    z.strictObject({ blue: z.optional(levelSchema), orange: z.optional(levelSchema) }),
  ),
});

export interface NewRoom {
  readonly settings: Settings;
  readonly options: Omit<RoomOptions, 'start'>;
  readonly start: 'shuffled' | Position | null;
  readonly bots: Partial<BySide<Level>>;
  /** The id of the player who is challenged. */
  readonly opponent: string | null;
}

/** Reads the body of a request for a new room, or refuses it. */
export function parseNewRoom(body: unknown): NewRoom {
  const {
    bots = {},
    forecast = true,
    testRuns = null,
    rated = false,
    days = null,
    start = null,
    opponent = null,
    ...chosen
  } = check(bodySchema, body, 'The settings object');
  if (days !== null && (chosen.seconds ?? null) !== null)
    throw new Refusal('invalid', 'days takes the place of seconds, so give only one of them.');
  const settings = parseSettings({
    ...(rated && { mode: 'campaign' }),
    ...(days !== null && { seconds: null }),
    ...chosen,
  });
  if (opponent !== null && (settings.public || bots.blue || bots.orange))
    throw new Refusal('invalid', 'A room with an opponent can be neither public nor have bots.');
  if (rated && start) throw new Refusal('invalid', { key: 'rated-start' });
  const fault = rated && ratedFault(settings, days);
  if (fault) throw new Refusal('invalid', fault);
  if (rated && (testRuns ?? TEST_RUNS) !== TEST_RUNS)
    throw new Refusal('invalid', `testRuns is always ${TEST_RUNS} in a rated match.`);
  return {
    settings,
    options: { forecast, testRuns, rated, days },
    start: start === null || start === 'shuffled' ? start : parseStart(start, settings),
    bots,
    opponent,
  };
}
