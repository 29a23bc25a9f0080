// What passes between the page and the worker in which a bot runs.
import * as z from 'zod/mini';
import type { Turn } from '../../shared/match/placement.ts';
import { SLIPS } from '../../shared/referee/faults.ts';

/** The worker has no network, so the page fetches these for it. */
export const PYTHON_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
] as const;

export type PythonFiles = Readonly<Record<string, Blob>>;

/** This much of what a bot prints in one move is kept. */
export const KEPT_LOG_CHARACTERS = 4000;

export interface Question {
  readonly source: string;
  readonly isNewGame: boolean;
  readonly turn: Turn;
  readonly seed: number;
}

const text = z.string().check(z.maxLength(2 ** 16));

/** The bot shares the worker with the code that sends these, so none of them can be trusted. */
export const reportSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('log'), text }),
  z.object({ type: z.literal('move'), json: text }),
  z.object({
    type: z.literal('fault'),
    fault: z.union([
      z.object({ key: z.literal('failed'), error: text }),
      z.object({ key: z.literal('slip'), error: text, slip: z.enum(SLIPS), subject: text }),
      z.object({ key: z.literal('unreadable-answer'), line: text }),
      z.object({
        key: z.enum([
          'no-function',
          'forbidden-import',
          'never-played',
          'two-answers',
          'flooded',
          'out-of-memory',
        ]),
      }),
    ]),
    line: z.optional(z.int()),
    /** Whether the worker is unfit for another game. */
    isFatal: z.optional(z.boolean()),
  }),
]);

export type Report = z.infer<typeof reportSchema>;
