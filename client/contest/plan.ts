// Which games marking a contest takes, and what those that are played add up to.
import { LADDER, type Level, levelNumber } from '../../shared/bots/bot.ts';
import { type BySide, otherSide, type Side, SIDES } from '../../shared/life/board.ts';
import type { Language } from '../../shared/protocol/contests.ts';
import { faultOf } from '../../shared/referee/match.ts';
import { pairingsOf, scheduleOf } from '../../shared/referee/schedule.ts';
import { ranked, Standing } from '../../shared/referee/standings.ts';
import { faultText } from '../sandbox/fault-text.ts';
import { type LoggedGame, TOURNAMENT_SEED } from '../sandbox/games.ts';

/** The page holds every game in memory. */
export const MOST_GAMES = 10_000;

/** An entry, or a file that the host has added. A new version has a new id. */
export interface MarkedBot {
  readonly id: string;
  readonly name: string;
  readonly language: Language;
  /** A file's is here, and an entry's on the server. */
  readonly source?: string;
}

export interface Terms {
  /** The numbers of the levels that each bot plays. With none, the bots play one another. */
  readonly levels: readonly number[];
  /** For each pairing. */
  readonly games: number;
}

export type BotOrLevel = MarkedBot | Level;

export interface PlannedGame {
  /** Equal keys mean the same game, so a result holds until one of its bots is replaced. */
  readonly key: string;
  readonly players: BySide<BotOrLevel>;
  readonly seed: number;
  /** The pairing, whose first is always a bot. */
  readonly pair: readonly [MarkedBot, BotOrLevel];
}

export function isBot(player: BotOrLevel): player is MarkedBot {
  return typeof player !== 'string';
}

export function idOf(player: BotOrLevel): string {
  return isBot(player) ? player.id : player;
}

/** The name in the marks' CSV, which is in English. */
export function csvNameOf(player: BotOrLevel): string {
  // eslint-disable-next-line p2life/no-bare-english -- It goes into the CSV's header.
  return isBot(player) ? player.name : `Level ${levelNumber(player)} bot`;
}

export function levelsOf({ levels }: Terms): Level[] {
  return LADDER.filter((_, at) => levels.includes(at + 1));
}

export function countGames(bots: readonly MarkedBot[], { levels, games }: Terms): number {
  return games * bots.length * (levels.length || Math.max(0, bots.length - 1) / 2);
}

/** It is empty if there would be too many games. */
export function planOf(bots: readonly MarkedBot[], terms: Terms): PlannedGame[] {
  if (countGames(bots, terms) > MOST_GAMES) return [];
  const pairings = pairingsOf<BotOrLevel>(bots, levelsOf(terms));
  return [...scheduleOf(pairings, terms.games, TOURNAMENT_SEED)].flatMap(
    ({ pair, players, seed }) => {
      const { a, b } = pairings[pair];
      const key = `${idOf(players.blue)} ${idOf(players.orange)} ${seed}`;
      return isBot(a) ? [{ key, players, seed, pair: [a, b] }] : [];
    },
  );
}

export class Mark extends Standing {
  readonly games: { game: LoggedGame; side: Side; opponent: BotOrLevel }[] = [];

  constructor(readonly of: MarkedBot) {
    super(of.name);
  }
}

/** Each bot's results so far, the best first. */
export function marksOf(
  bots: readonly MarkedBot[],
  plan: readonly PlannedGame[],
  played: ReadonlyMap<string, LoggedGame>,
): Mark[] {
  const marks = new Map<BotOrLevel, Mark>(bots.map((bot) => [bot, new Mark(bot)]));
  for (const { key, players } of plan) {
    const game = played.get(key);
    if (!game) continue;
    for (const side of SIDES) {
      const [mark, opponent] = [marks.get(players[side]), players[otherSide(side)]];
      if (!mark) continue;
      const fault = faultOf(game, side);
      // This is in the reader's language, and so takes the place of the result's own detail.
      if (fault) mark.firstFault ||= faultText(game.replay.players[side], fault);
      mark.add(game.replay.result, side, csvNameOf(opponent));
      mark.games.push({ game, side, opponent });
    }
  }
  return ranked(marks.values());
}
