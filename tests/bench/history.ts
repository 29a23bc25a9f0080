// Whether a page of a history, or of the leaderboard, gets slower as the store grows.
import { join } from 'node:path';
import { find, REDIS } from '../../scripts/programs.ts';
import { openStore, parsePlace } from '../../server/open-store.ts';
import { DEVICE, PLAYER } from '../../server/players/kinds.ts';
import { newPlayer } from '../../server/players/rules/record.ts';
import { ROOM, SUMMARY } from '../../server/rooms/kinds.ts';
import { newRoom } from '../../server/rooms/rules/record.ts';
import { summarise } from '../../server/rooms/rules/summary.ts';
import { contentOf } from '../../server/store/kind.ts';
import { hashToken, randomSecrets } from '../../server/system/secrets.ts';
import { bySide } from '../../shared/life/board.ts';
import { randomBelow, seededRandom } from '../../shared/life/random.ts';
import { roundBoundaries } from '../../shared/match/replay.ts';
import { makeSnapshot } from '../../shared/protocol/frames.ts';
import { botMatch } from '../support/matches.ts';
import { Redis } from '../support/redis.ts';
import { tokenOf } from '../support/site.ts';
import { startSubject } from './load.ts';
import { median, ratio, report } from './report.ts';

/** Half of the seats go to one player in fifty, so that these have several full pages at either size. */
const REGULARS = 1 / 50;

/** Fills a store with copies of one real Campaign, and gives the ids of its regular players. */
async function fill(where, matches, players) {
  const random = seededRandom(1);
  const replay = botMatch({ blue: 'medium', orange: 'medium' }, 1);
  const board = makeSnapshot(roundBoundaries(replay).at(-1));
  const ids = Array.from({ length: players }, () => randomSecrets.publicId());
  const now = Date.now();
  const store = await openStore(parsePlace(where));
  let writes = [];
  const put = async (kind, id, record) => {
    writes.push({ kind: kind.name, id, expectedVersion: null, content: contentOf(kind, id, record) });
    if (writes.length < 200) return;
    await store.commit(writes);
    writes = [];
  };

  for (const [at, id] of ids.entries()) {
    const rating = {
      value: 900 + random() * 1400,
      deviation: 70,
      volatility: 0.06,
      matches: 30,
      at: now,
    };
    const ratings = Array.from({ length: 30 }, (_, match) => [now - match, 1500]);
    await put(PLAYER, id, { ...newPlayer(id, `Player ${at}`), rating, ratings });
    await put(DEVICE, hashToken(tokenOf(`player${at}`)), { player: id, aliases: [] });
  }
  for (let match = 0; match < matches; match++) {
    const [id, endedAt] = [randomSecrets.roomId(), now - (matches - match) * 60_000];
    const seats = bySide((side) => {
      const at = randomBelow(random, side === 'blue' ? players * REGULARS : players);
      const tokenHash = hashToken(tokenOf(`player${at}`));
      return { kind: 'person', tokenHash, player: ids[at], bot: null, name: `Player ${at}`, seatedAt: endedAt };
    });
    const room = {
      ...newRoom(id, null, replay.settings, endedAt),
      ...{ seats, endedAt, rated: true, started: true, result: replay.result },
      rounds: replay.rounds.map((round) => ({ ...round, revealedAt: endedAt, settled: null })),
      latest: { opening: board, closing: board },
    };
    await put(ROOM, id, room);
    await put(SUMMARY, id, summarise(room));
  }
  if (writes.length > 0) await store.commit(writes);
  await store.close();
  return ids.slice(0, players * REGULARS);
}

/** Each regular reads their first three pages, and then the leaderboard's. */
async function browse({ server, regulars, times }, visit) {
  const at = (visit * 37) % regulars.length;
  for (const [name, path] of [
    ['history', `players/${regulars[at]}/matches`],
    ['leaderboard', 'leaderboard'],
  ]) {
    for (let page = 0, after = ''; page < 3; page++) {
      const start = performance.now();
      const { body } = await server
        .as(`player${at}`)
        .get(`${path}?after=${encodeURIComponent(after)}`);
      times[name].push(performance.now() - start);
      if (!(after = body.next)) throw new Error(`Page ${page + 1} of the ${name} is not full.`);
    }
  }
}

export async function history(folder) {
  for (const kind of find(REDIS) ? ['SQLite', 'Redis'] : ['SQLite']) {
    const sizes = [];
    for (const share of [0.01, 1]) {
      const redis = kind === 'Redis' ? await Redis.start() : null;
      const where = redis?.url ?? join(folder, String(share));
      const regulars = await fill(where, 200_000 * share, 50_000 * share);
      const server = await startSubject(redis ? { redis: where } : { folder: where });
      sizes.push({ redis, server, regulars, times: { history: [], leaderboard: [] } });
    }
    for (let visit = 0; visit < 200; visit++) for (const size of sizes) await browse(size, visit);
    for (const name of ['history', 'leaderboard']) {
      const [small, large] = sizes.map(({ times }) => median(times[name]));
      report(
        `A page of the ${name} on ${kind}, with 200,000 matches and 50,000 players`,
        `${large.toFixed(1)} ms, or ${ratio(large / small)} the ${small.toFixed(1)} ms with a hundredth of that`,
        '2×',
        large <= 2 * small,
      );
    }
    for (const { server, redis } of sizes) await server.stop().then(() => redis?.stop());
  }
}
