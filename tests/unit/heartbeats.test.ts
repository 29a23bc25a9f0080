import { expect, test } from 'vitest';
import { isAlive, noHeartbeats, withBeat } from '../../server/rooms/rules/heartbeats.ts';
import { presenceOf, withReport } from '../../server/rooms/rules/presence.ts';

test('a long silence, or any before a restart, counts as downtime', () => {
  const calm = withBeat(withBeat(noHeartbeats(0), 'x', 0, true), 'y', 1000, false);
  expect(calm).toMatchObject({ servers: { x: 0, y: 1000 }, downtime: 0, resumedAt: 0 });
  const late = withBeat(calm, 'y', 9000, false);
  expect(late).toMatchObject({ downtime: 8000, resumedAt: 9000 });
  expect(withBeat(late, 'z', 9500, true).downtime).toBe(8500);
  expect(withBeat(late, 'z', 1e7, false).servers).toEqual({ z: 1e7 });
});

test("presence adds up the living servers' reports, and a dead one's players left at its last beat", () => {
  const report = (blue, orange, spectators) => ({
    here: { blue, orange },
    spectators,
    leftAt: { blue: 0, orange: 0 },
  });
  const record = withReport(
    withReport(null, 'x', report(true, false, 1), 0),
    'y',
    report(false, true, 2),
    0,
  );
  const beats = (beatAt) => ({ ...noHeartbeats(beatAt), servers: { x: 1000, y: beatAt } });
  expect([presenceOf(record, beats(2000), 2000), presenceOf(record, beats(6000), 6000)]).toEqual([
    { spectators: 3, reaction: null, outages: [], lastSeen: { blue: null, orange: null } },
    { spectators: 2, reaction: null, outages: [], lastSeen: { blue: 1000, orange: null } },
  ]);
});

test('a server whose clock is set back is still alive', () => {
  expect(isAlive(withBeat(noHeartbeats(90_000), 'x', 1000, false), 'x', 1000)).toBe(true);
});
