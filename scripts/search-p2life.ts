// Searches for what only two colours can do. docs/p2life-objects.md tells of the method and its results.
import { makeRle } from '../shared/formats/rle.ts';
import { parsePattern } from '../shared/formats/read.ts';
import { cellsIn, type Colony, colonyOf, moveBetween, Stepper } from '../shared/identify/colony.ts';
import { identify, type Identification } from '../shared/identify/identify.ts';
import { apgcodeOf, objectsOf } from '../shared/identify/objects.ts';
import { describeIdentification } from '../shared/identify/sentences.ts';
import { type Board, bySide, type Cell, cellsOf, makeBoard, SIDES } from '../shared/life/board.ts';
import { Engine } from '../shared/life/engine.ts';
import { seededRandom } from '../shared/life/random.ts';
import { P2LIFE } from '../shared/life/rule.ts';
import { liveBox, movedOnto } from '../shared/life/runs.ts';
import { cellsInPicture, shifted } from '../shared/patterns/shape.ts';
import { makeSoup } from '../shared/patterns/soup.ts';
import { planeOfBoard } from '../shared/plane/boards.ts';

const SOUPS = Number(process.argv[2] ?? 100_000);
const TORUS = { width: 64, height: 64 };
const PATCH = { width: 8, height: 8 };
const GENERATIONS = 400;

const stepper = new Stepper(P2LIFE);

function resultOf<T>(steps: Generator<unknown, T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function after(start: Colony, generations: number): Colony {
  let colony = start;
  for (let step = 0; step < generations; step++) colony = stepper.step(colony);
  return colony;
}

function rleOf(whole: Board): string {
  const box = liveBox(whole);
  const board = movedOnto(box, whole, [-box.x, -box.y]);
  return makeRle({ comments: [], rule: P2LIFE, board, grid: null }).split('\n').slice(1).join('');
}

/** Whether it is more than two objects of Life side by side, and more than one such object painted in two colours. */
function needsBoth(colony: Colony, period: number): boolean {
  const { blue, orange } = cellsIn(colony);
  const repeats = (cells: Cell[]): boolean => {
    const alone = colonyOf({ blue: cells });
    return moveBetween(alone, after(alone, period)) !== null;
  };
  return !repeats([...blue, ...orange]) && !(repeats(blue) && repeats(orange));
}

/** The clusters of a board's cells that have both colours. Cells within two squares of each other are one cluster. */
function mixedClusters(board: Board): Colony[] {
  const left = SIDES.flatMap((side) => cellsOf(board, side).map((cell) => ({ cell, side })));
  const clusters = [];
  while (left.length > 0) {
    const cluster = left.splice(0, 1);
    for (const {
      cell: [x, y],
    } of cluster) {
      for (let at = left.length - 1; at >= 0; at--) {
        const [otherX, otherY] = left[at].cell;
        if (Math.abs(otherX - x) <= 2 && Math.abs(otherY - y) <= 2)
          cluster.push(...left.splice(at, 1));
      }
    }
    const cells = bySide((side) =>
      cluster.flatMap((each) => (each.side === side ? [each.cell] : [])),
    );
    if (cells.blue.length * cells.orange.length > 0) clusters.push(colonyOf(cells));
  }
  return clusters;
}

const LAST = TORUS.width - 1;

/** A mirror, a half turn and a quarter turn. Symmetry makes rare objects far commoner. */
const SYMMETRIES: readonly ((cell: Cell) => Cell)[] = [
  ([x, y]) => [LAST - x, y],
  ([x, y]) => [LAST - x, LAST - y],
  ([x, y]) => [LAST - y, x],
];

/** A random patch, with its images under one symmetry. Each image is in the opposite colours to the last. */
function symmetricSoup(seed: number): Board {
  const image = SYMMETRIES[seed % SYMMETRIES.length];
  const patch = makeSoup(PATCH, 0.6, P2LIFE, seededRandom(seed));
  const corner = TORUS.width / 2 - PATCH.width;
  const cells = bySide((side) => shifted(cellsOf(patch, side), corner, corner));
  for (let copy = { ...cells }, count = 1; count < 4; count++) {
    copy = { blue: copy.orange.map(image), orange: copy.blue.map(image) };
    for (const side of SIDES) cells[side] = [...cells[side], ...copy[side]];
  }
  return makeBoard(TORUS, cells);
}

function searchSoups(): void {
  const counts = new Map<string, number>();
  const engine = new Engine({ ...TORUS, edges: 'wrap', rule: P2LIFE });
  for (let seed = 0; seed < SOUPS; seed++) {
    engine.load(symmetricSoup(seed), 0, seed);
    while (engine.generation < GENERATIONS) engine.step();
    for (const cluster of mixedClusters(engine.board)) {
      for (const object of resultOf(objectsOf(cluster, 0, 16, stepper)) ?? []) {
        const code = needsBoth(object.phases[0], object.phases.length) && apgcodeOf(object);
        if (code) counts.set(code, (counts.get(code) ?? 0) + 1);
      }
    }
  }
  console.log(`${counts.size} objects that need both colours, in ${SOUPS} soups:`);
  for (const [code, count] of [...counts].sort(([, a], [, b]) => b - a))
    console.log(count, code, rleOf(parsePattern(code).board));
}

/** Every way in which a blue glider going south-east can meet an orange one, head-on or from the side. */
function* collisions(): Generator<Board> {
  const glider = cellsInPicture('.o. ..o ooo', 'o');
  for (const down of [1, -1]) {
    const facing = glider.map(([x, y]): Cell => [-x, y * down]);
    for (let phase = 0; phase < 4; phase++) {
      const { orange } = cellsIn(after(colonyOf({ orange: facing }), phase));
      for (let across = 0; across < 2; across++) {
        for (let lane = -10; lane <= 10; lane++) {
          const [x, y] = [32 + across, (down === 1 ? 20 : 32) + lane];
          yield makeBoard(TORUS, { blue: shifted(glider, 20, 20), orange: shifted(orange, x, y) });
        }
      }
    }
  }
}

function hasWinner(found: Identification): boolean {
  const sides = new Set(found.kind === 'settles' ? found.census.map(({ side }) => side) : []);
  return sides.size === 1 && !sides.has('both') && !found.usedCoin;
}

function searchCollisions(): void {
  const boards = [...collisions()];
  const won = boards.flatMap((board) => {
    const found = resultOf(
      identify({ cells: bySide((side) => planeOfBoard(board, side)), rule: P2LIFE }),
    );
    return hasWinner(found) ? `${rleOf(board)} ${describeIdentification(found)}` : [];
  });
  console.log(`${won.length} of ${boards.length} meetings of two gliders are won with no coin:`);
  for (const line of won) console.log(line);
}

searchSoups();
searchCollisions();
