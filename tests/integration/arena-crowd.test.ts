import { expect, test } from 'vitest';
import { otherSide, SIDES } from '../../shared/life/board.ts';
import { pick, randomBelow, seededRandom } from '../../shared/life/random.ts';
import { positionsOf } from '../../shared/match/replay.ts';
import { openArena } from '../support/arenas.ts';
import { Client } from '../support/client.ts';
import { pentominoAt } from '../support/openings.ts';
import { placeFor, siteWith } from '../support/servers.ts';
import { tokenOf } from '../support/visitors.ts';
import { STORES } from '../support/stores.ts';

const SEED = Number(process.env.TEST_SEED ?? 1);
const NAMES = Array.from({ length: 13 }, (_, at) => `pupil${at}_`);
const SECONDS = 100;

/** Nothing more that it writes reaches the store, not even its goodbyes. A commit may yet go through unanswered. */
async function kill(site, isLastMade) {
  const commit = site.store.commit.bind(site.store);
  site.store.commit = async (...given) => {
    if (isLastMade) await commit(...given);
    isLastMade = false;
    throw new Error('Killed');
  };
  await site.clock.advance(500);
  await site.halt();
}

/** The arena's rooms as the store has them, whatever the arena itself believes. */
async function roomsOf(store, id) {
  const rooms = [];
  for await (const records of store.scan())
    rooms.push(
      ...records.filter(({ kind }) => kind === 'room').map(({ text }) => JSON.parse(text)),
    );
  return rooms.filter(({ arena }) => arena === id);
}

test.for(STORES)(
  'on %s, through joining, leaving, stalling and servers’ deaths, nobody is in two matches and the standings equal the replays',
  async (store) => {
    const random = seededRandom(SEED);
    const { where } = await placeFor(store);
    const sites = [await siteWith({ where })];
    const { clock } = sites[0];
    if (store === 'Redis') sites.push(await siteWith({ where, clock }));
    const waitForAll = () => sites.forEach(({ server }) => clock.waits.add(server.idle));
    waitForAll();
    for (const site of sites) site.clock = clock;
    const arena = await openArena(sites[0], NAMES.slice(0, 8), { seconds: SECONDS });
    await arena.host({ type: 'start' });

    const lines = new Map();
    const actions = {
      join: (name) => arena.join(name),
      rest: (name) => arena.send(name, { type: 'rest' }),
      leave: (name) => lines.get(name)?.close(),
      come(name) {
        lines.get(name)?.close();
        lines.set(
          name,
          new Client(`${arena.site.root}arena`, { arena: arena.id, token: tokenOf(name) }),
        );
        sites[0].clients.push(lines.get(name));
      },
      async play(name) {
        const { room } = (await arena.you(name)) ?? {};
        // The first three mostly stall.
        if (!room || (NAMES.indexOf(name) < 3 && random() < 0.8)) return;
        const client = await arena.site.join(room, name);
        const { phase, you } = client.view;
        const cells = pentominoAt(
          (you === 'blue' ? 0 : 9) + randomBelow(random, 4),
          randomBelow(random, 9),
        );
        if (phase === 'placing')
          await client.send(
            random() < 0.1
              ? { type: 'resign' }
              : {
                  type: 'draft',
                  round: 1,
                  revision: client.view.draft.revision,
                  cells,
                  locked: true,
                },
          );
        client.close();
      },
    };
    const choices = ['join', 'join', 'join', 'come', 'come', 'leave', ...Array(12).fill('play')];

    for (let second = 0; (await arena.view()).phase !== 'finished'; second++) {
      for (const name of NAMES.filter(() => random() < 0.4)) {
        arena.site = pick(random, sites);
        await actions[random() < 0.02 ? 'rest' : pick(random, choices)](name);
      }
      if (second === 40) await arena.host({ type: 'set', bot: 'easy' });
      if (second % 30 === 17) {
        const victim = pick(random, sites);
        await kill(victim, random() < 0.5);
        await victim.boot();
        waitForAll();
      }
      await clock.advance(1000);
      expect(second).toBeLessThan(SECONDS + 60);
    }

    const { players, matches } = await arena.view();
    const rooms = await roomsOf(sites[0].store, arena.id);
    expect(matches.map(({ room }) => room).sort()).toEqual(rooms.map(({ id }) => id).sort());
    expect(matches.map(({ result }) => result.reason)).toContain('forfeit');
    expect(matches.filter(({ result }) => result.reason === 'score').length).toBeGreaterThan(10);

    const points = Object.fromEntries(players.map(({ id }) => [id, 0]));
    for (const match of matches) {
      const replay = (await sites[0].request(`api/rooms/${match.room}/replay`)).body;
      // It throws unless the rounds lead to the result.
      Array.from(positionsOf(replay));
      const { winner, reason } = replay.result;
      for (const side of SIDES)
        if (reason !== 'aborted' && winner !== otherSide(side))
          points[match[side]] += winner ? 2 : 1;
    }
    expect(Object.fromEntries(players.map((player) => [player.id, player.points]))).toEqual(points);

    for (const { id } of players.filter(({ rank }) => rank !== null)) {
      const own = rooms
        .filter(({ seats }) => SIDES.some((side) => seats[side].player === id))
        .sort((a, b) => a.createdAt - b.createdAt || a.endedAt - b.endedAt);
      expect(own.filter(({ createdAt }, at) => at > 0 && createdAt < own[at - 1].endedAt)).toEqual(
        [],
      );
    }
  },
);
