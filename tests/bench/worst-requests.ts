// The requests that cost a server the most, each made over and over beside 20 streaming matches.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { ARENA, ARENA_PAGE } from '../../server/arenas/kinds.ts';
import {
  MATCHES_PER_PAGE,
  MOST_MATCHES,
  newArena,
  newEntrant,
} from '../../server/arenas/rules/record.ts';
import { DEVICE, PLAYER } from '../../server/players/kinds.ts';
import { newPlayer } from '../../server/players/rules/record.ts';
import { ROOM } from '../../server/rooms/kinds.ts';
import { hashToken, randomSecrets } from '../../server/system/secrets.ts';
import { bySide } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { fillAtRandom } from '../../shared/match/fill.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition, scoreOf } from '../../shared/match/position.ts';
import { resultByScore } from '../../shared/match/result.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { MOST_ENTRANTS, parseNewArena } from '../../shared/protocol/arenas.ts';
import { tokenOf } from '../support/visitors.ts';
import { besideMatches } from './crowds.ts';
import { fillStore, playedRoom } from './filled-store.ts';
import { median } from './report.ts';

const LOAD_MS = 12_000;
const READER = { id: 'abc123', token: tokenOf('reader') };

/** The match with the largest record: the largest board, and the most cells in the most rounds. */
function largestReplay() {
  const size = { width: 128, height: 128, cells: 1000, rounds: 20, reinforcements: 200 };
  const settings = parseSettings({ ...size, generations: 250 });
  const random = seededRandom(1);
  const rounds = [];
  let position = emptyPosition(settings);
  while (position.round < settings.rounds) {
    const placements = bySide((side) =>
      fillAtRandom(makeTurn(settings, position, side), [], random),
    );
    rounds.push({ placements, seed: 1 });
    position = positionAfter(settings, position, placements, 1);
  }
  return { settings, rounds, result: resultByScore(scoreOf(settings, position)), position };
}

/** The matches have no summaries yet, as those of release 0.2 have none, so the first page is the dearest. */
async function putWorstRecords(put) {
  const now = Date.now();
  const tokenHash = hashToken(READER.token);
  const devices = [{ id: 'd', tokenHash, label: 'A browser', addedAt: now }];
  await put(PLAYER, READER.id, { ...newPlayer(READER.id, 'Reader'), devices });
  await put(DEVICE, tokenHash, { player: READER.id, aliases: [] });
  const { position, ...replay } = largestReplay();
  const players = {
    blue: { player: READER.id, tokenHash },
    orange: { player: 'f', tokenHash: 'f' },
  };
  for (let match = 0; match < 20; match++) {
    const room = playedRoom(`largest${match}`, replay, position, players, now - 1e6 - match);
    await put(ROOM, room.id, room);
  }

  const entrants = Array.from({ length: MOST_ENTRANTS }, (_, at) => ({
    ...newEntrant(randomSecrets.publicId(), '', now),
    name: `Entrant ${at}`,
  }));
  const pages = MOST_MATCHES / MATCHES_PER_PAGE;
  const arena = newArena('largest', null, READER.id, parseNewArena({}), now);
  await put(ARENA, arena.id, { ...arena, entrants, pages, started: true, closing: true });
  for (let page = 0; page < pages; page++) {
    const matches = entrants.slice(0, MATCHES_PER_PAGE).map(({ id }, at) => ({
      room: randomSecrets.roomId(),
      blue: id,
      orange: entrants.at(-1 - at).id,
      result: replay.result,
    }));
    await put(ARENA_PAGE, `${arena.id}-${page}`, { matches });
  }
}

const REQUESTS = {
  'A history of 20 of the largest matches': `api/players/${READER.id}/matches`,
  'The export of those': 'api/me/export',
  'The view of an arena of 20,000 matches': 'api/arenas/largest',
  'The largest preview picture': 'r/largest0/preview.png',
};

export async function worst(folder) {
  for (const [at, [what, path]] of Object.entries(REQUESTS).entries()) {
    const where = join(folder, String(at));
    await fillStore(where, putWorstRecords);
    await besideMatches(where, `${what}, fetched without pause`, 'each answered', (server) => {
      const headers = { authorization: `Bearer ${READER.token}` };
      return async () => {
        const times = [];
        let bytes = 0;
        for (const end = performance.now() + LOAD_MS; performance.now() < end;) {
          const start = performance.now();
          const response = await fetch(server.root + path, { headers });
          assert.equal(response.status, 200);
          bytes = (await response.arrayBuffer()).byteLength;
          times.push(performance.now() - start);
        }
        const took = `${median(times).toFixed(0)} ms each and ${times[0].toFixed(0)} ms the first`;
        return [`${times.length} answers of ${(bytes / 1000).toFixed(0)} KB, ${took}`, true];
      };
    });
  }
}
