// The names of modes, levels and players. They are apart from `sentences.ts`, which a first visit
// does not load.
import { botName, LADDER, type Level, levelNumber } from '../../shared/bots/bot.ts';
import { type BySide, bySide } from '../../shared/life/board.ts';
import { type Mode, MODES } from '../../shared/match/modes.ts';
import { distinctNames } from '../../shared/match/names.ts';
import { givenNamesOf, type View } from '../../shared/protocol/views.ts';

export const MODE_NAMES: Record<Mode, string> = { duel: 'Duel', campaign: 'Campaign' };

export const MODE_OPTIONS = MODES.map((mode) => [mode, MODE_NAMES[mode]] as const);

export function levelName(level: Level): string {
  return `Level ${levelNumber(level)}`;
}

/**
 * The API and replay files call three levels by a word, as in "Easy bot". The page calls every level
 * by its number. The name may already have had its side added, as in "Easy bot (blue)".
 */
export function shownName(name: string): string {
  const bare = name.replace(/ \((blue|orange)\)$/, '');
  const level = LADDER.find((each) => botName(each) === bare);
  return level ? name.replace(bare, `${levelName(level)} bot`) : name;
}

/** Two names as the page shows them together. */
export function shownNames(names: BySide<string>): BySide<string> {
  return distinctNames(bySide((side) => shownName(names[side])));
}

export function seatNames(view: View): BySide<string> {
  return shownNames(givenNamesOf(view));
}
