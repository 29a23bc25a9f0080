// The names that the game itself gives are stored, and sent by the API, in English. This shows them
// in the reader's language.
import { botName, levelNumber, LEVELS } from '../bots/bot.ts';
import { type BySide, bySide, type Side } from '../life/board.ts';
import { distinctNames } from '../match/names.ts';
import { t as defaultT, type Translate } from '../text/translate.ts';
import { FORMER_NAME, REMOVED_NAME } from './names.ts';

function withSide(name: string, side: Side, t: Translate): string {
  return side === 'blue' ? t('{name} (blue)', { name }) : t('{name} (orange)', { name });
}

/**
 * The API and replay files call three levels by a word, as in "Easy bot", but every level is shown by
 * its number. The name may already have had its side added, as in "Easy bot (blue)".
 */
export function shownName(name: string, t: Translate = defaultT): string {
  const [, bare, side] = /^(.*) \((blue|orange)\)$/.exec(name) ?? [];
  if (side === 'blue' || side === 'orange') return withSide(shownName(bare, t), side, t);
  const level = LEVELS.find((each) => botName(each) === name);
  if (level) return t('Level {level} bot', { level: levelNumber(level) });
  if (name === 'Blue') return t('Blue');
  if (name === 'Orange') return t('Orange');
  if (name === FORMER_NAME) return t('Former player');
  return name === REMOVED_NAME ? t('Removed player') : name;
}

/** Two names as they are shown together, which are always distinct. */
export function shownNames(names: BySide<string>, t: Translate = defaultT): BySide<string> {
  const distinct = distinctNames(names);
  const shown = bySide((side) => shownName(distinct[side], t));
  // One level has two stored names, such as "Easy bot" and "Level 1 bot".
  return shown.blue === shown.orange ? bySide((side) => withSide(shown[side], side, t)) : shown;
}
