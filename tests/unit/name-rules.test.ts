import { expect, test } from 'vitest';
import { cleanName, nameRefusal } from '../../server/players/rules/identity.ts';
import { makeNameFilter } from '../../server/players/rules/rude-names.ts';

const isRude = makeNameFilter();
const keyFor = (name, use?) =>
  nameRefusal({ name: 'Ada', isNameFixed: false }, cleanName(name), { isRude, ...use })?.detail
    .key ?? null;

test.each([
  ...['Anushka', 'Harshit', 'Annalena', 'György', 'Bích', 'Fukuda', 'Dickinson', 'Room 455'],
  ...['Phúc', 'Kshitij', 'Cassandra', 'Hancock', 'Scunthorpe', 'Analía', 'Titus', 'Cummings'],
])('the real name %s passes', (name) => {
  expect(keyFor(name)).toBeNull();
});

test.each([
  ['', 'name-empty'],
  ['  ', 'name-empty'],
  ['\u200b\u200b', 'name-invisible'],
  ['\u3164', 'name-invisible'],
  ['\u2800\u0301', 'name-invisible'],
  ['Former player', 'name-reserved'],
  ['easy\u200b BOT', 'name-reserved'],
  ['Level 8', 'name-reserved'],
  ['Sh1t class', 'name-rude'],
  ['f u c k', 'name-rude'],
  ['BigShitHead', 'name-rude'],
])('the name %j is refused as %s', (name, key) => {
  expect(keyFor(name)).toBe(key);
});

test('friends may be rude in private, and a program may call itself a bot', () => {
  expect([
    keyFor('Shithead', { isPrivate: true }),
    keyFor('Easy bot', { isProgram: true }),
    keyFor('Easy bot', { isPrivate: true }),
  ]).toEqual([null, null, 'name-reserved']);
});
