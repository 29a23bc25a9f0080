// The names of modes, levels and players. They are apart from `sentences.ts`, which a first visit
// does not load.
import { type Level, levelNumber } from '../../shared/bots/bot.ts';
import type { BySide } from '../../shared/life/board.ts';
import { type Mode, MODES } from '../../shared/match/modes.ts';
import { shownNames } from '../../shared/players/shown-names.ts';
import { givenNamesOf, type View } from '../../shared/protocol/views.ts';
import { t } from '../../shared/text/translate.ts';

export const MODE_NAMES: Record<Mode, string> = { duel: t('Duel'), campaign: t('Campaign') };

export const MODE_OPTIONS = MODES.map((mode) => [mode, MODE_NAMES[mode]] as const);

export function levelName(level: Level): string {
  return t('Level {level}', { level: levelNumber(level) });
}

export function seatNames(view: View): BySide<string> {
  return shownNames(givenNamesOf(view));
}
