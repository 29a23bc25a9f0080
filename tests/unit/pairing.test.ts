import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withResult } from '../../server/arenas/rules/catch-up.ts';
import { planPairings, withMatch } from '../../server/arenas/rules/pairing.ts';
import { newArena, newEntrant, withEntrant } from '../../server/arenas/rules/record.ts';
import { makeNameFilter } from '../../server/players/rules/rude-names.ts';
import { bySide } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { friendlyName } from '../../shared/players/names.ts';
import { parseNewArena } from '../../shared/protocol/arenas.ts';

function arenaOf(count, changes = {}) {
  const entrants = Array.from({ length: count }, (_, at) => newEntrant(`p${at}`, 'hash', 0));
  const arena = newArena('arena', 'CODE', 'host', parseNewArena({}), 0);
  return { ...arena, started: true, endsAt: Infinity, entrants, ...changes };
}

/** An hour of matches that each take 90 to 180 s. Gives each player's turns: a match, or 'waited'. */
function playHour(start, seed) {
  const random = seededRandom(seed);
  const turns = Object.fromEntries(start.entrants.map(({ id }) => [id, []]));
  const ends = new Map();
  let arena = start;
  for (let now = 0, rooms = 0; now < 3600_000;) {
    for (const [room, endedAt] of ends) {
      if (endedAt > now) continue;
      const result = {
        winner: random() < 0.5 ? 'blue' : 'orange',
        reason: 'score',
        score: bySide(() => 0),
      };
      const [neverPlayed, hadGone] = [bySide(() => false), bySide(() => false)];
      arena = withResult(arena, { room, result, endedAt, neverPlayed, hadGone });
      ends.delete(room);
    }
    const { pairings, leftOut, againAt } = planPairings(arena, now);
    if (leftOut && !leftOut.isLeftOut) turns[leftOut.id].push('waited');
    if (leftOut) arena = withEntrant(arena, leftOut.id, { isLeftOut: true });
    for (const { blue, orange } of pairings) {
      arena = withMatch(arena, { blue, orange }, String(++rooms));
      ends.set(String(rooms), now + 90_000 + Math.round(random() * 90_000));
      turns[blue?.id]?.push({ side: 1, against: orange?.id ?? 'bot' });
      turns[orange?.id]?.push({ side: -1, against: blue?.id ?? 'bot' });
    }
    now = Math.min(againAt, ...ends.values());
  }
  return Object.values(turns);
}

const classes = [fc.integer({ min: 3, max: 31 }), fc.integer()];

test('nobody waits twice running, everyone plays about as often, and colours even out', () => {
  fc.assert(
    fc.property(...classes, (count, seed) => {
      for (const turns of playHour(arenaOf(count), seed)) {
        const matches = turns.filter((turn) => turn !== 'waited');
        expect(turns.map((turn) => (turn === 'waited' ? 'w' : 'm')).join('')).not.toMatch(/wm?w/);
        expect(matches.length).toBeGreaterThanOrEqual(count === 3 ? 15 : 18);
        expect(Math.abs(matches.reduce((sum, { side }) => sum + side, 0))).toBeLessThanOrEqual(4);
      }
    }),
    { numRuns: 40 },
  );
});

test('in a class, few meet the same opponent twice running, and the bot goes round', () => {
  for (const [count, bot] of [
    [24, null],
    [25, null],
    [25, 'easy'],
  ]) {
    const all = playHour(arenaOf(count, { bot }), 1).map((turns) =>
      turns.filter((turn) => turn !== 'waited'),
    );
    const repeats = all.flatMap((turns) =>
      turns.filter(({ against }, at) => against === turns[at - 1]?.against),
    );
    expect(repeats.length / all.flat().length, `${count} and ${bot}`).toBeLessThan(0.2);
    const metBot = all.map((turns) => turns.filter(({ against }) => against === 'bot').length);
    expect(Math.max(...metBot)).toBeLessThanOrEqual(bot ? 8 : 0);
  }
});

test('the free are paired near their score, but not with whom they have just met', () => {
  const pairsOf = (players) => {
    const { entrants, ...arena } = arenaOf(players.length);
    const scored = entrants.map((entrant, at) => ({
      ...entrant,
      wins: players[at][0],
      opponents: players[at].slice(1),
    }));
    return planPairings({ ...arena, entrants: scored }, 0)
      .pairings.map(({ blue, orange }) => [blue.id, orange.id].sort().join())
      .sort();
  };
  expect(pairsOf([[9], [1], [8], [0]])).toEqual(['p0,p2', 'p1,p3']);
  const met = pairsOf([
    [9, 'p1'],
    [9, 'p0'],
    [8, 'p3'],
    [8, 'p2'],
    [0, 'p5'],
    [0, 'p4'],
  ]);
  expect(met.filter((pair) => ['p0,p1', 'p2,p3', 'p4,p5'].includes(pair))).toEqual([]);
  expect(
    pairsOf([
      [1, 'p1'],
      [0, 'p0'],
    ]),
  ).toEqual(['p0,p1']);
});

test('the filter knows disguises, and lets ordinary and generated names through', () => {
  const isRude = makeNameFilter();
  expect(
    ['fuck', 'xX_Sh1t_Xx', 'f u c k', 'f\u200buck', 'ｆｕｃｋ', 'b.i.t.c.h'].filter(
      (name) => !isRude(name),
    ),
  ).toEqual([]);
  const random = seededRandom(1);
  const generated = new Set(Array.from({ length: 30_000 }, () => friendlyName(random)));
  const ordinary = ['Scunthorpe', 'Cassandra', 'Nasser', 'Zoë 李🙂', 'Class 9 B', 'J. R. Smith'];
  expect([...ordinary, ...generated].filter(isRude)).toEqual([]);
});
