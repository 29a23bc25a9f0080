// What a player has earned or saved outside matches. Any two copies merge, in any order, so a
// browser and the server simply exchange theirs.
import * as z from 'zod/mini';
import type { Cell } from '../life/board.ts';
import { wholeNumber } from '../text/check.ts';
import { cellsSchema, nameSchema } from './commands.ts';

/** That is the path, and over ten years of dailies. */
export const MOST_PUZZLES = 4000;

/** The server keeps so many openings, and remembers so many deleted ones. The newest stay. */
const MOST_OPENINGS = 32;
const MOST_DELETED = 200;

interface Opening {
  readonly id: string;
  readonly name: string;
  /** As blue would play it. */
  readonly cells: readonly Cell[];
}

export interface Progress {
  /** By puzzle. */
  readonly stars: Readonly<Record<string, number>>;
  /** The drill's longest streak. */
  readonly drillBest: number;
  readonly openings: readonly Opening[];
  /** Their ids, so that another device does not bring them back. */
  readonly deletedOpenings: readonly string[];
}

export const NO_PROGRESS: Progress = { stars: {}, drillBest: 0, openings: [], deletedOpenings: [] };

const idSchema = z.string().check(z.regex(/^[a-z\d][\w-]{0,39}$/i));

export const starsSchema = z.object({ stars: z.record(idSchema, wholeNumber(0, 3)) });

export const progressSchema = z.partial(
  z.extend(starsSchema, {
    drillBest: wholeNumber(0, 1_000_000),
    openings: z.array(z.object({ id: idSchema, name: nameSchema, cells: cellsSchema })),
    deletedOpenings: z.array(idSchema),
  }),
);

export function mergedProgress(before: Progress, added: Partial<Progress>): Progress {
  const other = { ...NO_PROGRESS, ...added };
  const stars = new Map(Object.entries(before.stars));
  for (const [id, count] of Object.entries(other.stars))
    stars.set(id, Math.max(count, stars.get(id) ?? 0));
  const deleted = new Set([...before.deletedOpenings, ...other.deletedOpenings]);
  const openings = new Map([...before.openings, ...other.openings].map((each) => [each.id, each]));
  return {
    stars: Object.fromEntries(stars),
    drillBest: Math.max(before.drillBest, other.drillBest),
    openings: [...openings.values()].filter(({ id }) => !deleted.has(id)),
    deletedOpenings: [...deleted],
  };
}

/** What the server keeps of it. */
export function boundedProgress(progress: Progress): Progress {
  return {
    ...progress,
    openings: progress.openings.slice(-MOST_OPENINGS),
    deletedOpenings: progress.deletedOpenings.slice(-MOST_DELETED),
  };
}
