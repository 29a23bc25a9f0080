import type { Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { homeZone } from '../../shared/match/settings.ts';
import { boxOf, flipped, orientations } from '../../shared/patterns/shape.ts';
import { type Stamp, STAMPS } from '../../shared/patterns/stamps.ts';

/**
 * The stamps in a draft, each with its cells where they stand. A stamp's cells stay together and in
 * order in a draft, so they are found again after an undo or a reload, and in a hint.
 */
export function stampsIn(draft: readonly Cell[], known: readonly Stamp[]): Stamp[] {
  const forms = known
    .flatMap((stamp) => orientations(stamp.cells).map((shape) => ({ stamp, shape })))
    .sort((a, b) => b.shape.length - a.shape.length);
  const found: Stamp[] = [];
  for (let at = 0; at < draft.length;) {
    const first = draft[at];
    const form = forms.find(({ shape }) =>
      shape.every(([x, y], index) => {
        const cell = draft.at(at + index);
        return cell?.[0] === first[0] + x - shape[0][0] && cell[1] === first[1] + y - shape[0][1];
      }),
    );
    const length = form?.shape.length ?? 1;
    if (form) found.push({ ...form.stamp, cells: draft.slice(at, at + length) });
    at += length;
  }
  return found;
}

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
