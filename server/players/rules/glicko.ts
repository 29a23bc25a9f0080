// Glicko-2. Each match is rated by itself, and time without one makes a rating less sure.
import glicko2 from 'glicko2-lite';
import { type Rating, ESTABLISHED_DEVIATION } from '../../../shared/players/ratings.ts';
import { FIRST_RATING, type StoredRating } from './record.ts';

/** One of Glickman's rating periods. At this length an established rating lasts about a year unused. */
const PERIOD_MS = 5 * 24 * 60 * 60_000;

/** Rating points to one unit of Glicko-2's own scale. */
const SCALE = 173.7178;

export interface RatedResult {
  readonly opponent: Rating;
  /** 1 for a win, 0.5 for a draw and 0 for a loss. */
  readonly score: number;
}

function variancePerPeriod({ volatility }: StoredRating): number {
  return (volatility * SCALE) ** 2;
}

/** The rating with its deviation grown for each whole period since it was last used. */
export function aged(rating: StoredRating, now: number): StoredRating {
  const periods = Math.floor((now - rating.at) / PERIOD_MS);
  if (periods <= 0) return rating;
  const deviation = Math.sqrt(rating.deviation ** 2 + periods * variancePerPeriod(rating));
  return {
    ...rating,
    deviation: Math.min(FIRST_RATING.deviation, deviation),
    at: rating.at + periods * PERIOD_MS,
  };
}

/** When an established rating turns provisional again, if it is not used. */
export function provisionalAgainAt(rating: StoredRating): number {
  const slack = ESTABLISHED_DEVIATION ** 2 - rating.deviation ** 2;
  return rating.at + (Math.floor(slack / variancePerPeriod(rating)) + 1) * PERIOD_MS;
}

export function afterResults(
  before: StoredRating,
  results: readonly RatedResult[],
  now: number,
): StoredRating {
  const { value, deviation, volatility, matches } = aged(before, now);
  const { rating, rd, vol } = glicko2(
    value,
    deviation,
    volatility,
    results.map(({ opponent, score }) => [opponent.value, opponent.deviation, score]),
  );
  return {
    value: rating,
    deviation: Math.min(FIRST_RATING.deviation, rd),
    volatility: vol,
    matches: matches + results.length,
    at: now,
  };
}

/** A rating as it is shown: aged to now, and rounded. */
export function shownRating(rating: StoredRating, now: number): Rating {
  const { value, deviation } = aged(rating, now);
  return { value: Math.round(value * 100) / 100, deviation: Math.ceil(deviation * 100) / 100 };
}
