// Two hundred people in one arena, with its wall on a projector.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../shared/life/random.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import { BareSocket } from './bare-socket.ts';
import { besideMatches, spread } from './crowds.ts';
import { OPENINGS } from './load.ts';
import { percentile } from './report.ts';

/** Matches are short, so that each player is paired several times within one of the streaming matches' lives. */
const SETTINGS = { generations: 20, seconds: 20 };
const WATCHED_MS = 16_000;

/** Draws a few strokes, locks in after up to 3 s, and stays to the result. */
async function playMatch(root, room, token, opening, random) {
  const socket = await BareSocket.open(root, { room, token, echo: false });
  await socket.reaches('placing');
  const cells = opening[socket.view.you];
  for (let revision = 0; revision < 6; revision++) {
    await sleep(random() * 500);
    await socket.command({
      type: 'draft',
      round: 1,
      revision,
      cells: cells.slice(0, 6 * (revision + 1)),
      locked: revision === 5,
    });
  }
  await socket.reaches('finished');
  socket.close();
}

export const arena = (folder) =>
  besideMatches(folder, '200 people in an arena, with its wall', '2 s', async (server) => {
    const random = seededRandom(1);
    const host = server.as('host');
    const { id } = (await host.post('arenas', { settings: SETTINGS })).body;
    const command = (api, type) => api.post(`arenas/${id}/commands`, { type });
    const projector = await BareSocket.open(server.root, { arena: id }, '/arena,');
    projector.socket.send('42/arena,["wall",true]');
    const waits = [];
    let startedAt = 0;

    const attend = async (line, token, opening) => {
      for (let played = null, freeAt = 0; line.view.phase !== 'finished';) {
        const room = line.view.you?.room;
        if (!room || room === played) {
          await once(line, 'heard');
          continue;
        }
        waits.push(performance.now() - (freeAt || startedAt));
        await playMatch(server.root, (played = room), token, opening, random);
        freeAt = performance.now();
      }
    };
    const attending = [];
    await spread(200, 8000, async (index) => {
      const token = makeToken();
      const line = await BareSocket.open(server.root, { arena: id, token }, '/arena,');
      await command(server.as('', token), 'join');
      attending.push(attend(line, token, OPENINGS[index % OPENINGS.length]));
    });

    return async () => {
      startedAt = performance.now();
      await command(host, 'start');
      await sleep(WATCHED_MS);
      const [paired, bytes] = [[...waits], projector.bytes];
      await command(host, 'end');
      const ending = Promise.all(attending);
      const longest = Math.max(...paired);
      return [
        `${paired.length} waits to be paired, half within ${percentile(paired, 0.5).toFixed(0)} ms and all within ${longest.toFixed(0)} ms; ${(bytes / WATCHED_MS).toFixed(0)} KB a second to the projector`,
        longest <= 2000,
        ending,
      ];
    };
  });
