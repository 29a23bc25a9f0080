import type { Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { homeZone } from '../../shared/match/settings.ts';
import { patternName } from '../../shared/patterns/sentences.ts';
import { boxOf, centredOn, flipped, orientations, shifted } from '../../shared/patterns/shape.ts';
import { type Stamp, STAMPS } from '../../shared/patterns/stamps.ts';
import { t, tIn } from '../../shared/text/translate.ts';

/**
 * Recognises the known stamps in a draft, and returns each with its cells on the board. A stamp's
 * cells stay together and in order in a draft, so this works after an undo or a reload, and on a
 * hint.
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

/** Whether a stamp is within the budget, and fits the home zone either upright or rotated. */
function isUsable({ settings, side, budget }: Turn, { cells }: Stamp): boolean {
  const zone = homeZone(settings, side);
  const { width, height } = boxOf(cells);
  const fits = (across: number, down: number): boolean =>
    across <= zone.width && down <= zone.height;
  return cells.length <= budget && (fits(width, height) || fits(height, width));
}

/** These stamps grow to the left as they are written. The others grow to the right, or evenly. */
// eslint-disable-next-line p2life/no-bare-english -- These names are ids.
const LEFTWARD = new Set(['R-pentomino', 'Acorn']);

/** The stamps on offer, best for a newcomer first. Each is mirrored if need be, to face the enemy. */
export function stampsFor(turn: Turn): Stamp[] {
  return STAMPS.filter((stamp) => isUsable(turn, stamp)).map((stamp) =>
    LEFTWARD.has(stamp.name) === (turn.side === 'blue')
      ? { ...stamp, cells: flipped(stamp.cells) }
      : stamp,
  );
}

/** The offsets of up to two squares each way, nearest first. */
const NUDGES = [0, -1, 1, -2, 2]
  .flatMap((dx, _, all) => all.map((dy): Cell => [dx, dy]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

/** The places to try for a stamp that is rotated where it stands: on `centre`, and then close by. */
export function placesNear(cells: readonly Cell[], centre: Cell): Cell[][] {
  const centred = centredOn(cells, centre);
  return NUDGES.map((by) => shifted(centred, ...by));
}

const STAMP_HINTS: Partial<Record<string, string>> = {
  'R-pentomino': t('Erupts and keeps spreading.'),
  Acorn: t('Starts slowly, then grows huge.'),
  Glider: t('Travels diagonally.'),
  Spaceship: t('Flies straight and fast.'),
  'B-heptomino': t('Surges forward, leaving debris.'),
  Pi: t('Blooms on both flanks.'),
  Thunderbird: t('Opens out symmetrically.'),
  Rabbits: t('Multiplies for a very long time.'),
  'Heavy ship': t('Paints a wide lane.'),
  Block: t('Stays put and stops gliders.'),
};

/** A stamp's name in the reader's language. A pasted pattern may have none. */
export function stampName(name: string): string {
  return name === '' ? t('Your pattern') : patternName(name);
}

/** What a stamp is good for, in the reader's language. Only a pasted pattern has an empty `hint`. */
export function stampHint({ name, hint }: Stamp): string {
  return hint === '' ? tIn('a pattern', 'Pasted.') : (STAMP_HINTS[name] ?? hint);
}
