import { encode } from 'fast-png';
import { type Box, type BySide, sideAt, SIDES } from '../../shared/life/board.ts';
import type { Position } from '../../shared/match/position.ts';
import type { Result } from '../../shared/match/result.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { cellsInPicture } from '../../shared/patterns/shape.ts';

/** The shape that chats show whole, in pixels; and the room for the board, between the scores. */
const [WIDTH, HEIGHT] = [800, 420];
const BOARD = { width: 576, height: 388 };

/** The page's dark theme. */
const PALETTE = [
  [11, 14, 21],
  [19, 24, 37],
  [63, 140, 255],
  [255, 160, 48],
  [28, 47, 81],
  [66, 51, 39],
];
const EMPTY = 1;
const LIVE: BySide<number> = { blue: 2, orange: 3 };
const OWNED: BySide<number> = { blue: 4, orange: 5 };

/** A server has no fonts to count on, so the scores are written in cells. */
const DIGITS = [
  'OOO O.O O.O O.O OOO',
  '.O. OO. .O. .O. OOO',
  'OOO ..O OOO O.. OOO',
  'OOO ..O OOO ..O OOO',
  'O.O O.O OOO ..O ..O',
  'OOO O.. OOO ..O OOO',
  'OOO O.. OOO O.O OOO',
  'OOO ..O ..O ..O ..O',
  'OOO O.O OOO O.O OOO',
  'OOO O.O OOO ..O OOO',
].map((picture) => cellsInPicture(picture, 'O'));
const CROWN = cellsInPicture('O..O..O OO.O.OO OOOOOOO OOOOOOO', 'O');

/** A PNG of a match's last board, between the scores. The winner's has a crown. */
export function previewPicture(
  settings: Settings,
  { board, territory }: Position,
  { winner, score }: Result,
): Uint8Array {
  const data = new Uint8Array(WIDTH * HEIGHT);
  const fill = ({ x, y, width, height }: Box, colour: number): void => {
    for (let row = y; row < y + height; row++)
      data.fill(colour, row * WIDTH + x, row * WIDTH + x + width);
  };
  const square = (x: number, y: number, side: number, colour: number): void =>
    fill({ x, y, width: side, height: side }, colour);

  const scale = Math.floor(Math.min(BOARD.width / board.width, BOARD.height / board.height));
  const [left, top] = [(WIDTH - scale * board.width) >> 1, (HEIGHT - scale * board.height) >> 1];
  const inset = scale >= 6 ? 1 : 0;
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const owner = settings.scoring === 'territory' && sideAt(territory, x, y);
      const live = sideAt(board, x, y);
      square(left + x * scale, top + y * scale, scale, owner ? OWNED[owner] : EMPTY);
      if (live)
        square(left + x * scale + inset, top + y * scale + inset, scale - 2 * inset, LIVE[live]);
    }
  }

  const margin = (WIDTH - BOARD.width) / 2;
  for (const side of SIDES) {
    const middle = side === 'blue' ? margin / 2 : WIDTH - margin / 2;
    const digits = [...String(score[side])].flatMap((digit, at) =>
      DIGITS[Number(digit)].map(([x, y]) => [x + 4 * at, y]),
    );
    const columns = String(score[side]).length * 4 - 1;
    const dot = Math.min(8, Math.floor((margin - 12) / columns));
    for (const [x, y] of digits)
      square(middle - ((columns * dot) >> 1) + x * dot, HEIGHT / 2 - 20 + y * dot, dot, LIVE[side]);
    for (const [x, y] of winner === side ? CROWN : [])
      square(middle - 28 + x * 8, HEIGHT / 2 - 76 + y * 8, 8, LIVE[side]);
  }
  const image = { width: WIDTH, height: HEIGHT, data, channels: 1, palette: PALETTE };
  // Frames wait while this runs, so it compresses as fast as it can.
  return encode(image, { zlib: { level: 1 } });
}
