// Writes openings.json: hard against hard, in matches that are still lively at their last generation.
import { writeFileSync } from 'node:fs';
import { chooseDraft } from '../../shared/bots/search.ts';
import { bySide, sameBoard } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { parseSettings } from '../../shared/match/settings.ts';

const SEED = 1;
const settings = parseSettings({});
const start = emptyPosition(settings);
const random = seededRandom(SEED);
const openings = [];
while (openings.length < 10) {
  const placements = bySide((side) => chooseDraft('hard', makeTurn(settings, start, side), random));
  const [earlier, last] = [194, 200].map(
    (generations) => positionAfter({ ...settings, generations }, start, placements, SEED).board,
  );
  if (!sameBoard(earlier, last))
    openings.push(bySide((side) => placements[side].map((cell) => cell.join()).join(' ')));
}
writeFileSync(
  'tests/bench/openings.json',
  `${JSON.stringify({ seed: SEED, openings }, null, 2)}\n`,
);
