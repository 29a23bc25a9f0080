import { LADDER, type Level, levelNumber } from '../bots/bot.ts';
import { parseSettings, type Settings } from '../match/settings.ts';
import type { RefusalDetail } from '../text/refusal-sentences.ts';
import { signed } from '../text/quantities.ts';

export interface Rating {
  readonly value: number;
  readonly deviation: number;
}

export interface RatingChange {
  readonly before: Rating;
  readonly after: Rating;
}

/** A rating whose deviation is above this is provisional. */
export const ESTABLISHED_DEVIATION = 110;

/**
 * The ratings of levels 1 to 8, from the ladder in docs/bots.md. They are fixed, to anchor the
 * scale.
 */
const LEVEL_RATINGS = [1040, 1210, 1500, 1760, 2040, 2240, 2470, 2790];
const LEVEL_DEVIATION = 60;

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > ESTABLISHED_DEVIATION;
}

export function levelRating(level: Level): Rating {
  return { value: LEVEL_RATINGS[levelNumber(level) - 1], deviation: LEVEL_DEVIATION };
}

/** Such as "1520", or "1520?" while it is provisional. */
export function ratingText(rating: Rating): string {
  return `${Math.round(rating.value)}${isProvisional(rating) ? '?' : ''}`;
}

export function ratingChangeText({ before, after }: RatingChange): string {
  return signed(Math.round(after.value) - Math.round(before.value));
}

/** The level after the highest one beaten, or the top level once all are beaten. */
export function nextLevel(levelBeaten: number): Level {
  return LADDER[Math.min(levelBeaten, LADDER.length - 1)];
}

/**
 * The level nearest to a player's rating, or the next level to beat if they have no rated match.
 */
export function suitedLevel(rating: Rating & { matches: number }, levelBeaten: number): Level {
  if (rating.matches === 0) return nextLevel(levelBeaten);
  const gap = (level: Level): number => Math.abs(levelRating(level).value - rating.value);
  return LADDER.reduce((best, level) => (gap(level) < gap(best) ? level : best));
}

const RATED_DEFAULTS = parseSettings({ mode: 'campaign' });

/**
 * A rated match may choose only these settings. Any other, even one added later, must be the
 * default.
 */
const ADJUSTABLE: readonly (keyof Settings)[] = ['speed', 'seconds', 'public'];

/**
 * Why a match cannot be rated; null if it can. It needs a clock, so that a player who leaves loses.
 */
export function ratedFault(settings: Settings, days: number | null): RefusalDetail | null {
  let field: keyof Settings;
  for (field in RATED_DEFAULTS) {
    if (!ADJUSTABLE.includes(field) && settings[field] !== RATED_DEFAULTS[field])
      return { key: 'rated-setting', field, value: String(RATED_DEFAULTS[field]) };
  }
  return settings.seconds === null && days === null ? { key: 'rated-needs-clock' } : null;
}
