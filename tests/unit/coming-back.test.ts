import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endpointRefusal, parsePushHosts } from '../../server/notifications/rules/hosts.ts';
import { oldBrowserWarning } from '../../server/transport/old-browsers.ts';
import { codeIn } from '../../shared/protocol/code.ts';
import { mergedProgress, NO_PROGRESS } from '../../shared/protocol/progress.ts';
import { isDay, streakOf } from '../../shared/puzzles/daily.ts';
import { t } from '../../shared/text/translate.ts';

test.for([
  ['code: HR4CBH28', 'HR4CBH28'],
  ['Code:hr4c-bh28.', 'HR4CBH28'],
  ['Join room 2 with HR4C BH28, quick!', 'HR4CBH28'],
  ['HR4C BH28 ZZ22', 'HR4CBH28ZZ22'],
  ['P2life recovery key: HR4C BH28 ZZ22 HR4C BH28 ZZ22\nEnter it at', 'HR4CBH28ZZ22HR4CBH28ZZ22'],
  ['hello there', 'HELLOTHERE'],
])('the code in %j is %s', ([text, code]) => expect(codeIn(text)).toBe(code));

test('copies of a player’s progress come to the same, in whatever order they meet', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd');
  const copy = fc.record({
    stars: fc.dictionary(id, fc.nat(3)),
    drillBest: fc.nat(50),
    openings: fc.uniqueArray(id).map((ids) => ids.map((id) => ({ id, name: id, cells: [] }))),
    deletedOpenings: fc.uniqueArray(id),
  });
  const merged = (copies) => {
    const { openings, deletedOpenings, ...rest } = copies.reduce(mergedProgress, NO_PROGRESS);
    return { ...rest, openings: new Set(openings), deletedOpenings: new Set(deletedOpenings) };
  };
  fc.assert(
    fc.property(copy, copy, copy, (a, b, c) => {
      expect(merged([a, b, c])).toEqual(merged([c, a, b, a]));
    }),
  );
});

test('a streak counts the days in a row with a star, and today’s puzzle can still wait', () => {
  const stars = {
    'daily-2030-02-26': 3,
    'daily-2030-02-27': 0,
    'daily-2030-02-28': 1,
    'daily-2030-03-01': 2,
  };
  const on = (day) => streakOf(stars, Date.parse(`${day}T23:00Z`));
  expect(['2030-03-01', '2030-03-02', '2030-03-03'].map(on)).toEqual([2, 2, 0]);
  expect(['2030-02-28', '2030-02-30', '2030-13-01', '2030-2-3'].map(isDay)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

// No request is made here.
test('the browsers’ own push services are allowed, and nothing that only looks like one', () => {
  const allows = (host, added = '') =>
    endpointRefusal(`https://${host}/x`, parsePushHosts(added)) === null;
  const real = [
    'fcm.googleapis.com',
    'updates.push.services.mozilla.com',
    'web.push.apple.com',
    'wns2-par02p.notify.windows.com',
  ];
  expect(real.filter((host) => !allows(host))).toEqual([]);
  const fakes = real.flatMap((host) => [
    `${host}.localhost`,
    `${host}:8443`,
    `localhost#.${host}`,
    `localhost\\.${host}`,
  ]);
  expect(fakes.filter((host) => allows(host))).toEqual([]);
  expect(allows('localhost', 'LOCALHOST:443, 127.0.0.1:8443')).toBe(true);
});

test('a browser is warned only if it is older than the oldest that the page is built for', () => {
  const agents = {
    chrome: (version) =>
      `Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version}.0.0.0 Safari/537.36`,
    firefox: (version) =>
      `Mozilla/5.0 (X11; Linux x86_64; rv:${version}.0) Gecko/20100101 Firefox/${version}.0`,
    safari: (version) =>
      `Mozilla/5.0 (iPhone; CPU iPhone OS 16_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Mobile/15E148 Safari/604.1`,
  };
  for (const [name, old, enough] of [
    ['chrome', 114, 115],
    ['firefox', 120, 121],
    ['safari', 16.3, 16.4],
  ]) {
    expect(oldBrowserWarning(agents[name](old), t)).toContain('too old');
    expect(oldBrowserWarning(agents[name](enough), t)).toBe('');
  }
  expect([undefined, 'curl/8'].map((agent) => oldBrowserWarning(agent, t))).toEqual(['', '']);
});
