import { expect, test } from 'vitest';
import { arenaText } from '../../client/arena/sentences.ts';
import { resultDetails } from '../../client/arena/status.ts';
import { matchText } from '../../client/match/sentences.ts';
import { termsInBrief } from '../../client/match/status.ts';
import { roomText } from '../../client/room/sentences.ts';
import { claimObstacle, roomStatus, seatStatus } from '../../client/room/status.ts';
import { SoloError } from '../../client/solo/sentences.ts';
import { failureOf } from '../../client/solo/worker/errors.ts';
import { errorText } from '../../client/ui/text.ts';
import { parsePattern } from '../../shared/formats/read.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { resultStatus } from '../../shared/match/result-messages.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { refusalOf } from '../../shared/text/refusal.ts';

const settings = parseSettings({ mode: 'campaign' });
const position = emptyPosition(settings);
const seat = (name, more = {}) => ({ name, bot: null, locked: false, goneSince: null, ...more });

/** Blue's view of the first round, against `orange`. */
function viewAgainst(orange, more = {}) {
  const seats = { blue: seat('Ada'), orange };
  return { phase: 'placing', round: 1, you: 'blue', days: null, settings, seats, ...more };
}

const PLACING = {
  turn: makeTurn(settings, position, 'blue'),
  cells: [],
  lock: 'open',
  stamp: null,
  isStampLifted: false,
  preview: null,
  isDying: false,
  gain: null,
  testRunsLeft: null,
  lookAhead: 'forecast',
};

test.each([
  [viewAgainst(seat('Bob')), {}, ['goal-territory', 'first-stamp-or-draw']],
  [viewAgainst(seat('Bob')), { cells: [[1, 1]], isDying: true }, ['dying-try-stamp']],
  [viewAgainst(seat('Bob', { locked: true })), {}, ['opponent-locked', 'place-in-zone']],
  [viewAgainst(null, { phase: 'waiting' }), {}, ['invite', 'place-in-zone']],
  [viewAgainst(null, { phase: 'waiting', quick: true }), { lock: 'locked' }, ['locked-searching']],
  [viewAgainst(seat('Bob'), { days: 3 }), { lock: 'locked' }, ['locked-by-days']],
  [viewAgainst(seat('Bob')), { lock: 'locking' }, ['locking']],
])('a player who is placing is told what to do next (case %#)', (view, placing, keys) => {
  const messages = roomStatus(view, position, { ...PLACING, ...placing });
  expect(messages.map(({ key }) => key)).toEqual(keys);
});

test('a spectator is told whom the round waits for', () => {
  const view = viewAgainst(seat('Bob', { locked: true }), { you: null });
  expect(roomText(...roomStatus(view, position, null))).toBe('Waiting for Ada to lock in.');
});

test('a seat is not away during a reload, nor ever in a match by days', () => {
  const gone = seat('Bob', { goneSince: 0 });
  expect([
    seatStatus(viewAgainst(gone), 'orange', 2000),
    seatStatus(viewAgainst(gone), 'orange', 3000),
    seatStatus(viewAgainst(gone, { days: 3 }), 'orange', 3000),
  ]).toEqual([{ key: 'seat-here' }, { key: 'seat-away' }, null]);
});

test('a win can be claimed only after the wait, and only by a player who has locked in', () => {
  expect([
    claimObstacle(5000, true, 1000),
    claimObstacle(5000, false, 5000),
    claimObstacle(5000, true, 5000),
  ]).toEqual([{ key: 'can-claim-in', ms: 4000 }, { key: 'lock-to-claim' }, null]);
});

test.each([
  [{ settings: { ...settings, seconds: null } }, '6 rounds, with no clock.'],
  [{ settings: { ...settings, rounds: 1, seconds: 120 } }, '1 round, with 2 minutes to place.'],
  [
    { settings, days: 1 },
    '6 rounds, with 1 day to place in each round. Nobody need be here at the same time.',
  ],
])('a match’s terms are given in whole sentences (case %#)', (terms, text) => {
  expect(matchText(...termsInBrief(terms))).toBe(text);
});

test.each([
  ['orange', 'score', 'Bob wins. Bob ended with 9 squares to 4.'],
  ['blue', 'resignation', 'Ada wins. Bob resigned.'],
  [null, 'aborted', 'Match aborted. Neither side placed a cell.'],
])('a result for %s by %s says who won and why', (winner, reason, text) => {
  const result = { winner, reason, score: { blue: 4, orange: 9 } };
  expect(matchText(...resultStatus(result, settings, { blue: 'Ada', orange: 'Bob' }))).toBe(text);
});

test('a server’s refusal is worded from its key, and its English is used only for an unknown key', () => {
  const textOf = (key) =>
    errorText(refusalOf({ code: 'not-now', error: 'Sent.', detail: { key } }));
  expect(['match-over', 'from-the-future'].map(textOf)).toEqual(['The match is over.', 'Sent.']);
});

test('a file’s error leaves the worker as data, and the page words it as the command line does', async () => {
  const error = await Promise.resolve('x = 2, y = 1\n0o!')
    .then(parsePattern)
    .catch((thrown) => thrown);
  const failure = structuredClone(failureOf(error));
  expect(failure).toEqual([{ key: 'at-line', line: 2 }, { key: 'count-zero' }]);
  expect(errorText(new SoloError(...failure))).toBe(error.message);
});

test('an arena’s list of matches gives the winner’s score first', () => {
  const result = { winner: 'orange', reason: 'score', score: { blue: 219, orange: 465 } };
  const details = resultDetails(result, parseSettings({}), { blue: 'Ada', orange: 'Sam' });
  expect(details.map((detail) => arenaText(detail))).toEqual(['Sam wins', '465–219']);
});
