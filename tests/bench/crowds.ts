// Loads that people make, each beside 20 streaming matches whose frames must stay on time.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { SIDES } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import { BareSocket } from './bare-socket.ts';
import { allEnded, largestMatch, OPENINGS, startSubject } from './load.ts';
import { percentile, report } from './report.ts';

/** How long a load runs. With the lead-in, that is within a default match. */
const LOAD_MS = 15_000;

const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** People arrive over `ms`, not in one instant. */
export const spread = (count, ms, make) =>
  times(count, (index) => sleep((index * ms) / count).then(() => make(index)));

/** `prepare` brings the crowd in, and gives the load to run. That gives its figures, whether it met its target, and any end to wait for. */
export async function besideMatches(folder, what, target, prepare) {
  const server = await startSubject({ where: folder });
  // It starts first, as loading its code would take a core from under the crowd.
  const viewers = fork(new URL('viewers.ts', import.meta.url), [server.root]);
  await once(viewers, 'message');
  const load = await prepare(server);
  viewers.send('start');
  await once(viewers, 'message');
  await sleep(2500);
  const from = Date.now();
  const [figures, met, ending] = await load();
  viewers.send({ from, to: Math.max(Date.now(), from + 1000) });
  const [{ lost, late, latest }] = await once(viewers, 'message');
  await ending;
  const megabytes = (await server.usage()).peak / 1e6;
  await server.stop();
  report(
    what,
    `${figures}; meanwhile 99% of frames within ${late} ms and all within ${latest}, ${lost} lost; ${megabytes.toFixed(0)} MB`,
    `${target}, 50 ms, 300 MB`,
    met && lost === 0 && late <= 50 && megabytes < 300,
  );
}

/** Adds a cell or takes one back five times a second, and saves each at once, as a page of release 0.2 does. */
async function draw(socket, cells, span) {
  const start = performance.now();
  let { revision } = socket.view.draft;
  for (let edit = 0; start + edit * 200 < span.to && performance.now() < span.to + 1000; edit++) {
    const due = start + edit * 200;
    await sleep(due - performance.now());
    const placed = cells.slice(0, 1 + Math.abs(((edit + 35) % 70) - 35));
    const reply = await socket.command({
      type: 'draft',
      round: 1,
      revision,
      cells: placed,
      locked: false,
    });
    assert.equal(reply.revision, ++revision);
    // One who has fallen behind is still answered, which is what the CPU is shared over.
    if (performance.now() >= span.from) span.waits.push(performance.now() - due);
  }
}

export const drawing = (folder) =>
  besideMatches(
    folder,
    '300 matches whose players each edit 5 times a second',
    'all, 100 ms',
    async (server) => {
      const span = { from: Infinity, to: performance.now() + 60_000, waits: [] };
      const random = seededRandom(1);
      const drawn = [];
      await spread(300, 8000, async (index) => {
        const room = await server.createRoom({ mode: 'campaign' });
        await times(2, async (seat) => {
          const socket = await BareSocket.open(server.root, {
            room,
            token: makeToken(),
            echo: false,
          });
          await socket.command({ type: 'sit', side: SIDES[seat] });
          await socket.reaches('placing');
          await sleep(random() * 200);
          drawn.push(draw(socket, OPENINGS[index % OPENINGS.length][SIDES[seat]], span));
        });
      });
      return async () => {
        const before = await server.usage();
        Object.assign(span, { from: performance.now(), to: performance.now() + LOAD_MS });
        await Promise.all(drawn);
        const { waits, from } = span;
        const cpu = ((await server.usage()).cpu - before.cpu) / 1000 / waits.length;
        const [rate, wait] = [
          (waits.length / (performance.now() - from)) * 1000,
          percentile(waits, 0.99),
        ];
        return [
          `${rate.toFixed(0)} of 3000 edits a second, 99% acknowledged within ${wait.toFixed(0)} ms; ${cpu.toFixed(2)} ms of CPU each`,
          wait <= 100,
        ];
      };
    },
  );

/** As the page does: it goes to the room that it is given, and asks again until its match starts. */
async function seek(server, giveUpAt, rooms) {
  const token = makeToken();
  let room, socket;
  while (performance.now() < giveUpAt) {
    const { id } = (await server.request('api/quick-match', { token })).body;
    rooms.add(id);
    if (id !== room) {
      socket?.close();
      [room, socket] = [id, await BareSocket.open(server.root, { room: id, token })];
    }
    if (await Promise.race([socket.reaches('placing').then(() => true), sleep(2500)])) return room;
  }
  return null;
}

