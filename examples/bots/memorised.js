import { flipped, isLegal, shifted, STAMPS } from 'p2life';

const cellsOf = (name) => STAMPS.find((stamp) => stamp.name === name).cells;
const forward = flipped(cellsOf('R-pentomino'));

/** As blue, on the default board: a wall of six R-pentominoes pointing forward, and a thunderbird. */
const OPENING = [
  ...[2, 7, 12, 17, 22, 27].flatMap((y) => shifted(forward, 20, y)),
  ...shifted(cellsOf('Thunderbird'), 8, 13),
];

/** @type {import('p2life').Bot} */
export default function memorised(view) {
  const { side, round, settings } = view;
  if (round > 1) return [];
  const cells = side === 'blue' ? OPENING : OPENING.map(([x, y]) => [settings.width - 1 - x, y]);
  // In a match with a start, some of those squares may be taken, or the budget smaller.
  return cells.filter((cell) => isLegal(view, cell)).slice(0, view.budget);
}
