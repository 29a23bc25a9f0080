import { expect, test } from 'vitest';
import { Transition } from '../../client/board/transition.ts';
import { makeBoard } from '../../shared/life/board.ts';

/** How many of 30 boards, a tenth of a second apart, are drawn. */
function drawnOf30(running, calm) {
  const scene = () => ({ board: makeBoard({ width: 8, height: 8 }), easeMs: 100, running });
  const transition = new Transition(scene());
  return new Set(
    Array.from({ length: 30 }, (_, step) => transition.towards(scene(), step * 100, calm).scene),
  ).size;
}

test('reduced motion changes a running board under twice a second, but shows every edit and step', () => {
  expect([drawnOf30(true, false), drawnOf30(true, true), drawnOf30(false, true)]).toEqual([
    30, 5, 30,
  ]);
});

test('a clock that goes back ends the easing, and never gives a size below nothing', () => {
  const scene = () => ({ board: makeBoard({ width: 8, height: 8 }), easeMs: 100 });
  const [transition, next] = [new Transition(scene()), scene()];
  const progress = [1000, 1050, 0].map((now) => transition.towards(next, now, false).progress);
  expect(progress).toEqual([0, 0.5, 1]);
});
