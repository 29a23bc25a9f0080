import type { Turn } from '../../shared/match/placement.ts';
import { homeZone } from '../../shared/match/settings.ts';
import { boxOf, flipped } from '../../shared/patterns/shape.ts';
import { type Stamp, STAMPS } from '../../shared/patterns/stamps.ts';

/** Whether the budget pays for a stamp, and the home zone holds it one way or the other. */
function suits({ settings, side, budget }: Turn, { cells }: Stamp): boolean {
  const zone = homeZone(settings, side);
  const { width, height } = boxOf(cells);
  const fits = (across: number, down: number): boolean =>
    across <= zone.width && down <= zone.height;
  return cells.length <= budget && (fits(width, height) || fits(height, width));
}

/** The stamps on offer, best for a newcomer first. Those that travel head for the other side. */
export function stampsFor(turn: Turn): Stamp[] {
  return STAMPS.filter((stamp) => suits(turn, stamp)).map((stamp) =>
    turn.side === 'blue' ? stamp : { ...stamp, cells: flipped(stamp.cells) },
  );
}
