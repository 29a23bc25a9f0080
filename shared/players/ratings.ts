import { LADDER, type Level, levelNumber } from '../bots/bot.ts';
import { parseSettings, type Settings } from '../match/settings.ts';
import type { RefusalDetail } from '../text/refusal-sentences.ts';
import { signed } from '../text/words.ts';

export interface Rating {
  readonly value: number;
  readonly deviation: number;
}

export interface RatingChange {
  readonly before: Rating;
  readonly after: Rating;
}

/** A rating that is less sure than this is provisional. */
export const ESTABLISHED_DEVIATION = 110;

/** Of levels 1 to 8, from their ladder in docs/bots.md. They never change, and so anchor the scale. */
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

/** The first level above the highest beaten, as far as there is one. */
export function nextLevel(levelBeaten: number): Level {
  return LADDER[Math.min(levelBeaten, LADDER.length - 1)];
}

/** The level nearest to a rating. Before any rated match, the next to beat. */
export function suitedLevel(rating: Rating & { matches: number }, levelBeaten: number): Level {
  if (rating.matches === 0) return nextLevel(levelBeaten);
  const gap = (level: Level): number => Math.abs(levelRating(level).value - rating.value);
  return LADDER.reduce((best, level) => (gap(level) < gap(best) ? level : best));
}

const RATED = parseSettings({ mode: 'campaign' });

/** The only settings that a rated match may choose. Any other, a new one too, must be the default. */
const FREE: readonly (keyof Settings)[] = ['speed', 'seconds', 'public'];

/** Why a match cannot be rated; null if it can. It needs a clock, so that a leaver runs out of time. */
export function ratedFault(settings: Settings, days: number | null): RefusalDetail | null {
  let field: keyof Settings;
  for (field in RATED) {
    if (!FREE.includes(field) && settings[field] !== RATED[field])
      return { key: 'rated-setting', field, value: String(RATED[field]) };
  }
  return settings.seconds === null && days === null ? { key: 'rated-needs-clock' } : null;
}
