// The questions of "Which is better?".
import {
  type Features,
  featuresOf,
  isPromising,
  prefers,
  type Rule,
  RULES,
} from '../analysis/features.ts';
import type { Reply } from '../analysis/forecast.ts';
import { gainsAgainst, likelyReplies } from '../analysis/replies.ts';
import { sampleStampMoves } from '../analysis/stamp-moves.ts';
import { type Wake, wakeOf } from '../analysis/wake.ts';
import { chooseDraft } from '../bots/search.ts';
import { bySide, type Cell } from '../life/board.ts';
import { pick, type Random, randomBelow, randomSeed } from '../life/random.ts';
import { makeTurn, type Turn } from '../match/placement.ts';
import { emptyPosition } from '../match/position.ts';
import { positionAfter } from '../match/round.ts';
import { parseSettings } from '../match/settings.ts';
import { STAMPS } from '../patterns/stamps.ts';

const SAMPLED_MOVES = 240;
const REPLIES = 24;
/** The better move must win by this many squares against every reply. */
const CLEAR_MARGIN = 20;
/** At most this many pairs of moves are played out in one position. */
const MOST_PAIRS = 12;
/** The better move has at most this many of its side's cells under its wake, so that it looks good too. */
const FEW_CELLS = 8;

interface Candidate {
  readonly cells: readonly Cell[];
  readonly wake: Wake;
  readonly features: Features;
}

interface Move extends Candidate {
  /** The squares of lead that it gains over a pass, against the question's reply. */
  readonly gain: number;
}

export interface Question {
  /** It is always blue's turn. */
  readonly turn: Turn;
  /** Two moves that look alike, but for what the rule is about. */
  readonly moves: readonly Move[];
  /** The index of the move that the rule prefers. */
  readonly better: number;
  readonly rule: Rule;
  /** A typical reply, against which to show both moves. */
  readonly reply: Reply;
}

export function makeQuestion(random: Random): Question {
  for (;;) {
    const turn = campaignTurn(random);
    const candidates = sampleStampMoves(turn, STAMPS, SAMPLED_MOVES, random)
      .map(({ cells }) => {
        const wake = wakeOf(turn, cells);
        return { cells, wake, features: featuresOf(turn, cells, wake.land) };
      })
      .filter(({ features }) => isPromising(features));
    let replies: Reply[] | undefined;
    // The rules are tried from a random start, or the one that fits most often would crowd out the rest.
    const first = RULES.indexOf(pick(random, RULES));
    for (const rule of [...RULES.slice(first), ...RULES.slice(0, first)]) {
      const pairs = pairsFor(rule, candidates);
      if (pairs.length === 0) continue;
      replies ??= likelyReplies(turn, REPLIES, random);
      const found = clearPair(turn, pairs, replies);
      if (!found) continue;
      const better = randomBelow(random, 2);
      const moves = better === 0 ? [found.good, found.bad] : [found.bad, found.good];
      return { turn, moves, better, rule, reply: found.reply };
    }
  }
}

/** Blue's turn in one of rounds 2 to 5 of a Campaign between two bots. */
function campaignTurn(random: Random): Turn {
  const settings = parseSettings({ mode: 'campaign' });
  let position = emptyPosition(settings);
  for (const rounds = 1 + randomBelow(random, 4); position.round < rounds;) {
    const drafts = bySide((side) =>
      chooseDraft('medium', makeTurn(settings, position, side), random),
    );
    position = positionAfter(settings, position, drafts, randomSeed(random));
  }
  return makeTurn(settings, position, 'blue');
}

/** Pairs of a move that the rule prefers, and one that it does not. The most promising come first. */
function pairsFor(rule: Rule, candidates: readonly Candidate[]): Candidate[][] {
  return candidates
    .filter(({ features }) => features.crowding === 0 && features.ownCells <= FEW_CELLS)
    .sort((a, b) => b.features.newLand - a.features.newLand)
    .flatMap((good) => {
      const bad = candidates.find(({ features }) => prefers(rule, good.features, features));
      return bad ? [[good, bad]] : [];
    })
    .slice(0, MOST_PAIRS);
}

/** The first pair whose preferred move beats a pass, and clearly beats the other move, against every reply. */
function clearPair(
  turn: Turn,
  pairs: readonly Candidate[][],
  replies: readonly Reply[],
): { good: Move; bad: Move; reply: Reply } | null {
  const gainsOf = gainsAgainst(turn, replies);
  for (const [good, bad] of pairs) {
    const [goodGains, badGains] = [gainsOf(good.cells), gainsOf(bad.cells)];
    const margins = goodGains.map((gain, index) => gain - badGains[index]);
    if (Math.min(...margins) < CLEAR_MARGIN || Math.min(...goodGains) <= 0) continue;
    const typical = margins.indexOf([...margins].sort((a, b) => a - b)[margins.length >> 1]);
    return {
      good: { ...good, gain: goodGains[typical] },
      bad: { ...bad, gain: badGains[typical] },
      reply: replies[typical],
    };
  }
  return null;
}
