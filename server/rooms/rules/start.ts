import { seededRandom } from '../../../shared/life/random.ts';
import { isUntouched, type Position } from '../../../shared/match/position.ts';
import { shuffledStart } from '../../../shared/match/shuffle.ts';
import { makeSnapshot } from '../../../shared/protocol/frames.ts';
import type { Room } from './record.ts';

/** Gives a new room its start. A position with nothing on it counts as none. */
export function withStart(room: Room, wanted: 'shuffled' | Position | null, seed: number): Room {
  const isShuffled = wanted === 'shuffled';
  const position = isShuffled ? shuffledStart(room.settings, seededRandom(seed)) : wanted;
  if (!position || isUntouched(position)) return room;
  const kind = isShuffled ? 'shuffled' : 'position';
  return { ...room, start: { kind, snapshot: makeSnapshot(position) } };
}
