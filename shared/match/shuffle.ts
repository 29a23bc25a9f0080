import { type Box, type Cell, makeBoard, type Size } from '../life/board.ts';
import { pick, type Random, randomBelow } from '../life/random.ts';
import { boxOf, cellsInPicture, orientations, shifted } from '../patterns/shape.ts';
import type { Position } from './position.ts';
import { homeZone } from './settings.ts';

/** The block, beehive, loaf, boat and tub; and the blinker and toad, which swing one square beyond their boxes. */
const OBJECTS = [
  ...['OO OO', '.OO. O..O .OO.', '.OO. O..O .O.O ..O.', 'OO. O.O .O.', '.O. O.O .O.'].map(
    (picture) => ({ picture, swing: 0 }),
  ),
  ...['OOO', '.OOO OOO.'].map((picture) => ({ picture, swing: 1 })),
];

/** This gives eight objects a side on the default board. */
const SQUARES_PER_OBJECT = 92;

/** Objects with this many empty squares between them leave each other alone. */
const GAP = 2;

/** A small zone may have no room for an object, so the tries are bounded. */
const TRIES_PER_OBJECT = 200;

function areApart(a: Box, b: Box): boolean {
  const isBefore = (first: Box, second: Box): boolean =>
    first.x + first.width + GAP <= second.x || first.y + first.height + GAP <= second.y;
  return isBefore(a, b) || isBefore(b, a);
}

/** Scatters small objects over blue's zone, and gives orange the same by a half turn of the board. */
export function shuffledStart(size: Size, random: Random): Position {
  const zone = homeZone(size, 'blue');
  const count = Math.ceil((zone.width * zone.height) / SQUARES_PER_OBJECT);
  const boxes: Box[] = [];
  const blue: Cell[] = [];
  for (let tries = count * TRIES_PER_OBJECT; tries > 0 && boxes.length < count; tries--) {
    const { picture, swing } = pick(random, OBJECTS);
    const shape = pick(random, orientations(cellsInPicture(picture, 'O')));
    const [width, height] = [boxOf(shape).width + 2 * swing, boxOf(shape).height + 2 * swing];
    // Nothing touches the board's edges, so the gap holds where they wrap too.
    const [columns, rows] = [zone.width - width, zone.height - 1 - height];
    if (columns < 1 || rows < 1) continue;
    const [x, y] = [1 + randomBelow(random, columns), 1 + randomBelow(random, rows)];
    if (!boxes.every((other) => areApart({ x, y, width, height }, other))) continue;
    boxes.push({ x, y, width, height });
    blue.push(...shifted(shape, x + swing, y + swing));
  }
  const orange = blue.map(([x, y]): Cell => [size.width - 1 - x, size.height - 1 - y]);
  const [board, territory] = [makeBoard(size, { blue, orange }), makeBoard(size, { blue, orange })];
  return { round: 0, generation: 0, board, territory };
}
