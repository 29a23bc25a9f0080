import { type BySide, bySide, type Cell, otherSide, SIDES } from '../../shared/life/board.ts';
import { randomSeed, seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import {
  clonePosition,
  emptyPosition,
  isUntouched,
  type Position,
  scoreOf,
} from '../../shared/match/position.ts';
import { LONGEST_REPLAY_NAME, makeReplay, type Replay } from '../../shared/match/replay.ts';
import type { Result } from '../../shared/match/result.ts';
import { Playback } from '../../shared/match/round.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { messageOf } from '../../shared/text/refusal.ts';
import type { BotRunner, SeatedBot } from './runner.ts';

export interface BotMatch {
  readonly replay: Replay;
  /** The errors by which a bot forfeited the match, if any. */
  readonly faults: readonly string[];
}

/** Plays a whole match between two bots, with no server. All randomness comes from the seed. */
export async function playBotMatch(
  runner: BotRunner,
  settings: Settings,
  players: BySide<string>,
  seed: number,
  start: Position | null,
): Promise<BotMatch> {
  const bots = bySide((side) => runner.seat(players[side]));
  return playRounds(bots, settings, players, seed, start).finally(() =>
    SIDES.forEach((side) => bots[side].leave()),
  );
}

async function playRounds(
  bots: BySide<SeatedBot>,
  settings: Settings,
  players: BySide<string>,
  seed: number,
  start: Position | null,
): Promise<BotMatch> {
  const random = seededRandom(seed);
  const rounds: Replay['rounds'] = [];
  const faults: Partial<BySide<string>> = {};
  const end = (result: Result): BotMatch => ({
    replay: makeReplay(
      {
        settings,
        players: bySide((side) => players[side].slice(-LONGEST_REPLAY_NAME)),
        rounds,
        result,
      },
      start,
    ),
    faults: Object.values(faults),
  });

  const playback = new Playback(settings).load(start ?? emptyPosition(settings), 0);
  while (!playback.result) {
    const position = clonePosition(playback);
    const placements = bySide((): Cell[] => []);
    for (const side of SIDES) {
      const turn = makeTurn(settings, position, side);
      try {
        placements[side] = await bots[side].move(turn, randomSeed(random));
        if (isUntouched(position) && placements[side].length === 0)
          throw new Error('placed no cell');
      } catch (error) {
        faults[side] = `${players[side]}, as ${side} in round ${turn.round}, ${messageOf(error)}`;
      }
    }
    const [loser, alsoLoser] = SIDES.filter((side) => faults[side]);
    const score = scoreOf(settings, position);
    if (alsoLoser) return end({ winner: null, reason: 'aborted', score });
    if (loser) return end({ winner: otherSide(loser), reason: 'forfeit', score });
    const round = { placements, seed: randomSeed(random) };
    rounds.push(round);
    playback.reveal(position, placements, round.seed).finishRound();
  }
  return end(playback.result);
}
