// Each puzzle's tip as a rule about moves, so that what it promises can be measured.
import { unopposed } from '../../shared/analysis/forecast.ts';
import { wakeOf } from '../../shared/analysis/wake.ts';
import { cellsOf, sideAt } from '../../shared/life/board.ts';
import { placementFault } from '../../shared/match/placement.ts';
import {
  atOrigin,
  boxOf,
  cellsInPicture,
  centredOn,
  centreOf,
  orientations,
  without,
} from '../../shared/patterns/shape.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';

const shapes = (...pictures) => pictures.map((picture) => cellsInPicture(picture, 'O'));
const ONE = shapes('O');
const TWO = shapes('OO', 'O. .O');
const TWO_APART = [1, 2, 3, 4, 5].flatMap((x) =>
  [0, 1, 2, 3].map((y) => [
    [0, 0],
    [x, y],
  ]),
);
const THREE = shapes('OOO', 'OO O.');
const FOUR = shapes('OOO .O.', 'OOOO', 'OO OO', 'OOO O..', 'OO. .OO');
const R = shapes('.OO OO. .O.');
const [T] = FOUR;
const [PI] = shapes('OOO ..O OOO');
const ANY_STAMP = STAMPS.map(({ cells }) => cells);

const nameOf = (cells) => atOrigin(cells).map(String).sort().join(' ');
const isShape = (cells, shape) => orientations(shape).map(nameOf).includes(nameOf(cells));
const distance = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
const near = (cells, others, within = 1) =>
  cells.some((cell) => others.some((other) => distance(cell, other) <= within));
const live = ({ position }, side) => cellsOf(position.board, side);
const wake = (turn, cells) => cellsOf(wakeOf(turn, cells).land, 'blue');
const isRowIn = (cells, top, bottom) =>
  boxOf(cells).height === 1 && cells[0][1] >= top && cells[0][1] <= bottom;
const isAcross = ([a, b]) => distance(a, b) === 5;
const isDiagonalTo = (a, b) => Math.abs(a[0] - b[0]) === Math.abs(a[1] - b[1]);
const isLevelWith = (cells, top, bottom) => cells.every(([, y]) => y >= top && y <= bottom);

/** The squares that a side would cross if blue passed. */
const pathOf = (turn, side) => cellsOf(unopposed(turn, []).finishRound().territory, side);

/** How many squares of a move's wake are this side's land now, or with null nobody's. */
export const wakeOver = (turn, cells, side) =>
  wake(turn, cells).filter((cell) => sideAt(turn.position.territory, ...cell) === side).length;

const inTheWay = (turn, cells) =>
  wake(turn, cells).filter((cell) => sideAt(turn.position.board, ...cell) === 'orange').length;

/** For each id: the shapes that a player might try, and whether a move of one follows the tip. */
export const TIPS = {
  'five-cells': [R, (cells, turn) => wake(turn, cells).every(([x, y]) => x > 0 && y > 0 && y < 15)],
  'seven-cells': [ANY_STAMP, (cells) => nameOf(cells) === nameOf(PI) && isLevelWith(cells, 5, 10)],
  'four-cells': [FOUR, (cells) => isShape(cells, T)],
  'fresh-ground': [
    R,
    (cells, turn) => without(wake(turn, cells), pathOf(turn, 'blue')).length >= 55,
  ],
  outpost: [R, (cells) => cells.every(([x]) => x > 14)],
  'three-cells': [THREE, (cells, turn) => near(cells, live(turn, 'blue'), 2)],
  'wake-a-beehive': [ONE, ([[x, y]]) => [9, 10].includes(x) && [6, 10].includes(y)],
  'wake-a-loaf': [ONE, (cells) => near(cells, [[13, 9]])],
  'wake-a-blinker': [ONE, ([[x, y]]) => x === 10 && Math.abs(y - 8) <= 2],
  'which-one': [
    ONE,
    (cells, turn) =>
      near(
        cells,
        live(turn, 'blue').filter(([x, y]) => x > 12 && y > 7),
      ),
  ],
  'wake-a-block': [
    TWO_APART,
    (cells, turn) =>
      isAcross(cells) &&
      cells.every(
        (cell) => near([cell], live(turn, 'blue'), 2) && !isDiagonalTo(cell, [10.5, 7.5]),
      ),
  ],
  chain: [
    ONE,
    (cells, turn) =>
      cells[0][1] > 8 &&
      near(
        cells,
        live(turn, 'blue').filter(([x]) => x < 9),
      ),
  ],
  'break-a-blinker': [ONE, (cells) => near(cells, [[7, 7]])],
  'break-a-toad': [ONE, (cells, turn) => near(cells, live(turn, 'orange'))],
  'break-a-beehive': [
    TWO,
    (cells, turn) =>
      live(turn, 'orange').some((enemy) => cells.every((cell) => near([cell], [enemy]))),
  ],
  'break-a-block': [
    FOUR,
    (cells, turn) =>
      isShape(cells, T) && cells.filter((cell) => near([cell], live(turn, 'orange'))).length === 1,
  ],
  'break-two': [FOUR, (cells) => isShape(cells, T) && near([centreOf(cells)], [[6, 7]])],
  'out-of-reach': [
    R,
    (cells, turn) => wakeOver(turn, cells, 'orange') === live(turn, 'orange').length,
  ],
  'glider-coming': [THREE, (cells, turn) => near(cells, pathOf(turn, 'orange'), 0)],
  'glider-at-hand': [THREE, (cells) => near(cells, [[6, 6]], 0)],
  'ship-coming': [THREE, (cells) => isRowIn(cells, 7, 9)],
  'heavy-ship': [THREE, (cells) => isRowIn(cells, 5, 9)],
  'ship-at-hand': [
    THREE,
    (cells) => isLevelWith(cells, 6, 10) && cells.filter(([x]) => x === 10).length > 1,
  ],
  'two-gliders': [THREE, (cells) => near(cells, [[8, 7]], 0)],
  smother: [
    ONE,
    (cells, turn) => live(turn, 'orange').filter((enemy) => near(cells, [enemy])).length >= 3,
  ],
  'meet-the-surge': [R, (cells) => isLevelWith(cells, 5, 10) && cells.every(([x]) => x >= 7)],
  'hold-the-line': [THREE, (cells) => near(cells, [[9, 9]]) && isLevelWith(cells, 8, 11)],
  'one-cell-front': [
    ONE,
    (cells, turn) => isShape([...cells, ...live(turn, 'blue').filter(([x]) => x < 5)], T),
  ],
  'two-fronts': [THREE, (cells) => near(cells, [[11, 7]])],
  'turn-the-tide': [
    ANY_STAMP,
    (cells, turn) => wakeOver(turn, cells, 'orange') - 3 * inTheWay(turn, cells) >= 10,
  ],
};

/** Every legal move of a tip's shapes, split by whether it follows the tip. */
export function movesByTip({ id, turn }) {
  const [tried, follows] = TIPS[id];
  const forms = new Map(tried.flatMap(orientations).map((form) => [nameOf(form), form]));
  const moves = { following: [], others: [] };
  for (const form of forms.values()) {
    for (let y = 0; y < turn.settings.height; y++) {
      for (let x = 0; x < turn.settings.width; x++) {
        const cells = centredOn(form, [x, y]);
        if (!placementFault(turn, cells))
          moves[follows(cells, turn) ? 'following' : 'others'].push(cells);
      }
    }
  }
  return moves;
}
