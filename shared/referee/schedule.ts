// Who plays whom in a tournament, on which side, and with what seed.
import type { BySide } from '../life/board.ts';
import { mix } from '../life/random.ts';

export interface Pairing<Bot> {
  readonly a: Bot;
  readonly b: Bot;
  /** Pairings with the same number get the same seeds. */
  readonly seedSet: number;
}

export interface ScheduledGame<Bot> {
  /** It counts from 1, over the whole tournament. */
  readonly number: number;
  /** The index of its pairing. */
  readonly pair: number;
  /** Whether the pairing's second bot plays blue. */
  readonly isSwapped: boolean;
  readonly players: BySide<Bot>;
  readonly seed: number;
}

/**
 * With no opponents, the bots all play one another. Otherwise each plays the opponents alone, and
 * all of them get the same seeds, so that their marks can be compared.
 */
export function pairingsOf<Bot>(bots: readonly Bot[], opponents: readonly Bot[]): Pairing<Bot>[] {
  if (opponents.length > 0)
    return bots.flatMap((a) => opponents.map((b, seedSet) => ({ a, b, seedSet })));
  return bots
    .flatMap((a, index) => bots.slice(index + 1).map((b) => ({ a, b })))
    .map((pair, seedSet) => ({ ...pair, seedSet }));
}

/** Each pairing's games in turn, with the sides alternating. */
export function* scheduleOf<Bot>(
  pairings: readonly Pairing<Bot>[],
  games: number,
  seed: number,
): Generator<ScheduledGame<Bot>, void> {
  for (const [pair, { a, b, seedSet }] of pairings.entries()) {
    for (let game = 1; game <= games; game++) {
      const isSwapped = game % 2 === 0;
      yield {
        number: pair * games + game,
        pair,
        isSwapped,
        players: isSwapped ? { blue: b, orange: a } : { blue: a, orange: b },
        seed: mix(seed) + seedSet * games + game,
      };
    }
  }
}
