// One game between two bots, with no server. The page and `p2life tournament` both play it here.
import * as z from 'zod/mini';
import { type BySide, bySide, type Cell, otherSide, type Side, SIDES } from '../life/board.ts';
import { mix, randomSeed, seededRandom } from '../life/random.ts';
import { makeTurn, placementFault, type Turn } from '../match/placement.ts';
import { clonePosition, emptyPosition, isUntouched, scoreOf } from '../match/position.ts';
import { LONGEST_REPLAY_NAME, makeReplay, type Replay } from '../match/replay.ts';
import type { Result } from '../match/result.ts';
import { Playback } from '../match/round.ts';
import { RANGES, type Settings } from '../match/settings.ts';
import { shuffledStart } from '../match/shuffle.ts';
import { cellsSchema } from '../protocol/commands.ts';
import { plainText } from '../text/words.ts';
import { BotFault, causeOf, explainFault, type Fault } from './faults.ts';

/** How long a bot may think about a move, unless `--timeout` says otherwise. */
export const MOVE_SECONDS = 10;

/** The most that a bot may print in one move. */
export const MOST_LOG_CHARACTERS = 2 ** 20;

const LONGEST_DETAIL = 1000;

/** A bot that is playing one game. */
export interface SeatedBot {
  /** Resolves with whatever the bot answered, or rejects with a BotFault. */
  move(turn: Turn, seed: number): Promise<unknown>;
  /** Tells it that the game is over. */
  leave(): void;
}

export interface GamePlan {
  readonly settings: Settings;
  readonly players: BySide<string>;
  /** All of the game's chance comes from this. */
  readonly seed: number;
  readonly isShuffled: boolean;
}

export interface GameFault {
  readonly side: Side;
  readonly round: number;
  readonly fault: Fault;
  readonly line?: number;
}

export interface PlayedGame {
  readonly replay: Replay;
  readonly faults: readonly GameFault[];
}

/** Throws a BotFault unless a bot's answer is a list of cells. */
function cellsIn(answer: unknown): Cell[] {
  if (answer === undefined || answer === null) throw new BotFault({ key: 'no-return' });
  if (!Array.isArray(answer)) throw new BotFault({ key: 'not-a-list' });
  const parsed = z.safeParse(cellsSchema, answer);
  if (parsed.success) return parsed.data;
  // The path leads to what is wrong: the whole list, a cell, or one of a cell's coordinates.
  const [{ path }] = parsed.error.issues;
  if (path.length === 0) throw new BotFault({ key: 'list-too-long', max: RANGES.cells[1] });
  throw new BotFault({
    key: path.length === 1 ? 'not-a-pair' : 'not-whole',
    entry: path.join('.'),
  });
}

/** Asks a bot for its move, and rejects with a BotFault unless the move is legal. */
export async function legalMove(bot: SeatedBot, turn: Turn, seed: number): Promise<Cell[]> {
  const cells = cellsIn(await bot.move(turn, seed));
  const reason = placementFault(turn, cells);
  if (reason) throw new BotFault({ key: 'illegal', reason });
  return cells.map(([x, y]) => [x, y]);
}

export function faultOf({ faults }: PlayedGame, side: Side): GameFault | undefined {
  return faults.find((each) => each.side === side);
}

export function describeFault({ side, round, fault }: GameFault, players: BySide<string>): string {
  return `${players[side]}, as ${side} in round ${round}, ${explainFault(fault)}`;
}

export async function playGame(plan: GamePlan, bots: BySide<SeatedBot>): Promise<PlayedGame> {
  try {
    return await playRounds(plan, bots);
  } finally {
    for (const side of SIDES) bots[side].leave();
  }
}

async function playRounds(plan: GamePlan, bots: BySide<SeatedBot>): Promise<PlayedGame> {
  const { settings, seed, isShuffled } = plan;
  const start = isShuffled ? shuffledStart(settings, seededRandom(mix(seed))) : null;
  const players = bySide((side) => plan.players[side].slice(-LONGEST_REPLAY_NAME));
  const random = seededRandom(seed);
  const rounds: Replay['rounds'] = [];
  const faults: GameFault[] = [];
  const end = (result: Result): PlayedGame => ({
    replay: makeReplay({ settings, players, rounds, result }, start),
    faults,
  });

  const playback = new Playback(settings).load(start ?? emptyPosition(settings), 0);
  while (!playback.result) {
    const position = clonePosition(playback);
    const placements = bySide((): Cell[] => []);
    for (const side of SIDES) {
      const turn = makeTurn(settings, position, side);
      try {
        placements[side] = await legalMove(bots[side], turn, randomSeed(random));
        if (isUntouched(position) && placements[side].length === 0)
          throw new BotFault({ key: 'no-cell' });
      } catch (error) {
        if (!(error instanceof BotFault)) throw error;
        faults.push({ side, round: turn.round, fault: error.fault, line: error.line });
      }
    }
    if (faults.length > 0) return end(resultByFaults(faults, scoreOf(settings, position), players));
    const round = { placements, seed: randomSeed(random) };
    rounds.push(round);
    playback.reveal(position, placements, round.seed).finishRound();
  }
  return end(playback.result);
}

function resultByFaults(
  faults: readonly GameFault[],
  score: BySide<number>,
  players: BySide<string>,
): Result {
  const [{ side, fault }] = faults;
  const detail = faults
    .map((each) => plainText(describeFault(each, players)).slice(0, LONGEST_DETAIL))
    .join('\n');
  const why = { score, cause: causeOf(fault), detail };
  return faults.length > 1
    ? { winner: null, reason: 'aborted', ...why }
    : { winner: otherSide(side), reason: 'forfeit', ...why };
}
