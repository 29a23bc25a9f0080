import { chooseDraft } from '../bots/search.ts';
import { bySide } from '../life/board.ts';
import { randomSeed, seededRandom } from '../life/random.ts';
import { makeTurn } from '../match/placement.ts';
import { type Position, scoreOf } from '../match/position.ts';
import { Playback } from '../match/round.ts';
import { lastGeneration, type Settings } from '../match/settings.ts';
import { sampleCount } from './sample-count.ts';

const PLAYOUTS = 96;

/** The most that a default Campaign has left to play, after its first round. */
const USUAL_GENERATIONS = 150;

/** Of the logistic curve on the mean lead over its spread. It was fitted to 300 `medium` Campaigns. */
const STEEPNESS = 1.35;

/**
 * Blue's chance of winning from a round's end, with a draw as half. The rest of the match is played
 * many times by `medium`. The mean of those leads says more than the share of them that are wins.
 */
export function chanceOf(settings: Settings, position: Position): number {
  const leadAt = (end: Position): number => {
    const { blue, orange } = scoreOf(settings, end);
    return blue - orange;
  };
  const remaining = lastGeneration(settings) - position.generation;
  if (remaining === 0) return (Math.sign(leadAt(position)) + 1) / 2;

  const random = seededRandom(position.round);
  const playback = new Playback(settings);
  const count = sampleCount(PLAYOUTS, USUAL_GENERATIONS, position, remaining);
  const leads = Array.from({ length: count }, () => {
    for (playback.load(position, 0); playback.round < settings.rounds;) {
      const placements = bySide((side) =>
        chooseDraft('medium', makeTurn(settings, playback, side), random),
      );
      playback.reveal(playback, placements, randomSeed(random)).finishRound();
    }
    return leadAt(playback);
  });
  const mean = leads.reduce((sum, lead) => sum + lead) / count;
  const variance = leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (count - 1);
  // The 1 keeps playouts that all agree from dividing by nothing.
  const chance = 1 / (1 + Math.exp((-STEEPNESS * mean) / Math.sqrt(variance + 1)));
  return Math.round(chance * 1000) / 1000;
}
