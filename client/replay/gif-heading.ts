// What a GIF says above the board.
import { type BySide, bySide, type Side } from '../../shared/life/board.ts';
import type { Replay } from '../../shared/match/replay.ts';
import { shownNames } from '../../shared/players/shown-names.ts';
import { headlineOf } from '../match/status.ts';
import { replayText } from './sentences.ts';

/** How many pixels a side's text may take, with and without a text in the middle. */
const NARROW = 200;
const WIDE = 248;

/** Puts a name into a text, and cuts the name short if that is what it takes for the text to fit. */
function fitted(
  name: string,
  textOf: (name: string) => string,
  fits: (text: string) => boolean,
): string {
  const letters = Array.from(name);
  let text = textOf(name);
  while (!fits(text) && letters.pop()) text = textOf(`${letters.join('')}…`);
  return text;
}

/**
 * The names, with the round between them. `round` is null for the match's last frame, where the
 * winner's name becomes the headline. `measure` gives a text's width in pixels.
 */
export function gifHeading(
  { settings, players, result }: Replay,
  round: number | null,
  measure: (text: string) => number,
): BySide<string> & { middle: string } {
  const names = shownNames(players);
  const winner = round === null ? result.winner : null;
  const headline = (name: string): string =>
    replayText(
      headlineOf(
        result,
        bySide(() => name),
      ),
    );
  const fits = (text: string): boolean => measure(text) <= (winner ? WIDE : NARROW);
  const textOf = (side: Side): string =>
    fitted(names[side], side === winner ? headline : String, fits);
  const sides = bySide(textOf);
  if (round === null)
    return { ...sides, middle: winner ? '' : replayText(headlineOf(result, names)) };
  return {
    ...sides,
    middle: settings.rounds > 1 ? `Round ${Math.max(1, round)}/${settings.rounds}` : 'P2life',
  };
}