export const pairing = (folder) =>
  besideMatches(
    folder,
    '200 press Quick match at once',
    '100 matches, 3 s',
    (server) => async () => {
      const [start, rooms] = [performance.now(), new Set()];
      const paired = (await times(200, () => seek(server, start + LOAD_MS, rooms))).filter(Boolean);
      const seconds = (performance.now() - start) / 1000;
      const matches = new Set(paired).size;
      return [
        `${paired.length} players in ${matches} matches within ${seconds.toFixed(1)} s, from ${rooms.size} rooms`,
        paired.length === 200 && matches === 100 && seconds <= 3,
      ];
    },
  );

const homePages = (what, auth) => (folder) =>
  besideMatches(
    folder,
    `1,000 ${what}, with 100 public rooms, one replaced each second, and a live match`,
    '1 MB',
    async (server) => {
      const host = async () => {
        const room = await server.createRoom({ public: true });
        const socket = await BareSocket.open(server.root, { room, token: makeToken() });
        await socket.command({ type: 'sit' });
        return socket;
      };
      const hosts = await spread(100, 1000, host);
      await sleep(1000);
      const pages = await spread(1000, 5000, () => BareSocket.open(server.root, auth, '/lobby,'));
      const live = await server.createRoom({ public: true });
      await times(2, async (seat) => {
        const socket = await BareSocket.open(server.root, { room: live, token: makeToken() });
        await socket.command({ type: 'sit', side: SIDES[seat] });
        await socket.reaches('placing');
        const [{ revision }, cells] = [socket.view.draft, OPENINGS[0][SIDES[seat]]];
        await socket.command({ type: 'draft', round: 1, revision, cells, locked: true });
      });
      return async () => {
        const total = (field) => pages.reduce((sum, page) => sum + page[field], 0);
        const [bytes, events, start] = [total('bytes'), total('events'), performance.now()];
        for (let second = 1; second <= LOAD_MS / 1000; second++) {
          hosts.shift().close();
          hosts.push(await host());
          await sleep(start + second * 1000 - performance.now());
        }
        const seconds = (performance.now() - start) / 1000;
        const rate = (total('bytes') - bytes) / 1e6 / seconds;
        const pause = (seconds * pages.length) / (total('events') - events);
        return [
          `${rate.toFixed(2)} MB a second; a page hears every ${pause.toFixed(1)} s`,
          rate < 1,
        ];
      };
    },
  );

export async function lobby(folder) {
  await homePages('idle home pages', { changes: true, featured: true })(`${folder}/new`);
  await homePages('home pages of release 0.1', {})(`${folder}/old`);
}

/** The body as it was sent, since unpacking sixty would hold up the load's own clients. */
function fetchPacked(url) {
  return new Promise((resolve, reject) => {
    get(url, { headers: { 'accept-encoding': 'gzip' } }, (response) =>
      response
        .toArray()
        .then(
          (chunks) => resolve({ chunks, encoding: response.headers['content-encoding'] }),
          reject,
        ),
    ).on('error', reject);
  });
}

export const recap = (folder) =>
  besideMatches(
    folder,
    '60 fetch the last round of the largest match',
    'compressed',
    async (server) => {
      const { room, players } = await largestMatch(server);
      await allEnded(players);
      return async () => {
        const start = performance.now();
        const answers = await times(60, () =>
          fetchPacked(`${server.root}api/rooms/${room}/last-round`),
        );
        const seconds = (performance.now() - start) / 1000;
        const packed = Buffer.concat(answers[0].chunks);
        const plain = await promisify(gunzip)(packed);
        assert.match(plain.subarray(0, 11).toString(), /^{"frames":\[/);
        return [
          `all within ${seconds.toFixed(1)} s; ${(packed.length / 1e6).toFixed(2)} MB each, of ${(plain.length / 1e6).toFixed(2)}`,
          answers.every(({ encoding }) => encoding === 'gzip'),
        ];
      };
    },
  );

export const bots = (folder) =>
  besideMatches(
    folder,
    '60 people start a match against hard together',
    '8 s',
    (server) => async () => {
      const start = performance.now();
      await times(60, async () => {
        const room = await server.createRoom({ seconds: null, bots: { orange: 'hard' } });
        const socket = await BareSocket.open(server.root, { room, token: makeToken() });
        await socket.command({ type: 'sit' });
        while (!socket.view.seats.orange.locked) await once(socket, 'heard');
      });
      const seconds = (performance.now() - start) / 1000;
      return [`the last first move after ${seconds.toFixed(1)} s`, seconds <= 8];
    },
  );
