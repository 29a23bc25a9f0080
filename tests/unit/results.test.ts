import { expect, test } from 'vitest';
import { blueShare } from '../../client/match/scene.ts';
import { matchText } from '../../client/match/sentences.ts';
import { gifHeading } from '../../client/replay/gif-heading.ts';
import { isSeries, levelAfter, roomStatus } from '../../client/room/status.ts';
import { botName, LEVELS, levelNumber } from '../../shared/bots/bot.ts';
import { resultStatus } from '../../shared/match/result-messages.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { shownName, shownNames } from '../../shared/players/shown-names.ts';

const settings = parseSettings({ mode: 'campaign' });
const players = { blue: 'Ada', orange: 'Bob' };
const won = (winner, reason = 'score') => ({ winner, reason, score: { blue: 9, orange: 4 } });

test.each([
  ['blue', 'score', 'You win! You ended with 9 squares to 4.'],
  ['orange', 'score', 'Ada wins. You ended with 4 squares to 9.'],
  ['blue', 'resignation', 'You win! Bob resigned.'],
  ['orange', 'resignation', 'Ada wins. You resigned.'],
  ['orange', 'forfeit', 'Ada wins. You forfeited by not playing.'],
])('%s is told of blue’s win by %s in the second person', (you, reason, text) => {
  expect(matchText(...resultStatus(won('blue', reason), settings, players, you))).toBe(text);
});

test('the status line leaves the result to its card', () => {
  expect(roomStatus({ phase: 'finished' }, null, null)).toEqual([{ key: 'match-over' }]);
});

test('every bot is shown by its level, and any other name as it is', () => {
  for (const level of LEVELS)
    expect(shownName(botName(level))).toBe(`Level ${levelNumber(level)} bot`);
  expect(['Hard bot (blue)', 'Easy botanist'].map((name) => shownName(name))).toEqual([
    'Level 6 bot (blue)',
    'Easy botanist',
  ]);
  expect(shownNames({ blue: 'Easy bot', orange: 'Level 1 bot' })).toEqual({
    blue: 'Level 1 bot (blue)',
    orange: 'Level 1 bot (orange)',
  });
});

test.each([
  ['placing', 0, false],
  ['finished', 1, false],
  ['placing', 1, true],
  ['finished', 2, true],
])('a series begins with the first rematch (%s, %i played)', (phase, blue, expected) => {
  expect(isSeries({ arena: null, phase, series: { blue, orange: 0, draws: 0 } })).toBe(expected);
});

test.each([
  ['easy', {}, 'level2'],
  ['level5', {}, 'hard'],
  ['level8', {}, null],
  [null, {}, null],
  ['easy', { result: won('orange') }, null],
  ['easy', { you: null }, null],
  ['easy', { arena: 'id' }, null],
])('only beating a bot below the top leads to a next level (case %#)', (bot, more, level) => {
  const seats = { blue: { bot: null }, orange: { bot } };
  expect(levelAfter({ you: 'blue', result: won('blue'), arena: null, seats, ...more })).toBe(level);
});

test('the score bar is split evenly at 0–0', () => {
  expect([blueShare({ blue: 0, orange: 0 }), blueShare({ blue: 0, orange: 3 })]).toEqual([0.5, 0]);
});

test('a GIF’s headline holds a name of 20 letters, and a wider one is cut short, not squashed', () => {
  const long = { blue: 'Bartholomew Cubbings', orange: 'Easy bot' };
  const heading = (result, round, letterWidth) =>
    gifHeading({ settings, players: long, result }, round, (text) => text.length * letterWidth);
  expect(heading(won('blue'), 2, 9)).toEqual({
    blue: long.blue,
    orange: 'Level 1 bot',
    middle: 'Round 2/6',
  });
  expect(heading(won('blue'), null, 9)).toEqual({
    blue: `${long.blue} wins`,
    orange: 'Level 1 bot',
    middle: '',
  });
  expect(heading(won('blue'), null, 15).blue).toBe('Bartholome… wins');
  expect(heading(won(null), null, 9).middle).toBe('A draw');
});
