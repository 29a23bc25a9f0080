// The process being measured: the built server, or the plain ws baseline. It is JavaScript so that
// no compiler shares its memory. Its parent asks it for its usage.
import { Buffer } from 'node:buffer';
import { once } from 'node:events';
import process from 'node:process';
import { setInterval } from 'node:timers';

const { kind, where, seed, frameBytes } = JSON.parse(process.argv[2]);

/** How often the store has been asked for each thing. */
const calls = { commit: 0, load: 0, page: 0, count: 0 };

let close = async () => {};

async function startOurs() {
  const { pino } = await import('pino');
  const { DEFAULT_LIMITS } = await import('../../dist/server/system/limits.js');
  const { randomSecrets } = await import('../../dist/server/system/secrets.js');
  const { startServer } = await import('../../dist/server/server.js');
  const log = pino(process.stderr);
  const { openStore, parseStoreLocation } = await import('../../dist/server/open-store.js');
  const store = await openStore(parseStoreLocation(where));
  for (const name of Object.keys(calls)) {
    const call = store[name].bind(store);
    store[name] = (...values) => (calls[name]++, call(...values));
  }
  // All the load comes from one address.
  const limits = Object.fromEntries(
    Object.keys(DEFAULT_LIMITS)
      .filter((name) => name.endsWith('address'))
      .map((name) => [name, 1e9]),
  );
  const secrets = { ...randomSecrets, seed: () => seed };
  const server = await startServer({ port: 0, host: '127.0.0.1', store, log, limits, secrets });
  // To exit while a thread is inside SQLite would abort the process.
  close = server.close;
  return server.addresses.local;
}

async function startPlain() {
  const { WebSocketServer } = await import('ws');
  const server = new WebSocketServer({ port: 0, host: '127.0.0.1' });
  const frame = Buffer.alloc(frameBytes, 'x');
  let waiting = null;
  server.on('connection', (socket) => {
    if (!waiting) return void (waiting = socket);
    const pair = [waiting, socket];
    waiting = null;
    setInterval(() => pair.forEach((client) => client.send(frame, { binary: false })), 100);
  });
  await once(server, 'listening');
  return `ws://127.0.0.1:${server.address().port}/`;
}

let peak = 0;
setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 250);
process.on('message', (collect) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({ cpu: user + system, heap: process.memoryUsage().heapUsed, peak, calls });
});
process.on('disconnect', () => close().then(() => process.exit()));
process.send(await (kind === 'plain' ? startPlain() : startOurs()));
