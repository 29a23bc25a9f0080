import { type Board, makeBoard, type Size } from '../life/board.ts';
import type { Random } from '../life/random.ts';
import type { Rule } from '../life/rule.ts';

/**
 * A random board. Each square is live with probability `density`; under P2life, either side is
 * equally likely.
 */
export function makeSoup(size: Size, density: number, rule: Rule, random: Random): Board {
  const board = makeBoard(size);
  const orangeShare = rule.kind === 'p2life' ? density / 2 : 0;
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      const draw = random();
      if (draw < density)
        (draw < orangeShare ? board.orange : board.blue)[y * board.stride + (x >>> 5)] |=
          1 << (x & 31);
    }
  }
  return board;
}
