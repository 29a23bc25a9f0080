import * as z from 'zod/mini';
import { type BySide, type Cell, SIDES } from '../life/board.ts';
import { check, parseJson, wholeNumber } from '../text/check.ts';
import { Refusal } from '../text/refusal.ts';
import { placementFault, makeTurn } from './placement.ts';
import { clonePosition, emptyPosition, type Position, scoreOf } from './position.ts';
import type { Result } from './result.ts';
import { Playback } from './round.ts';
import { checkLength, lastGeneration } from './settings.ts';
import { makeStartRows, parseStart, startRowsSchema } from './start.ts';
import { perSide, storedResult, storedSettings } from './stored.ts';

/** Version 2 adds `start`. A match without one is written as version 1, which every release reads. */
const REPLAY_VERSION = 2;

/**
 * The longest replay text that is read. It is several times the largest that the settings allow.
 */
export const LARGEST_REPLAY = 2 ** 20;

export const LONGEST_REPLAY_NAME = 200;

/** This is slower than `storedCells`, but its error tells whoever edited a file which coordinate is wrong. */
const cellsInFile: z.ZodMiniType<readonly Cell[]> = z.array(z.tuple([z.int(), z.int()]));

const version1 = z.object({
  format: z.literal('p2life-replay'),
  version: z.literal(1),
  settings: storedSettings,
  players: perSide(z.string().check(z.maxLength(LONGEST_REPLAY_NAME))),
  rounds: z.array(
    z.object({
      placements: perSide(cellsInFile),
      seed: wholeNumber(0, 2 ** 32 - 1),
    }),
  ),
  result: storedResult,
});

const version2 = z.extend(version1, { version: z.literal(2), start: z.optional(startRowsSchema) });

/** A finished match: all that is needed to compute every one of its boards. */
export type Replay = Omit<z.infer<typeof version2>, 'version'> & { version: 1 | 2 };

/**
 * Keeps only the settings of format 1, because released programs refuse a setting that they do not
 * know.
 */
export function makeReplay(
  content: Pick<Replay, 'settings' | 'players' | 'rounds' | 'result'>,
  start: Position | null = null,
): Replay {
  const settings = z.parse(storedSettings, content.settings);
  const replay = { format: 'p2life-replay', version: 1, ...content, settings } as const;
  return start ? { ...replay, version: 2, start: makeStartRows(start) } : replay;
}

export function parseReplay(text: string): Replay {
  if (text.length > LARGEST_REPLAY) throw new Refusal('invalid', { key: 'replay-too-large' });
  const json = parseJson(text);
  const header = z.safeParse(
    z.object({ format: z.literal('p2life-replay'), version: z.int() }),
    json,
  ).data;
  if (!header) throw new Refusal('invalid', { key: 'not-a-replay' });
  if (header.version > REPLAY_VERSION) {
    throw new Refusal('newer-format', { key: 'replay-newer', format: header.version });
  }
  const replay = check<Replay>(header.version === 2 ? version2 : version1, json, 'The replay');
  checkLength(replay.settings);
  return replay;
}

export function startOf({ settings, start }: Replay): Position {
  return start ? parseStart(start, settings) : emptyPosition(settings);
}

/**
 * Every position of a match, with any start and each reveal, checking the placements as it goes and the
 * result at the end. A position is valid only until the next is asked for.
 */
export function* positionsOf(replay: Replay): Generator<Position, void> {
  const { settings, rounds, result } = replay;
  if (rounds.length > settings.rounds) throw new Refusal('invalid', { key: 'replay-extra-rounds' });
  const playback = new Playback(settings).load(startOf(replay), 0);
  if (replay.start) yield playback;
  for (const { placements, seed } of rounds) {
    for (const side of SIDES) {
      const fault = placementFault(makeTurn(settings, playback, side), placements[side]);
      if (fault)
        throw new Refusal('invalid', {
          key: 'replay-illegal-move',
          round: playback.round + 1,
          side,
          fault,
        });
    }
    yield playback.reveal(playback, placements, seed);
    yield* playback.restOfRound();
  }
  checkResult(result, scoreOf(settings, playback), playback.result);
}

/** The position before the first round, and then at the end of each. It checks as `positionsOf` does. */
export function roundBoundaries(replay: Replay): Position[] {
  const boundaries = [startOf(replay)];
  for (const position of positionsOf(replay)) {
    const { round, generation } = position;
    if (round > 0 && generation === lastGeneration(replay.settings, round))
      boundaries.push(clonePosition(position));
  }
  return boundaries;
}

/** `played` is null for a match that was not played out. */
function checkResult(stored: Result, score: BySide<number>, played: Result | null): void {
  const sameScore = SIDES.every((side) => score[side] === stored.score[side]);
  const isSameEnding = played
    ? stored.reason === 'score' && stored.winner === played.winner
    : stored.reason !== 'score' && (stored.winner === null) === (stored.reason === 'aborted');
  if (sameScore && isSameEnding) return;
  throw new Refusal('invalid', {
    key: 'replay-wrong-result',
    winner: stored.winner,
    reason: stored.reason,
    stored: stored.score,
    played: score,
  });
}
