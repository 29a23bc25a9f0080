import * as z from 'zod/mini';
import { LEVEL_NAMES, LEVELS } from '../bots/bot.ts';
import { type Cell, isCell, SIDES } from '../life/board.ts';
import { RANGES } from '../match/settings.ts';
import { BOT_CAUSES } from '../match/stored.ts';
import { MOST_TEST_RUNS } from '../match/test-runs.ts';
import { wholeNumber } from '../text/check.ts';
import { PHRASES, REACTIONS } from './remarks.ts';
import { tokenSchema } from './token.ts';

export const LONGEST_NAME = 24;

const wholeError = { error: 'must be a whole number' };

function cellsFault(value: unknown): { message: string; path?: number[] } | null {
  const most = RANGES.cells[1];
  if (!Array.isArray(value))
    return { message: value === undefined ? 'is missing' : 'must be of type array' };
  if (value.length > most) return { message: `must hold at most ${most} cells` };
  const at = value.findIndex((cell) => !isCell(cell));
  if (at < 0) return null;
  const cell: unknown = value[at];
  if (!Array.isArray(cell) || cell.length !== 2)
    return { message: 'must be a pair [x, y]', path: [at] };
  return { message: wholeError.error, path: [at, Number.isSafeInteger(cell[0]) ? 1 : 0] };
}

// Cells are checked without a schema for each, which took a tenth of the time to handle a draft.
export const cellsSchema = z.custom<Cell[]>().check(({ value, issues }) => {
  const fault = cellsFault(value);
  if (fault) issues.push({ code: 'custom', input: value, ...fault });
});

export const nameSchema = z.string().check(z.maxLength(LONGEST_NAME));
export const testRunsSchema = z.nullable(wholeNumber(0, MOST_TEST_RUNS));
export const levelSchema = z.enum(LEVELS, { error: `must be ${LEVEL_NAMES}` });

export const handshakeSchema = z.object({
  room: z.string().check(z.maxLength(100, { error: 'is too long to be a room id' })),
  token: z.optional(tokenSchema),
  /**
   * If false, the server sends no view when the only change is a draft that this connection saved.
   */
  echo: z.optional(z.boolean()),
  /** If true, the page is out of view. In a match by days its player then counts as away. */
  hidden: z.optional(z.boolean()),
});

export const quickMatchSchema = z.object({
  /** The token may be sent in the Authorization header instead. */
  token: z.optional(tokenSchema),
  name: z.optional(nameSchema),
});

export const commandSchema = z.discriminatedUnion(
  'type',
  [
    z.object({
      type: z.literal('sit'),
      side: z.optional(z.enum(SIDES)),
      name: z.optional(nameSchema),
      program: z.optional(z.boolean()),
    }),
    z.object({
      type: z.literal('draft'),
      round: wholeNumber(...RANGES.rounds),
      revision: z.int(wholeError),
      cells: cellsSchema,
      locked: z.boolean(),
    }),
    z.object({
      type: z.literal('test'),
      round: wholeNumber(...RANGES.rounds),
      used: wholeNumber(0, 1_000_000),
      cells: z.optional(cellsSchema),
    }),
    z.object({ type: z.literal('bot'), side: z.enum(SIDES), level: levelSchema }),
    z.object({ type: z.literal('leave') }),
    z.object({ type: z.literal('free'), side: z.enum(SIDES) }),
    z.object({ type: z.literal('resign'), cause: z.optional(z.enum(BOT_CAUSES)) }),
    z.object({ type: z.literal('claim') }),
    z.object({ type: z.literal('hurry'), round: wholeNumber(...RANGES.rounds) }),
    z.object({ type: z.literal('rematch') }),
    z.object({ type: z.literal('withdraw') }),
    z.object({
      type: z.literal('say'),
      phrase: z.enum(PHRASES),
      /** The time of the seat's last phrase as the sender knows it, or 0. It tells a new command from a resent one. */
      after: z.optional(z.number()),
    }),
    z.object({ type: z.literal('react'), reaction: z.enum(REACTIONS) }),
  ],
  {
    error: ({ code }) =>
      code === 'invalid_union'
        ? 'must be sit, draft, test, bot, leave, free, resign, claim, hurry, rematch, withdraw, say or react'
        : undefined,
  },
);

export type Handshake = z.infer<typeof handshakeSchema>;
export type Command = z.infer<typeof commandSchema>;
export type DraftCommand = Extract<Command, { type: 'draft' }>;
export type TestCommand = Extract<Command, { type: 'test' }>;
export type SayCommand = Extract<Command, { type: 'say' }>;
