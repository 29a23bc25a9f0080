// Kills servers and their store under rated matches and an arena, and then audits what was acknowledged.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_LIMITS } from '../../server/system/limits.ts';
import { otherSide } from '../../shared/life/board.ts';
import { randomBelow, seededRandom } from '../../shared/life/random.ts';
import { wholeHistory } from '../support/release-0.2.ts';
import { serve } from '../support/program.ts';
import { emptyPlace } from '../support/stores.ts';
import { report } from './report.ts';
import { SoakPlayer } from './soak-player.ts';

const STORES = process.env.BENCH_STORE
  ? [process.env.BENCH_STORE]
  : ['SQLite', 'Redis', 'PostgreSQL'];
const KILLS = Number(process.env.BENCH_KILLS ?? 1000);

/** The store is killed once for this many kills of servers. SQLite dies with each. */
const KILLS_PER_STORE_KILL = 25;

const ARENA = { seconds: 7200, settings: { rounds: 2, generations: 10, speed: 30, seconds: 60 } };

/** All the load comes from one address. */
const LIMITS = Object.keys(DEFAULT_LIMITS)
  .filter((name) => name.endsWith('address'))
  .map((name) => `${name}=1000000000`);

async function playRated(player, site) {
  while (!site.isEnding) {
    const { id } = await player.request('quick-match', {});
    // As on the page, whoever waits asks again.
    const askAgainAt = Date.now() + 10_000;
    await player.play(id, () => site.isEnding || Date.now() > askAgainAt);
  }
}

async function playArena(player, arena) {
  for (let view; view?.phase !== 'finished'; await sleep(300)) {
    view = await player.request(`arenas/${arena}`);
    if (view.you.room) await player.play(view.you.room);
    else if (view.you.resting && view.phase === 'running')
      await player.request(`arenas/${arena}/commands`, { type: 'join' });
  }
}

/** Each draft that was acknowledged last must be the one played, and each result counted once. */
async function audit(player, server, arenaView) {
  const faults = [...player.faults];
  const expectEqual = (what, found, expected) => {
    if (!isDeepStrictEqual(found, expected))
      faults.push(
        `${player.name}: ${what} is ${JSON.stringify(found)}, not ${JSON.stringify(expected)}.`,
      );
  };
  const api = server.as(player.name);
  const me = await api.me();
  const history = (await wholeHistory(api, `players/${me.id}/matches`)).matches.reverse();
  for (const [room, { side, rounds, hasResigned }] of player.matches) {
    if (!side) continue;
    const { body: replay } = await server.request(`api/rooms/${room}/replay`);
    const listed = history.filter(({ id }) => id === room).length;
    expectEqual(`how often ${room} is listed`, listed, Number(replay.result.reason !== 'aborted'));
    if (hasResigned) expectEqual(`the winner of ${room}`, replay.result.winner, otherSide(side));
    for (const [at, { placements }] of replay.rounds.entries()) {
      const { saved, unanswered } = rounds[at] ?? {};
      if (saved && !unanswered.some(({ cells }) => isDeepStrictEqual(cells, placements[side])))
        expectEqual(`round ${at + 1} of ${room}`, placements[side], saved.cells);
    }
  }

  const count = (winnerFor) =>
    history.filter(({ side, result }) => result.winner === winnerFor(side)).length;
  const tally = { wins: count((side) => side), losses: count(otherSide), draws: count(() => null) };
  expectEqual('the tally', me.record, tally);
  const changes = history.flatMap(({ side, ratings }) => ratings?.[side] ?? []);
  expectEqual('the number of rated matches', me.rating.matches, changes.length);
  expectEqual(
    'the chain of ratings',
    [...changes.map(({ before }) => before.value), me.rating.value],
    [1500, ...changes.map(({ after }) => after.value)],
  );
  const standing = arenaView.players.find(({ id }) => id === me.id);
  if (player.name.startsWith('entrant'))
    expectEqual('the points', standing.points, 2 * tally.wins + tally.draws);
  return { faults, rated: changes.length };
}

async function soakOn(store) {
  const place = await emptyPlace(store);
  const random = seededRandom(1);
  const boot = () => serve([...place.flags, '--limits', LIMITS.join()]);
  const servers = [await boot()];
  if (place.database) servers.push(await boot());
  const site = { roots: servers.map(({ root }) => root), isEnding: false };
  const people = (kind) =>
    Array.from(
      { length: 8 },
      (_, at) => new SoakPlayer(kind + at, site, seededRandom(randomBelow(random, 1e9))),
    );
  const [rated, entrants, [host]] = ['rated', 'entrant', 'host'].map(people);
  const { id: arena } = await host.request('arenas', ARENA);
  const command = (player, type) => player.request(`arenas/${arena}/commands`, { type });
  for (const entrant of entrants) await command(entrant, 'join');
  await command(host, 'start');
  const playing = Promise.all([
    ...rated.map((player) => playRated(player, site)),
    ...entrants.map((player) => playArena(player, arena)),
  ]);

  const faults = [];
  let storeKills = 0;
  for (let kill = 1; kill <= KILLS; kill++) {
    // A lone server has to live longer, or nobody would get anything done.
    await sleep(random() * (place.database ? 400 : 1400));
    if (place.database && kill % KILLS_PER_STORE_KILL === 0) {
      await place.database.crash();
      await place.database.boot();
      storeKills++;
    }
    if (kill % 100 === 0) console.error(`${store}: ${kill} kills`);
    const at = randomBelow(random, servers.length);
    const { stderr } = await servers[at].program.kill('SIGKILL');
    faults.push(
      ...stderr.split('\n').filter((line) => /A request failed|damaged|^\w*Error/.test(line)),
    );
    servers[at] = await boot();
    site.roots[at] = servers[at].root;
  }
  site.isEnding = true;
  await command(host, 'end');
  await playing;

  const arenaView = await host.request(`arenas/${arena}`);
  const players = [...rated, ...entrants];
  const audits = await Promise.all(players.map((player) => audit(player, servers[0], arenaView)));
  await Promise.all(servers.map(({ program }) => program.kill()));
  await place.remove();
  faults.push(...audits.flatMap((each) => each.faults));
  const total = (list, field) => list.reduce((sum, each) => sum + each[field], 0);
  const ratedMatches = total(audits, 'rated') / 2;
  report(
    `${KILLS} kills of servers and ${storeKills} of the store, on ${store}`,
    [
      `${faults.length} faults in ${total(players, 'acknowledged')} acknowledged commands, ${ratedMatches} rated matches and ${arenaView.matches.length} of an arena`,
      ...faults.slice(0, 10),
    ].join('\n'),
    'none',
    faults.length === 0 && ratedMatches > 0 && arenaView.matches.length > 0,
  );
}

export async function soak() {
  for (const store of STORES) await soakOn(store);
}
