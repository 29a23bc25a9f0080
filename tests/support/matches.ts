import { chooseDraft } from '../../shared/bots/search.ts';
import { bySide } from '../../shared/life/board.ts';
import { randomBelow, seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition, scoreOf } from '../../shared/match/position.ts';
import { makeReplay } from '../../shared/match/replay.ts';
import { resultByScore } from '../../shared/match/result.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { shuffledStart } from '../../shared/match/shuffle.ts';

/** The replay of a match between two levels. `choices` may have a `start`, and `alter` may change a round's placements. */
export function botMatch(levels, seed, choices = { mode: 'campaign' }, alter?) {
  const { start: wanted, ...chosen } = choices;
  const settings = parseSettings(chosen);
  const random = seededRandom(seed);
  const rounds = [];
  const start = wanted === 'shuffled' ? shuffledStart(settings, random) : wanted;
  let position = start ?? emptyPosition(settings);
  while (position.round < settings.rounds) {
    const drafts = bySide((side) =>
      chooseDraft(levels[side], makeTurn(settings, position, side), random),
    );
    const round = {
      placements: alter?.(drafts, position.round + 1) ?? drafts,
      seed: randomBelow(random, 2 ** 32),
    };
    position = positionAfter(settings, position, round.placements, round.seed);
    rounds.push(round);
  }
  return makeReplay(
    {
      settings,
      players: levels,
      rounds,
      result: resultByScore(scoreOf(settings, position)),
    },
    start,
  );
}
