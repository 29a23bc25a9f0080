import { expect, test } from 'vitest';
import { roomText } from '../../client/room/sentences.ts';
import { roomTitle } from '../../client/room/status.ts';

test.each([
  [null, 'Ada against Bob'],
  ['blue', 'Waiting for Bob'],
])('the title of a waiting challenge names the challenged player (viewer: %s)', (you, title) => {
  const seats = { blue: { name: 'Ada', locked: false }, orange: null };
  const view = { phase: 'waiting', you, seats, challenge: { name: 'Bob', state: 'open' } };
  expect(roomText(roomTitle(view))).toBe(title);
});
