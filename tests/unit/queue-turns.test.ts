import { expect, test } from 'vitest';
import { nextTurn } from '../../server/lobby/rules/turns.ts';

const SERVERS = ['a', 'b', 'c', 'd'];
const last = { server: 'c', since: 1000 };
const waits = (now, turn = last) =>
  SERVERS.map((server) => nextTurn(turn, SERVERS, server, now).wait);

test('a server keeps its turn for a while, and the others then come one step apart, in a circle', () => {
  expect(nextTurn(last, SERVERS, 'c', 1100)).toEqual({ wait: 0, turn: last });
  expect(waits(1100)).toEqual([180, 220, 0, 140]);
  expect(waits(1200)).toEqual([80, 120, 160, 40]);
  expect(nextTurn(last, SERVERS, 'd', 1240)).toEqual({
    wait: 0,
    turn: { server: 'd', since: 1240 },
  });
});

test('nobody waits when the queue has been quiet, alone, or for a clock that is ahead', () => {
  for (const now of [1360, 500]) expect(waits(now)).toEqual([0, 0, 0, 0]);
  expect(nextTurn(last, ['a'], 'a', 1001).wait).toBe(0);
  expect(Math.max(...waits(1000, { server: 'dead', since: 1000 }))).toBe(360);
});
