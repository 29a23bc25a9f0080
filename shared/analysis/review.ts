import { Evaluator } from '../bots/evaluator.ts';
import { chooseDraft } from '../bots/search.ts';
import { type BySide, bySide, type Cell } from '../life/board.ts';
import { seededRandom } from '../life/random.ts';
import { makeTurn, type Turn } from '../match/placement.ts';
import { leadOf, type Position } from '../match/position.ts';
import { type Replay, roundBoundaries } from '../match/replay.ts';
import { lastGeneration, type Settings } from '../match/settings.ts';
import type { Reply } from './forecast.ts';
import { type Judgement, judge } from './judge.ts';
import { gainsAgainst, likelyReplies, mean } from './replies.ts';
import { sampleCount } from './sample-count.ts';

/** A default Campaign, of so many generations, gets so many likely replies for each move. */
const REPLIES = { most: 24, usualGenerations: 180 };

export interface RoundReview extends BySide<Judgement> {
  /** Blue's lead after the round, and how much the round added to it. */
  readonly lead: number;
  readonly swing: number;
  /** How many squares each side's move gains beyond a likely one. */
  readonly skill: BySide<number>;
  /** How far blue's lead is above what the two moves were likely to give. */
  readonly luck: number;
}

/** The replies that a turn's moves are judged against. Another `sample` gives other replies. */
function repliesTo(turn: Turn, sample = 0): Reply[] {
  const { most, usualGenerations } = REPLIES;
  const count = sampleCount(most, usualGenerations, turn.position, lastGeneration(turn.settings));
  return likelyReplies(turn, count, seededRandom(1000 * sample + turn.round));
}

function reviewRound(
  settings: Settings,
  [before, after]: readonly Position[],
  placements: BySide<readonly Cell[]>,
  sample: number,
): RoundReview {
  const turns = bySide((side) => makeTurn(settings, before, side));
  const replies = bySide((side) => repliesTo(turns[side], sample));
  const judgements = bySide((side) =>
    judge(turns[side], placements[side], replies[side], seededRandom(-sample)),
  );

  // The likely replies to one side are the likely moves of the other.
  const evaluator = new Evaluator(turns.blue, 0);
  const [blues, oranges] = [replies.orange, replies.blue];
  const meanLead = (blue: readonly Pick<Reply, 'cells'>[], orange: typeof blue): number =>
    mean(
      oranges.map(({ seed }, index) =>
        evaluator.lead(
          [blue[index % blue.length].cells],
          [orange[index % orange.length].cells],
          settings.generations,
          seed,
        ),
      ),
    );
  const likely = meanLead(blues, oranges);
  const skill = {
    blue: meanLead([{ cells: placements.blue }], oranges) - likely,
    orange: likely - meanLead(blues, [{ cells: placements.orange }]),
  };
  const lead = leadOf(settings, after, 'blue');
  return {
    ...judgements,
    lead,
    swing: lead - leadOf(settings, before, 'blue'),
    skill,
    // Adding 0 turns a rounded -0 into 0.
    luck: Math.round(lead - (likely + skill.blue - skill.orange)) + 0,
  };
}

/**
 * Reviews a match a round at a time. The same `sample` always gives the same review. It throws if
 * the replay has an illegal move or a wrong result.
 */
export function* reviewOf(replay: Replay, sample = 0): Generator<RoundReview, void> {
  const boundaries = roundBoundaries(replay);
  for (const [at, { placements }] of replay.rounds.entries())
    yield reviewRound(replay.settings, boundaries.slice(at), placements, sample);
}

export interface ComputerMove {
  readonly cells: readonly Cell[];
  /** The squares of lead that it gains over a pass, against the review's replies. */
  readonly gain: number;
}

/** Level 7's move, which is strong, but is scattered cells that no person would find. */
export function computerMove(turn: Turn): ComputerMove {
  const cells = chooseDraft('level7', turn, seededRandom(turn.round));
  return { cells, gain: mean(gainsAgainst(turn, repliesTo(turn))(cells)) };
}
