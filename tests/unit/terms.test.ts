import { expect, test } from 'vitest';
import { isUnplayedBotMatch, lobbyDetails } from '../../client/home/status.ts';
import { matchText } from '../../client/match/sentences.ts';
import { otherUnusualTerms, termsInBrief, termsInFull } from '../../client/match/status.ts';
import { unusualTerms } from '../../client/match/terms.ts';
import { parseSettings, RANGES } from '../../shared/match/settings.ts';
import { parseNewRoom } from '../../shared/protocol/new-room.ts';

/** A Campaign as the page starts it, but for `changes`. */
function roomWith(changes = {}) {
  const { settings, options } = parseNewRoom({ mode: 'campaign', testRuns: 3, ...changes });
  return { ...options, settings, phase: 'waiting', spectators: 0, rating: null };
}

const keysOf = (messages) => messages.map(({ key }) => key);

test.each([
  [{}, []],
  [{ mode: 'duel', public: true, reinforcements: 5 }, []],
  [{ edges: 'wrap', scoring: 'population' }, ['scored by live cells', 'edges wrap']],
  [{ width: 64, height: 64 }, ['64×64']],
  [{ testRuns: null }, ['Practice']],
  [{ testRuns: 1 }, ['1 test run a round']],
  [{ testRuns: null, forecast: false }, ['no forecast', 'unlimited test runs']],
  [{ seconds: null }, ['no clock']],
  [{ days: 3 }, ['3 days a round']],
])('a room with %j is labelled %j', (changes, labels) => {
  expect(unusualTerms(roomWith(changes)).map((label) => matchText(label))).toEqual(labels);
});

test.each(Object.keys(RANGES))('a change of %s is told in the lobby and before sitting', (name) => {
  const value = roomWith().settings[name] + 1;
  const room = roomWith({ [name]: value });
  expect(keysOf(lobbyDetails(room))).toEqual(['mode', name]);
  expect(matchText(...termsInBrief(room), ...otherUnusualTerms(room))).toContain(String(value));
});

test('a match’s terms give either its test runs or that it is practice', () => {
  const practice = roomWith({ testRuns: null });
  expect(matchText(...termsInFull(roomWith()))).toMatch(/Each player has 3 test runs a round.$/);
  for (const terms of [termsInBrief(practice), termsInFull(practice)])
    expect(matchText(...terms)).toContain('Practice is on');
  // A replay file does not say how its moves were chosen.
  expect(matchText(...termsInFull({ settings: practice.settings }))).not.toMatch(/Practice|test/);
});

test('an unplayed match against the computer is reopened only if Practice is as it was', () => {
  const settings = parseSettings({ mode: 'campaign', seconds: null });
  const players = { blue: 'Ada', orange: 'Easy bot' };
  const seat = { phase: 'placing', round: 1, needsYou: true, days: null, settings, players };
  const reopens = (had, wanted) =>
    isUnplayedBotMatch({ ...seat, testRuns: had }, { settings, level: 'easy', testRuns: wanted });
  expect([reopens(3, 3), reopens(null, null)]).toEqual([true, true]);
  expect([reopens(3, null), reopens(null, 3)]).toEqual([false, false]);
});
