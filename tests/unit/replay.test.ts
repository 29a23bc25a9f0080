import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layOut } from '../../shared/formats/layout.ts';
import { parseShareFragment } from '../../shared/formats/share.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { makeReplay, parseReplay, positionsOf } from '../../shared/match/replay.ts';

const golden = readFileSync('tests/fixtures/replay-1.json', 'utf8');

function altered(change) {
  const replay = JSON.parse(golden);
  change(replay);
  return () => [...positionsOf(parseReplay(JSON.stringify(replay)))];
}

// If either of the next two fails, what users have saved no longer opens as it did.
test('the golden replay of format 1 gives the boards that it always has, coin flips and all', () => {
  const hash = createHash('sha256');
  let flips = 0;
  for (const { board, engine } of positionsOf(parseReplay(golden))) {
    hash.update(rowsOf(board).join(''));
    flips += Number(engine.flipped);
  }
  expect(flips).toBeGreaterThanOrEqual(20);
  expect(hash.digest('hex')).toBe(
    'de6a1d547f13adb772f17857808ee0697ee8ee267b414d6a150e7af76f208587',
  );
});

test('a share link of format 1 opens', async () => {
  const pattern = await parseShareFragment(
    '#p1=H4sIAAAAAAAAA6tQsFUw1VGoVLBVMNZRKCrNSVWwVQgwyslMS7UKMdUx5lLRc9RzUuQCAIVuCxwoAAAA',
  );
  expect([rowsOf(layOut(pattern)), pattern.grid.edges, pattern.rule.kind]).toEqual([
    ['.....', '.A.B.', '.....'],
    'wrap',
    'p2life',
  ]);
});

test('a field that this release does not know is ignored, and a new setting stays out of format 1', () => {
  const replay = JSON.parse(golden);
  const later = { ...replay, rated: true, settings: { ...replay.settings, forecast: false } };
  expect(parseReplay(JSON.stringify(later))).toEqual(replay);
  expect(makeReplay({ ...replay, settings: later.settings })).toEqual(replay);
});

test.each([
  [(replay) => replay.result.score.blue++, 'is not what the rounds give'],
  [(replay) => replay.rounds[1].seed++, /is not what the rounds give|placement is illegal/],
  [(replay) => replay.rounds.pop(), 'is not what the rounds give'],
  [
    (replay) => (replay.rounds[0].placements.blue[0] = [35, 0]),
    "In round 1, blue's placement is illegal",
  ],
  [(replay) => (replay.settings.generations = 2000), 'generations must be at most'],
  [(replay) => (replay.version = 3), 'made by a newer P2life'],
  [(replay) => delete replay.format, 'not a P2life replay'],
])('an altered replay is refused (%#)', (change, message) => {
  expect(altered(change)).toThrow(message);
});
