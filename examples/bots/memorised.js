import { flipped, shifted, STAMPS } from 'p2life';

const cellsOf = (name) => STAMPS.find((stamp) => stamp.name === name).cells;
const forward = flipped(cellsOf('R-pentomino'));

/** As blue, on the default board: a wall of six R-pentominoes pointing forward, and a thunderbird. */
const OPENING = [
  ...[2, 7, 12, 17, 22, 27].flatMap((y) => shifted(forward, 20, y)),
  ...shifted(cellsOf('Thunderbird'), 8, 13),
];

/** @type {import('p2life').Bot} */
export default function memorised({ side, round, settings }) {
  if (round > 1) return [];
  return side === 'blue' ? OPENING : OPENING.map(([x, y]) => [settings.width - 1 - x, y]);
}
