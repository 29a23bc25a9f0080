// A contest collects a class's bots, for its host to run in their own browser.
import * as z from 'zod/mini';
import { Refusal } from '../text/refusal.ts';
import { nameSchema } from './commands.ts';

const LANGUAGES = ['python', 'javascript'] as const;
export type Language = (typeof LANGUAGES)[number];

/** In bytes of UTF-8. */
export const LARGEST_BOT = 64 * 1024;
export const MOST_ENTRIES = 250;
export const CONTEST_DAYS = 180;
export const LONGEST_CONTEST_NAME = 40;

export function isTooLarge(source: string): boolean {
  return new TextEncoder().encode(source).length > LARGEST_BOT;
}

export function checkBotSize(source: string): void {
  if (isTooLarge(source))
    throw new Refusal('invalid', { key: 'bot-too-large', kilobytes: LARGEST_BOT / 1024 });
}

export const newContestSchema = z.object({
  name: z.optional(z.string().check(z.maxLength(LONGEST_CONTEST_NAME))),
});

export const contestChangeSchema = z.object({ open: z.boolean() });

export const handInSchema = z.object({
  name: nameSchema,
  language: z.enum(LANGUAGES),
  source: z.string(),
});

export type HandIn = z.infer<typeof handInSchema>;

export interface ContestEntry {
  readonly id: string;
  /** No two entries of a contest have the same. */
  readonly name: string;
  readonly language: Language;
  readonly handedInAt: number;
}

export interface ContestSummary {
  readonly id: string;
  readonly name: string;
  readonly isHost: boolean;
  /** Whether it takes entries. */
  readonly open: boolean;
}

export interface ContestView extends ContestSummary {
  readonly code: string;
  /** When it is removed, with its entries. */
  readonly expiresAt: number;
  /** The host sees them all. Anyone else sees only their own. */
  readonly entries: readonly ContestEntry[];
}
