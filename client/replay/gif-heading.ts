// What a GIF says above the board.
import { type BySide, bySide } from '../../shared/life/board.ts';
import type { Replay } from '../../shared/match/replay.ts';
import { headlineOf } from '../../shared/match/result-messages.ts';
import { shownNames } from '../../shared/players/shown-names.ts';
import { t } from '../../shared/text/translate.ts';
import { replayText } from './sentences.ts';

/** How many pixels a side's text may take. A text in the middle takes half its width from each. */
const SIDE_WIDTH = 248;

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

function roundText(round: number, rounds: number): string {
  return rounds > 1 ? t('Round {round}/{rounds}', { round: Math.max(1, round), rounds }) : 'P2life';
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
    replayText(headlineOf(result, { blue: name, orange: name }));
  const ending = winner ? '' : replayText(headlineOf(result, names));
  const middle = round === null ? ending : roundText(round, settings.rounds);
  const fits = (text: string): boolean => measure(text) <= SIDE_WIDTH - measure(middle) / 2;
  const sides = bySide((side) => fitted(names[side], side === winner ? headline : String, fits));
  return { ...sides, middle };
}
