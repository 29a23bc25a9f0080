// Every match is stored for good, so the arenas that one address hosts share an hourly allowance.
import * as z from 'zod/mini';
import type { MatchReport } from './matches.ts';

const HOUR_MS = 3600_000;

/** This many matches count as one room of the limit `rooms-per-address`. */
export const MATCHES_PER_ROOM = 10;

export const allowanceSchema = z.object({ matches: z.number(), renewsAt: z.number() });

/** How many matches have been used, until the count starts again. */
export type Allowance = z.infer<typeof allowanceSchema>;

export function allowanceAt(stored: Allowance | null, now: number): Allowance {
  return stored && now < stored.renewsAt ? stored : { matches: 0, renewsAt: now + HOUR_MS };
}

/** A resignation needs no play at all, so its match is charged up to a whole room. */
export function surchargeFor(reports: readonly MatchReport[]): number {
  const resigned = reports.filter(({ result }) => result.reason === 'resignation');
  return resigned.length * (MATCHES_PER_ROOM - 1);
}
