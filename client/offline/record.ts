// The matches against the computer that are kept in this browser.
import * as z from 'zod/mini';
import { LEVELS } from '../../shared/bots/bot.ts';
import { SIDES } from '../../shared/life/board.ts';
import { START_KINDS } from '../../shared/match/start.ts';
import { perSide, storedCells, storedResult, storedSettings } from '../../shared/match/stored.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { storedValue } from '../browser/storage.ts';
import { STORAGE_NAME } from './ids.ts';

/** Past this many, the one that was played longest ago goes. */
const MOST_MATCHES = 20;

const matchSchema = z.object({
  id: z.string(),
  settings: storedSettings,
  forecast: z.boolean(),
  testRuns: z.nullable(z.int()),
  start: z.nullable(z.object({ kind: z.enum(START_KINDS), snapshot: z.string() })),
  /** The person's side and name, and the computer's level. */
  side: z.enum(SIDES),
  name: z.string(),
  level: z.enum(LEVELS),
  startedAt: z.number(),
  draft: z.object({
    cells: storedCells,
    locked: z.boolean(),
    revision: z.int(),
    testRunsUsed: z.int(),
    tested: z.array(storedCells),
  }),
  rounds: z.array(
    z.object({
      placements: perSide(storedCells),
      seed: z.int(),
      revealedAt: z.number(),
      settled: z.nullable(
        z.object({
          kind: z.enum(['dead', 'still', 'cycle']),
          period: z.int(),
          generation: z.int(),
        }),
      ),
    }),
  ),
  /** Snapshots of the last round's reveal and end. */
  latest: z.nullable(z.object({ opening: z.string(), closing: z.string() })),
  result: z.nullable(storedResult),
  rematch: z.nullable(z.string()),
});

export type OfflineMatch = z.infer<typeof matchSchema>;

const stored = storedValue(STORAGE_NAME, z.array(matchSchema));

/** The one that was played last comes first. */
export function offlineMatches(): OfflineMatch[] {
  return stored.read() ?? [];
}

export function loadMatch(id: string): OfflineMatch {
  const match = offlineMatches().find((each) => each.id === id);
  if (!match) throw new Refusal('unknown-room', { key: 'no-such-offline-match' });
  return match;
}

export function saveMatch(match: OfflineMatch): void {
  const others = offlineMatches().filter(({ id }) => id !== match.id);
  stored.write([match, ...others].slice(0, MOST_MATCHES));
}

export function removeMatch(id: string): void {
  stored.write(offlineMatches().filter((each) => each.id !== id));
}
