import { chooseDraft } from '../bots/search.ts';
import { bySide } from '../life/board.ts';
import { randomSeed, seededRandom } from '../life/random.ts';
import { makeTurn } from '../match/placement.ts';
import { leadOf, type Position } from '../match/position.ts';
import { Playback } from '../match/round.ts';
import { lastGeneration, type Settings } from '../match/settings.ts';
import { mean } from './replies.ts';
import { sampleCount } from './sample-count.ts';

const PLAYOUTS = 64;

/** A default Campaign has this many generations left after its first round. */
const USUAL_GENERATIONS = 150;

/**
 * The slope of the logistic curve that turns the mean lead, in standard deviations, into a chance.
 * It was fitted to 300 `medium` Campaigns.
 */
const STEEPNESS = 1.35;

/**
 * Estimates blue's chance of winning from a round's end, counting a draw as half. Two `medium` bots
 * play the rest of the match many times. The estimate uses their mean final lead, which is less
 * noisy than the share of wins.
 */
export function chanceOf(settings: Settings, position: Position): number {
  const leadAt = (end: Position): number => leadOf(settings, end, 'blue');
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
  const meanLead = mean(leads);
  const variance = leads.reduce((sum, lead) => sum + (lead - meanLead) ** 2, 0) / (count - 1);
  // Adding 1 avoids a division by zero when every playout ends with the same lead.
  const chance = 1 / (1 + Math.exp((-STEEPNESS * meanLead) / Math.sqrt(variance + 1)));
  return Math.round(chance * 1000) / 1000;
}
