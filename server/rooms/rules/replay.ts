import { makeReplay, type Replay } from '../../../shared/match/replay.ts';
import { parseFrame } from '../../../shared/protocol/frames.ts';
import { roundFrames } from '../../../shared/protocol/round-stream.ts';
import { givenNamesOf } from '../../../shared/protocol/views.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import type { Room, Round } from './record.ts';
import { phaseOf } from './timeline.ts';

/** A replay holds the seeds, which are secret until the match is over. */
export function replayOf(room: Room, now: number): Replay {
  const { settings, result, start } = room;
  if (!result || phaseOf(room, now) !== 'finished')
    throw new Refusal('not-now', { key: 'no-replay-yet' });
  const rounds = room.rounds.map(({ placements, seed }) => ({ placements, seed }));
  const players = givenNamesOf(room);
  return makeReplay({ settings, players, rounds, result }, start && parseFrame(start.snapshot));
}

type LastRound = { readonly round: Round; readonly opening: string };

function lastRoundOf({ rounds, latest }: Room): LastRound {
  const round = rounds.at(-1);
  if (round && latest) return { round, opening: latest.opening };
  throw new Refusal('not-now', { key: 'no-round-ended' });
}

/** The last round's frames may be fetched only once they have all been broadcast. */
export function requireEndedRound(room: Room, now: number): LastRound {
  if (phaseOf(room, now) === 'running') throw new Refusal('not-now', { key: 'no-round-ended' });
  return lastRoundOf(room);
}

export function lastRoundFrames(room: Room): Generator<void, string[]> {
  const { round, opening } = lastRoundOf(room);
  return roundFrames(room.settings, opening, round.seed);
}
