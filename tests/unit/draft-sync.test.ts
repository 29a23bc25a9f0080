import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DraftSync } from '../../shared/protocol/draft-sync.ts';
import { explain } from '../../shared/text/refusal-sentences.ts';
import { Refusal } from '../../shared/text/refusal.ts';

const viewWith = (cells, revision, round = 1) => ({
  phase: 'placing',
  you: 'blue',
  round,
  draft: { cells, revision, locked: false },
});
const draftOf = (...cells) => ({ cells, locked: false });

function setUp(mayWait?) {
  const sent = [];
  const refusals = [];
  const losses = [];
  const sync = new DraftSync(
    (command) => new Promise((resolve, reject) => sent.push({ command, resolve, reject })),
    {
      changed: () => {},
      refused: (error) => refusals.push(error),
      lost: (reason) => losses.push(explain(reason)),
    },
    mayWait,
  );
  sync.observe(viewWith([], 0));
  return { sync, sent, refusals, losses };
}

test('edits made while one is in flight go out together, on its revision', async () => {
  const { sync, sent } = setUp();
  for (const x of [1, 2, 3]) sync.submit(draftOf([x, 0]));
  sent[0].resolve({ revision: 1 });
  await setImmediate();
  expect(sent.map(({ command }) => [command.revision, command.cells])).toEqual([
    [0, [[1, 0]]],
    [1, [[3, 0]]],
  ]);
});

test('a view that trails a receipt does not undo the edit', async () => {
  const { sync, sent } = setUp();
  sync.submit(draftOf([1, 1]));
  sent[0].resolve({ revision: 1 });
  await setImmediate();
  sync.observe(viewWith([], 0));
  expect([sync.current.cells, sync.isSaved]).toEqual([[[1, 1]], true]);
});

test("a refused edit is reported, and gives way to the server's draft", async () => {
  const { sync, sent, refusals } = setUp();
  sync.submit(draftOf([1, 1]));
  sync.observe(viewWith([[9, 9]], 1));
  sent[0].reject('stale');
  await setImmediate();
  expect([sync.current.cells, refusals]).toEqual([[[9, 9]], ['stale']]);
});

test('an edit for one round never reaches the next', async () => {
  const { sync, sent } = setUp();
  sync.submit(draftOf([1, 1]));
  sync.submit(draftOf([2, 2]));
  sync.observe(viewWith([], 2, 2));
  sent[0].resolve({ revision: 1 });
  await setImmediate();
  expect([sent.map(({ command }) => command.round), sync.current.cells]).toEqual([[1, 1], []]);
});

test("a lock and an unlock each wait for the server's word", async () => {
  const { sync, sent } = setUp();
  const states = [];
  for (const [index, locked] of [true, false].entries()) {
    sync.submit({ cells: [[1, 1]], locked });
    states.push(sync.lock);
    sent[index].resolve({ revision: index + 1 });
    await setImmediate();
    states.push(sync.lock);
  }
  expect(states).toEqual(['locking', 'locked', 'unlocking', 'open']);
});

test('a lock whose receipt trails the reveal is not lost', async () => {
  const { sync, sent, losses } = setUp();
  sync.submit({ cells: [[1, 1]], locked: true });
  sync.observe({ phase: 'running', you: 'blue', round: 1 });
  sent[0].resolve({ revision: 2 });
  await setImmediate();
  expect([sent.length, losses]).toEqual([1, []]);
});

test('an edit that the end of the match overtook is lost', async () => {
  const { sync, sent, losses } = setUp();
  sync.submit(draftOf([1, 1]));
  sync.observe({ phase: 'finished', you: 'blue', round: 0, result: { reason: 'resignation' } });
  for (const index of [0, 1]) {
    sent[index].reject(new Error('The match is over.'));
    await setImmediate();
  }
  expect(losses).toEqual(['The match is over.']);
});

test('a lock that wins by forfeit is not lost, though its receipt is', async () => {
  const { sync, sent, losses, refusals } = setUp();
  sync.submit({ cells: [[1, 1]], locked: true });
  sync.observe({ phase: 'finished', you: 'blue', result: { reason: 'forfeit', winner: 'blue' } });
  sent[0].reject(new Error('The match is over.'));
  await setImmediate();
  expect([losses, refusals, sent.length]).toEqual([[], [], 1]);
});

test('an unlock that the reveal overtook is lost', () => {
  const { sync, losses } = setUp();
  sync.observe({ ...viewWith(), draft: { cells: [[1, 1]], revision: 1, locked: true } });
  sync.submit(draftOf([1, 1]));
  sync.observe({ phase: 'running', you: 'blue', round: 1 });
  expect(losses).toEqual(['Round 1 was revealed with the cells that you had locked in.']);
});

test.each([
  ['the draft is as it was', viewWith([], 4), 4],
  ['an earlier edit got through', viewWith([[1, 1]], 5), 5],
  ['another device has moved on', viewWith([[9, 9]], 7), 4],
  ['the round is over', viewWith([], 6, 2), 4],
])('an edit left from before a reload is sent again when %s', (_when, view, revision) => {
  const { sync, sent } = setUp();
  sync.observe(view);
  sync.resend({ content: draftOf([2, 2]), base: { side: 'blue', round: 1, revision: 4 } });
  expect(sent.map(({ command }) => command)).toMatchObject([
    { round: 1, revision, cells: [[2, 2]] },
  ]);
});

/** A sync that saves at the page's pace, on fake timers, with a first edit just saved. */
async function paced() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const parts = setUp(() => true);
  parts.sync.submit(draftOf([0, 0]));
  parts.sent[0].resolve({ revision: 1 });
  await setImmediate();
  return parts;
}

test('paced edits go out a second apart, and count as unsaved until then', async () => {
  const { sync, sent } = await paced();
  expect(sync.isSaved).toBe(true);
  for (const x of [1, 2]) sync.submit(draftOf([x, 0]));
  vi.advanceTimersByTime(999);
  expect([sent.length, sync.isSaved]).toEqual([1, false]);
  vi.advanceTimersByTime(1);
  expect(sent[1].command).toMatchObject({ revision: 1, cells: [[2, 0]] });
});

test('a lock and an unlock never wait', async () => {
  const { sync, sent } = await paced();
  for (const [at, locked] of [true, false].entries()) {
    sync.submit({ cells: [[1, 1]], locked });
    expect(sent[at + 1].command.locked).toBe(locked);
    sent[at + 1].resolve({ revision: at + 2 });
    await setImmediate();
  }
});

test('an edit that was still waiting when its round closed is reported as lost', async () => {
  const { sync, sent, losses } = await paced();
  sync.submit(draftOf([1, 1]));
  sync.observe({ phase: 'running', you: 'blue', round: 1 });
  sent[1].reject(new Refusal('not-now', { key: 'round-revealed', round: 1 }));
  await setImmediate();
  expect(losses).toEqual([explain({ key: 'round-revealed', round: 1 })]);
});
