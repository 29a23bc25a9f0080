import { expect, test } from 'vitest';
import { challengesHiddenBy, withoutOldChallenges } from '../../client/home/old-challenges.ts';
import { CHALLENGE_MS } from '../../shared/protocol/challenges.ts';

function sent(player, state, at, days = null) {
  const expiresAt = at + CHALLENGE_MS[days ? 'byDays' : 'live'];
  return { side: 'blue', days, challenge: { player, state, expiresAt } };
}

test('of the challenges that are over, only the newest to each opponent is listed', () => {
  const old = [sent('bob', 'declined', 1, 3), sent('bob', 'expired', 2)];
  const newest = sent('bob', 'declined', 3);
  const others = [sent('cy', 'declined', 0), sent('bob', 'open', 0), { challenge: null }];
  const seats = [...old, newest, ...others];
  expect(withoutOldChallenges(seats)).toEqual([newest, ...others]);
  expect(challengesHiddenBy(newest, seats)).toEqual(old);
});
