import { chooseDraft, quickDraft } from '../../shared/bots/search.ts';
import { bySide } from '../../shared/life/board.ts';
import { randomSeed } from '../../shared/life/random.ts';
import { makeTurn, withPlacements } from '../../shared/match/placement.ts';
import { emptyPosition, type Position } from '../../shared/match/position.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { roundPositions } from '../match/timeline.ts';

export const EXHIBITION = parseSettings({ mode: 'campaign' });

/** This level takes only a few ms a move, so it can run on the page's thread. */
export const EXHIBITION_LEVEL = 'level3';

const REVEAL_STEPS = 6;
const RESULT_STEPS = 25;

/** A Campaign between two bots. Each reveal and the result are repeated, so that they stay a while. */
export function* exhibition(): Generator<Position, void> {
  let position = emptyPosition(EXHIBITION);
  while (position.round < EXHIBITION.rounds) {
    const drafts = bySide((side) =>
      chooseDraft(EXHIBITION_LEVEL, makeTurn(EXHIBITION, position, side), Math.random),
    );
    const reveal = withPlacements(position, drafts);
    for (let step = 1; step < REVEAL_STEPS; step++) yield reveal;
    for (position of roundPositions(EXHIBITION, reveal, randomSeed(Math.random))) yield position;
  }
  for (let step = 0; step < RESULT_STEPS; step++) yield position;
}

/** A still opening, for a browser without WebAssembly. */
export function plainOpening(): Position {
  const empty = emptyPosition(EXHIBITION);
  return withPlacements(
    empty,
    bySide((side) => quickDraft(makeTurn(EXHIBITION, empty, side), Math.random)),
  );
}
