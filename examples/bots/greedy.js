import { draftFault, legalSquares, shifted, simulate, STAMPS } from 'p2life';

/** @type {import('p2life').Bot} */
export default function greedy(view) {
  const pick = (list) => list[Math.floor(view.random() * list.length)];
  const squares = legalSquares(view);
  let best = { cells: [], score: -1 };

  for (let attempt = 0; attempt < 30 && squares.length > 0; attempt++) {
    let cells = [];
    for (let tries = 0; tries < 40; tries++) {
      const more = [...cells, ...shifted(pick(STAMPS).cells, ...pick(squares))];
      if (!draftFault(view, more)) cells = more;
    }
    const score = simulate(view, cells).score[view.side];
    if (score > best.score) best = { cells, score };
  }
  return best.cells;
}
