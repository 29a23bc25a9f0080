import type { Cell } from '../../shared/life/board.ts';
import { orientations } from '../../shared/patterns/shape.ts';
import type { Stamp } from '../../shared/patterns/stamps.ts';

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
