import { chanceOf } from '../shared/analysis/chance.ts';
import { type Replay, roundBoundaries } from '../shared/match/replay.ts';

/** Blue's chance of winning after each round. */
export default function chancesIn(replay: Replay): number[] {
  return roundBoundaries(replay)
    .slice(1)
    .map((position) => chanceOf(replay.settings, position));
}
