// Whether a page of a history, or of the leaderboard, gets slower as the store grows.
import { join } from 'node:path';
import { find, REDIS } from '../../scripts/programs.ts';
import { DEVICE, PLAYER } from '../../server/players/kinds.ts';
import { newPlayer } from '../../server/players/rules/record.ts';
import { ROOM, SUMMARY } from '../../server/rooms/kinds.ts';
import { summarise } from '../../server/rooms/rules/summary.ts';
import { hashToken, randomSecrets } from '../../server/system/secrets.ts';
import { bySide } from '../../shared/life/board.ts';
import { randomBelow, seededRandom } from '../../shared/life/random.ts';
import { roundBoundaries } from '../../shared/match/replay.ts';
import { botMatch } from '../support/matches.ts';
import { Redis } from '../support/redis.ts';
import { tokenOf } from '../support/visitors.ts';
import { fillStore, playedRoom } from './filled-store.ts';
import { startSubject } from './load.ts';
import { median, ratio, report } from './report.ts';

/** Half of the seats go to one player in fifty, so that these have several full pages at either size. */
const REGULARS = 1 / 50;

/** Puts copies of one real Campaign into a store, between players with these ids. */
async function putCampaigns(put, matches, ids) {
  const random = seededRandom(1);
  const replay = botMatch({ blue: 'medium', orange: 'medium' }, 1);
  const position = roundBoundaries(replay).at(-1);
  const now = Date.now();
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
    const players = bySide((side) => {
      const at = randomBelow(random, side === 'blue' ? ids.length * REGULARS : ids.length);
      return { tokenHash: hashToken(tokenOf(`player${at}`)), player: ids[at] };
    });
    const room = playedRoom(id, replay, position, players, endedAt);
    await put(ROOM, id, room);
    await put(
      SUMMARY,
      id,
      summarise(room, () => false),
    );
  }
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
      const ids = Array.from({ length: 50_000 * share }, () => randomSecrets.publicId());
      await fillStore(where, (put) => putCampaigns(put, 200_000 * share, ids));
      const regulars = ids.slice(0, ids.length * REGULARS);
      const server = await startSubject({ where });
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
