import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Timeline } from '../../client/match/timeline.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Stand-ins for positions, of which a timeline reads only the round. */
const inRounds = (...rounds) => rounds.map((round) => ({ round }));

function indexAfter(timeline, ms) {
  vi.advanceTimersByTime(ms);
  return timeline.index.value;
}

test('it plays at its speed, holds each reveal, and stops at the end', () => {
  const onEnd = vi.fn();
  const timeline = new Timeline(inRounds(1, 1, 2, 2), { speed: 10, revealMs: 500, onEnd });
  timeline.play();
  expect([499, 1, 100, 499].map((ms) => indexAfter(timeline, ms))).toEqual([0, 1, 2, 2]);
  expect(onEnd).not.toHaveBeenCalled();
  expect(indexAfter(timeline, 10_000)).toBe(3);
  expect(onEnd).toHaveBeenCalledOnce();
  expect(timeline.playing.value).toBe(false);
});

test('playing twice does not double the speed, and playing at the end starts again', () => {
  const timeline = new Timeline(inRounds(1, 1, 1, 1), { speed: 10 });
  timeline.play();
  timeline.play();
  expect(indexAfter(timeline, 100)).toBe(1);
  timeline.seek(Infinity);
  timeline.toggle();
  expect([0, 100].map((ms) => indexAfter(timeline, ms))).toEqual([0, 1]);
});

test('a step pauses, and stays within the positions', () => {
  const timeline = new Timeline(inRounds(1, 1, 1), { speed: 10 });
  timeline.play();
  const indexes = [-1, 1, 5].map((by) => (timeline.step(by), indexAfter(timeline, 1000)));
  expect(indexes).toEqual([0, 1, 2]);
});

test('it computes only one position ahead, and none once it is closed', () => {
  function* endless() {
    for (;;) yield { round: 1 };
  }
  const timeline = new Timeline(endless(), { speed: 10 });
  timeline.play();
  expect(indexAfter(timeline, 300)).toBe(3);
  timeline.close();
  expect(vi.getTimerCount()).toBe(0);
  expect(timeline.positions).toHaveLength(5);
});
