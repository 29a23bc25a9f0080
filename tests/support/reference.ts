// The rules, square by square, as plainly as they can be written. Boards are arrays of strings.
import { makeBoard, setSquare } from '../../shared/life/board.ts';
import { coinFavoursBlue, seededRandom } from '../../shared/life/random.ts';

function neighbours(rows, x, y, edges) {
  const [height, width] = [rows.length, rows[0].length];
  const found = { A: 0, B: 0, '.': 0 };
  for (const dy of [-1, 0, 1]) {
    for (const dx of [-1, 0, 1]) {
      if (dx === 0 && dy === 0) continue;
      const mark =
        edges === 'wrap'
          ? rows[(y + dy + height) % height][(x + dx + width) % width]
          : rows[y + dy]?.[x + dx];
      found[mark ?? '.']++;
    }
  }
  return found;
}

function mapSquares(rows, edges, fate) {
  return rows.map((row, y) =>
    [...row].map((mark, x) => fate(mark, neighbours(rows, x, y, edges), x, y)).join(''),
  );
}

export function lifeStep(rows, edges, birth = [3], survival = [2, 3]) {
  return mapSquares(rows, edges, (mark, { A }) =>
    (mark === 'A' ? survival : birth).includes(A) ? 'A' : '.',
  );
}

/** `generation` is the one being born. */
export function p2lifeStep(rows, edges, seed, generation) {
  return mapSquares(rows, edges, (mark, { A, B }, x, y) => {
    if (mark === '.') {
      if (A === 3 && B === 3) return coinFavoursBlue(seed, generation, x, y) ? 'A' : 'B';
      return A === 3 ? 'A' : B === 3 ? 'B' : '.';
    }
    const [own, enemy] = mark === 'A' ? [A, B] : [B, A];
    const d = own - enemy;
    return d === 2 || d === 3 || (d === 1 && own >= 2) ? mark : '.';
  });
}

export function rowsWith({ width, height }, { blue = [], orange = [] }) {
  const grid = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const [x, y] of blue) grid[y][x] = 'A';
  for (const [x, y] of orange) grid[y][x] = 'B';
  return grid.map((row) => row.join(''));
}

export function count(rows, mark) {
  return rows.join('').split(mark).length - 1;
}

/** Every board of a round, its last territory and its score. `before` is how the round before ended. */
export function referenceDuel(settings, placements, seed = 0, before = null) {
  const placed = rowsWith(settings, placements);
  const over = (rows) =>
    rows?.map((row, y) =>
      row.replace(/./g, (mark, x) => (placed[y][x] === '.' ? mark : placed[y][x])),
    ) ?? placed;
  const boards = [over(before?.boards.at(-1))];
  const start = before?.generation ?? 0;
  let territory = over(before?.territory);
  for (let generation = start + 1; generation <= start + settings.generations; generation++) {
    const rows = p2lifeStep(boards.at(-1), settings.edges ?? 'dead', seed, generation);
    territory = territory.map((row, y) =>
      [...row].map((mark, x) => (rows[y][x] === '.' ? mark : rows[y][x])).join(''),
    );
    boards.push(rows);
  }
  const scored = settings.scoring === 'population' ? boards.at(-1) : territory;
  return {
    boards,
    territory,
    scored,
    generation: start + settings.generations,
    score: { blue: count(scored, 'A'), orange: count(scored, 'B') },
  };
}

/** A draft's gain over passing, and rows with `+` where a square ends better for it and `-` where worse. */
export function referenceForecast(settings, side, cells, before = null) {
  const [passed, played] = [[], cells].map(
    (draft) => referenceDuel(settings, { [side]: draft }, 0, before).scored,
  );
  const worth = (mark) => (mark === '.' ? 0 : (mark === 'A') === (side === 'blue') ? 1 : -1);
  const changes = played.map((row, y) =>
    [...row].map((mark, x) => worth(mark) - worth(passed[y][x])),
  );
  return {
    gain: changes.flat().reduce((sum, change) => sum + change),
    signs: changes.map((row) => row.map((change) => '-.+'[Math.sign(change) + 1]).join('')),
  };
}

export function boardOf(rows) {
  const board = makeBoard({ width: rows[0].length, height: rows.length });
  rows.forEach((row, y) =>
    [...row].forEach(
      (mark, x) => mark !== '.' && setSquare(board, x, y, mark === 'B' ? 'orange' : 'blue'),
    ),
  );
  return board;
}

export function randomRows(width, height, seed, density, marks = 'AB') {
  const random = seededRandom(seed);
  const mark = () => (random() < density ? marks[Math.floor(random() * marks.length)] : '.');
  return Array.from({ length: height }, () => Array.from({ length: width }, mark).join(''));
}
