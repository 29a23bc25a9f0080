import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'redis';
import { WebSocket } from 'ws';
import { ensure, REDIS } from '../../scripts/programs.ts';
import { Redis } from '../support/redis.ts';
import {
  allEnded,
  attend,
  countLost,
  largestMatch,
  latenessOf,
  OPENINGS,
  startMatches,
  startSubject,
} from './load.ts';
import { percentile, ratio, report } from './report.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const framesOf = (clients) => sum(clients.map(({ frames }) => frames.length));

/** CPU µs for each frame that arrives in the next `ms`. */
async function cpuPerFrame(subject, delivered, ms) {
  const [before, already] = [await subject.usage(), delivered()];
  await sleep(ms);
  return ((await subject.usage()).cpu - before.cpu) / (delivered() - already);
}

const bytesPerFrame = (clients) => sum(clients.map(({ bytes }) => bytes)) / framesOf(clients);

/** Both servers are measured over the same seconds, after a first match has given the size of a frame. */
export async function frames(folder) {
  const ours = await startSubject({ where: folder });
  const sample = await startMatches([ours], OPENINGS.length, { settings: { speed: 60 } });
  await allEnded(sample);
  const plain = await startSubject({
    kind: 'plain',
    frameBytes: Math.round(bytesPerFrame(sample)) - 4,
  });
  let delivered = 0;
  for (let count = 0; count < 400; count++) {
    const socket = new WebSocket(plain.root).on('message', () => delivered++);
    await Promise.all([once(socket, 'open'), sleep(5)]);
  }

  const clients = await startMatches([ours], 200, { spreadMs: 2000 });
  await sleep(3000);
  const [ourCost, plainCost] = await Promise.all([
    cpuPerFrame(ours, () => framesOf(clients), 16_000),
    cpuPerFrame(plain, () => delivered, 16_000),
  ]);
  await allEnded(clients);
  await Promise.all([ours.stop(), plain.stop()]);
  const bytes = bytesPerFrame(clients);

  const figures = `${ratio(ourCost / plainCost)} plain ws: ${ourCost.toFixed(1)} µs against ${plainCost.toFixed(1)} µs; ${countLost(clients)} frames lost`;
  report(
    'Server CPU for each frame delivered, 200 matches',
    figures,
    '3×',
    ourCost <= 3 * plainCost,
  );
  const json = JSON.stringify(Array(48 * 32).fill(0)).length;
  report(
    'Bytes a generation on the wire',
    `1/${(json / bytes).toFixed(1)} of a JSON array: ${bytes.toFixed(0)} against ${json}`,
    '1/12',
    bytes * 12 <= json,
  );
}

async function underLoad(what, folder, count, options) {
  const server = await startSubject({ where: folder });
  const clients = await startMatches([server], count, options);
  await sleep(3000);
  const share = (await cpuPerFrame(server, () => performance.now(), 10_000)) / 10;
  await allEnded(clients);
  const megabytes = (await server.usage()).peak / 1e6;
  await server.stop();
  const [lost, late] = [countLost(clients), percentile(latenessOf(clients), 0.99)];
  const figures = `${lost} of ${framesOf(clients) + lost} frames lost; 99% within ${late} ms; ${megabytes.toFixed(0)} MB; ${share.toFixed(0)}% of a core`;
  report(what, figures, 'none, 50 ms, 300 MB', lost === 0 && late <= 50 && megabytes < 300);
}

export const crowd = (folder) => underLoad('500 matches at once', folder, 500, { spreadMs: 6000 });

export const audience = (folder) =>
  underLoad('One match with 1,000 spectators', folder, 1, { spectators: 1000 });

export async function largest(folder) {
  const server = await startSubject({ where: folder });
  const clients = await startMatches([server], 20, { spreadMs: 500 });
  await sleep(3000);
  const visit = async (ms, client) => {
    client.ended.catch(() => {});
    await sleep(ms);
    client.leave();
  };
  const { room, players } = await largestMatch(server);
  await Promise.all(players.map((player) => visit(2000, player)));
  await sleep(14_000);
  await visit(1000, attend(server.root, room));
  await allEnded(clients);
  await server.stop();
  report(
    '20 matches beside the reveal of the largest, and a late spectator of it',
    `no frame over ${Math.max(...latenessOf(clients))} ms late`,
    '',
    null,
  );
}

export async function redis() {
  ensure(REDIS);
  const store = await Redis.start();
  const admin = await createClient({ url: store.url }).connect();
  const stat = async (name) =>
    Number(new RegExp(`^${name}:([\\d.]+)`, 'm').exec(await admin.info())[1]);
  const totals = async () => [
    await stat('total_commands_processed'),
    (await stat('used_cpu_user')) + (await stat('used_cpu_sys')),
  ];
  const measure = async (serverCount, speed, spectators) => {
    const servers = await Promise.all(
      Array.from({ length: serverCount }, () => startSubject({ where: store.url })),
    );
    const before = await totals();
    const clients = await startMatches(servers, 50, {
      settings: { speed, generations: speed * 3 },
      spectators,
      spreadMs: 1000,
    });
    await allEnded(clients);
    await sleep(1500);
    const [commands, cpu] = (await totals()).map((total, index) => (total - before[index]) / 50);
    await Promise.all(servers.map((server) => server.stop()));
    return { commands, cpu, frames: framesOf(clients) / 50 };
  };
  const [one, two, busy] = [
    await measure(1, 10, 0),
    await measure(2, 10, 0),
    await measure(2, 30, 10),
  ];
  const [key] = await admin.keys('p2life:record:room:*');
  const bytes = await admin.memoryUsage(key);
  await admin.close();
  await store.stop();
  const figures =
    `${one.commands.toFixed(0)} commands a match on one server, ${two.commands.toFixed(0)} on two (${(two.cpu * 1000).toFixed(1)} ms of CPU); ` +
    `${ratio(busy.commands / two.commands)} that for ${ratio(busy.frames / two.frames)} the frames, with 10 spectators; ${bytes} bytes a room`;
  report(
    "Redis's work",
    figures,
    'no growth with frames or spectators',
    busy.commands < two.commands * 1.25,
  );
}

export async function leaks(folder) {
  const server = await startSubject({ where: folder });
  const heapAfter = async (waves) => {
    for (let wave = 0; wave < waves; wave++)
      await allEnded(
        await startMatches([server], 500, {
          settings: { generations: 10, speed: 60 },
          spreadMs: 2000,
        }),
      );
    // Until the rate limits have forgotten the last sockets.
    await sleep(11_000);
    return (await server.usage(true)).heap / 1e6;
  };
  const [early, late] = [await heapAfter(1), await heapAfter(9)];
  const { peak } = await server.usage();
  await server.stop();
  const figures = `${ratio(late / early)} the heap after 500: ${late.toFixed(1)} MB against ${early.toFixed(1)} MB; the process peaked at ${(peak / 1e6).toFixed(0)} MB`;
  report('5,000 short matches, in waves of 500', figures, '1.10×', late <= early * 1.1);
}
