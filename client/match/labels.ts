// The names of modes and levels. They are apart from `sentences.ts`, which a first visit does not load.
import { isWordLevel, type Level, levelNumber } from '../../shared/bots/bot.ts';
import { type Mode, MODES } from '../../shared/match/modes.ts';

export const MODE_NAMES: Record<Mode, string> = { duel: 'Duel', campaign: 'Campaign' };

export const MODE_OPTIONS = MODES.map((mode) => [mode, MODE_NAMES[mode]] as const);

/** Such as "Level 2", or "Level 3, medium" for a level that has a word. */
export function levelName(level: Level): string {
  return isWordLevel(level)
    ? `Level ${levelNumber(level)}, ${level}`
    : `Level ${levelNumber(level)}`;
}
