// A game in the page: the shared referee's, with what the bots printed.
import { botName, type Level } from '../../shared/bots/bot.ts';
import { bySide, type BySide, type Side, SIDES } from '../../shared/life/board.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { faultOf, type PlayedGame, playGame, type SeatedBot } from '../../shared/referee/match.ts';
import type { AnalysisThread } from '../match/analysis.ts';
import type { Sandbox } from './sandbox.ts';

/** The page plays the games of `p2life tournament --mode campaign`, whose seed is this by default. */
export const TOURNAMENT_SEED = 1;
const SETTINGS = parseSettings({ mode: 'campaign' });

/** A bot that has had to be stopped in so many games in a row forfeits the rest without being run. */
export const MOST_STOPS = 3;

/** Someone who can play, given a function that takes what they print. */
export interface Contender {
  readonly name: string;
  /** Set for a bot that forfeits without being run. */
  readonly isNotRun?: boolean;
  seat(onLog: (round: number, text: string) => void): SeatedBot;
}

export interface LoggedGame extends PlayedGame {
  readonly seed: number;
  /** What each side printed in each round, from the first. */
  readonly logs: BySide<readonly string[]>;
  /** The sides that forfeited without being run. */
  readonly notRun?: readonly Side[];
}

export function levelContender(level: Level, thread: AnalysisThread): Contender {
  const bot: SeatedBot = {
    move: (turn, seed) => thread.call((worker) => worker.findBotMove(level, turn, seed)),
    leave: () => undefined,
  };
  return { name: botName(level), seat: () => bot };
}

export function botContender(name: string, source: string, sandbox: Sandbox): Contender {
  return { name, seat: (onLog) => sandbox.seat(source, onLog) };
}

/** One side of an earlier game, who repeats its moves until `fromRound`, and only then thinks. */
export function resuming(
  contender: Contender,
  game: LoggedGame,
  side: Side,
  fromRound: number,
): Contender {
  return {
    name: contender.name,
    seat(onLog) {
      const bot = contender.seat(onLog);
      return {
        ...bot,
        async move(turn, seed) {
          if (turn.round >= fromRound) return bot.move(turn, seed);
          onLog(turn.round, game.logs[side][turn.round - 1]);
          return game.replay.rounds[turn.round - 1].placements[side];
        },
      };
    },
  };
}

export async function playLoggedGame(sides: BySide<Contender>, seed: number): Promise<LoggedGame> {
  const logs = bySide(() => Array<string>(SETTINGS.rounds).fill(''));
  const game = await playGame(
    { settings: SETTINGS, players: bySide((side) => sides[side].name), seed, isShuffled: false },
    bySide((side) => sides[side].seat((round, text) => (logs[side][round - 1] += text))),
  );
  return { ...game, seed, logs, notRun: SIDES.filter((side) => sides[side].isNotRun) };
}

/** Whether a side's worker had to be ended, which costs seconds each time. */
export function wasStopped(game: PlayedGame, side: Side): boolean {
  const key = faultOf(game, side)?.fault.key;
  return key === 'too-slow' || key === 'flooded' || key === 'out-of-memory';
}
