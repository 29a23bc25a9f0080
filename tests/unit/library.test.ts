import { expect, test } from 'vitest';
import { layOut, resized } from '../../shared/formats/layout.ts';
import { parsePattern } from '../../shared/formats/read.ts';
import { cellsOf, countBits } from '../../shared/life/board.ts';
import { Engine } from '../../shared/life/engine.ts';
import { LIFE } from '../../shared/life/rule.ts';
import { liveBox } from '../../shared/life/runs.ts';
import { LIBRARY } from '../../shared/patterns/library.ts';
import { atOrigin, sameCells, without } from '../../shared/patterns/shape.ts';

/** Those of one colour. The tests of Identify check the rest. */
const ofKind = (...kinds) =>
  LIBRARY.filter(({ kind, rle }) => kinds.includes(kind) && !rle.includes('P2life'));

/** What `look` sees at each generation, on a board too large for anything to reach the edge. */
function history({ rle }, generations, look) {
  const side = 80 + Math.ceil(generations * 0.6);
  const size = { width: side, height: side };
  const engine = new Engine({ ...size, rule: LIFE, edges: 'dead' }).load(
    layOut(resized(parsePattern(rle), size)),
  );
  const seen = [look(engine)];
  while (engine.generation < generations) {
    engine.step();
    seen.push(look(engine));
  }
  const { x, y, width, height } = liveBox(engine.board);
  if (width > 0) expect(Math.min(x, y, side - x - width, side - y - height)).toBeGreaterThan(2);
  return seen;
}

const cells = ({ board }) => cellsOf(board, 'blue');

test.each(ofKind('still life', 'oscillator'))(
  '$name first comes back after $generations',
  (entry) => {
    const [start, ...later] = history(entry, entry.generations, cells);
    expect(later.findIndex((now) => sameCells(now, start)) + 1).toBe(entry.generations);
  },
);

test.each(ofKind('spaceship'))('$name first comes back, elsewhere, after $generations', (entry) => {
  const [start, ...later] = history(entry, entry.generations, cells);
  expect(later.findIndex((now) => sameCells(atOrigin(now), atOrigin(start))) + 1).toBe(
    entry.generations,
  );
  expect(later.at(-1)).not.toEqual(start);
});

test.each(ofKind('gun'))(
  '$name is whole again, with one more glider, every $generations',
  (entry) => {
    const period = entry.generations;
    const boards = history(entry, 4 * period, cells);
    expect(boards.slice(1).findIndex((now) => without(boards[0], now).length === 0) + 1).toBe(
      period,
    );
    expect(
      [3, 4].map((turn) => boards[turn * period].length - boards[(turn - 1) * period].length),
    ).toEqual([5, 5]);
  },
);

test.each(ofKind('methuselah'))(
  '$name has only ash and gliders from generation $generations on',
  (entry) => {
    const lifespan = entry.generations;
    const changes = ({ board, previous }) =>
      board.blue.reduce((sum, word, at) => sum + countBits(word ^ previous.blue[at]), 0);
    const seen = history(
      entry,
      lifespan + 60,
      (engine) => engine.generation >= lifespan - 1 && [engine.census.blue, changes(engine)],
    );
    // Ash and gliders repeat their population, and the births and deaths to come, every four generations.
    const mark = (generation) => `${seen[generation][0]} ${seen[generation + 1][1]}`;
    const steady = Array.from(
      { length: 50 },
      (_, step) => mark(lifespan - 1 + step) === mark(lifespan + 3 + step),
    );
    expect(steady).toEqual([false, ...Array(49).fill(true)]);
  },
);
