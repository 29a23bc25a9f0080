import * as z from 'zod/mini';
import { check, wholeNumber } from '../check.ts';
import { type BySide, SIDES } from '../life/board.ts';
import { cellsSchema } from '../protocol/commands.ts';
import { Refusal } from '../refusal.ts';
import { draftFault, makeTurn, withPlacements } from './placement.ts';
import { emptyPosition, type Position, scoreOf } from './position.ts';
import { type Result, resultByScore, resultSchema } from './result.ts';
import { Playback } from './round.ts';
import { lastGeneration, parseSettings, settingsSchema } from './settings.ts';

const REPLAY_VERSION = 1;

/** Several times the largest replay that the settings allow. */
export const LARGEST_REPLAY = 2 ** 20;

const name = z.string().check(z.maxLength(200));

const replaySchema = z.object({
  format: z.literal('p2life-replay'),
  version: z.literal(REPLAY_VERSION),
  settings: settingsSchema,
  players: z.object({ blue: name, orange: name }),
  rounds: z.array(
    z.object({
      placements: z.object({ blue: cellsSchema, orange: cellsSchema }),
      seed: wholeNumber(0, 2 ** 32 - 1),
    }),
  ),
  result: resultSchema,
});

/** A finished match: all that is needed to compute every one of its boards. */
export type Replay = z.infer<typeof replaySchema>;

export function makeReplay(content: Omit<Replay, 'format' | 'version'>): Replay {
  return { format: 'p2life-replay', version: REPLAY_VERSION, ...content };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return null;
  }
}

export function parseReplay(text: string): Replay {
  if (text.length > LARGEST_REPLAY)
    throw new Refusal('invalid', 'This is too large to be a replay, which is at most 1 MB.');
  const json = parseJson(text);
  const label = z.safeParse(
    z.object({ format: z.literal('p2life-replay'), version: z.int() }),
    json,
  ).data;
  if (!label) throw new Refusal('invalid', 'This is not a P2life replay, or it is cut short.');
  if (label.version > REPLAY_VERSION) {
    throw new Refusal(
      'newer-format',
      `This replay was made by a newer P2life (format ${label.version}).`,
    );
  }
  const replay = check(replaySchema, json, 'The replay');
  return { ...replay, settings: parseSettings(replay.settings) };
}

/**
 * Every position of a match, each reveal included, checking the placements as it goes and the
 * result at the end. A position is valid only until the next is asked for.
 */
export function* positionsOf({ settings, rounds, result }: Replay): Generator<Position, void> {
  if (rounds.length > settings.rounds)
    throw new Refusal('invalid', 'The replay has more rounds than its settings.');
  const playback = new Playback(settings).load(emptyPosition(settings), 0);
  for (const { placements, seed } of rounds) {
    for (const side of SIDES) {
      const fault = draftFault(makeTurn(settings, playback, side), placements[side]);
      if (fault)
        throw new Refusal(
          'invalid',
          `In round ${playback.round + 1}, ${side}'s placement is illegal: ${fault}`,
        );
    }
    yield playback.load(withPlacements(playback, placements), seed);
    while (playback.generation < lastGeneration(settings, playback.round)) {
      playback.step();
      yield playback;
    }
  }
  checkResult(result, scoreOf(settings, playback), rounds.length === settings.rounds);
}

function checkResult(stored: Result, score: BySide<number>, playedOut: boolean): void {
  const sameScore = SIDES.every((side) => score[side] === stored.score[side]);
  const rightWinner = playedOut
    ? stored.winner === resultByScore(score).winner
    : (stored.winner === null) === (stored.reason === 'aborted');
  if (sameScore && rightWinner && playedOut === (stored.reason === 'score')) return;
  throw new Refusal(
    'invalid',
    `The stored result (${stored.winner ?? 'nobody'} by ${stored.reason}, ${stored.score.blue} to ${stored.score.orange}) is not what the rounds give (${score.blue} to ${score.orange}).`,
  );
}
