import { chooseDraft, quickDraft } from '../../shared/bots/search.ts';
import { bySide } from '../../shared/life/board.ts';
import { randomSeed } from '../../shared/life/random.ts';
import { makeTurn, withPlacements } from '../../shared/match/placement.ts';
import { clonePosition, emptyPosition, type Position } from '../../shared/match/position.ts';
import { Playback } from '../../shared/match/round.ts';
import { parseSettings } from '../../shared/match/settings.ts';

export const EXHIBITION = parseSettings({ mode: 'campaign' });

/** It thinks for a few ms, so the page need not hand it to a worker. */
export const EXHIBITION_LEVEL = 'level3';

const REVEAL_STEPS = 6;
const RESULT_STEPS = 25;

/** Campaigns between two bots, one after another, with a pause at each reveal and each result. */
export function* exhibition(): Generator<Position, never> {
  const playback = new Playback(EXHIBITION);
  for (;;) {
    let position = emptyPosition(EXHIBITION);
    while (position.round < EXHIBITION.rounds) {
      const drafts = bySide((side) =>
        chooseDraft(EXHIBITION_LEVEL, makeTurn(EXHIBITION, position, side), Math.random),
      );
      position = withPlacements(position, drafts);
      for (let step = 0; step < REVEAL_STEPS; step++) yield position;
      playback.load(position, randomSeed(Math.random));
      while (!playback.isRoundOver) {
        playback.step();
        yield (position = clonePosition(playback));
      }
    }
    for (let step = 0; step < RESULT_STEPS; step++) yield position;
  }
}

/** What can be shown with no engine. */
export function plainOpening(): Position {
  const empty = emptyPosition(EXHIBITION);
  return withPlacements(
    empty,
    bySide((side) => quickDraft(makeTurn(EXHIBITION, empty, side), Math.random)),
  );
}
