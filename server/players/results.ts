// What a finished match does to a player.
import { afterGames, type Game } from './rating.ts';
import type { PlayerRecord } from './record.ts';

/** Past this many points, every other one of the older half goes. */
const MOST_POINTS = 120;

export interface Outcome {
  readonly score: Game['score'];
  /** The opponent's level from 1 to 8, or 0 for a person. */
  readonly level: number;
}

export function withOutcome(player: PlayerRecord, { score, level }: Outcome): PlayerRecord {
  const column = score === 1 ? 'wins' : score === 0 ? 'losses' : 'draws';
  return {
    ...player,
    record: { ...player.record, [column]: player.record[column] + 1 },
    levelBeaten: Math.max(player.levelBeaten, score === 1 ? level : 0),
  };
}

export function withRatedGame(player: PlayerRecord, game: Game, now: number): PlayerRecord {
  const rating = afterGames(player.rating, [game], now);
  const all = player.ratings;
  const kept =
    all.length < MOST_POINTS ? all : all.filter((_, at) => at % 2 === 0 || at >= MOST_POINTS / 2);
  return { ...player, rating, ratings: [...kept, [now, Math.round(rating.value)]] };
}
