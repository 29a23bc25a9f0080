import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../support/nginx.ts';
import { serve } from '../support/program.ts';
import { Redis } from '../support/redis.ts';

const TRANSPORTS = ['websocket', 'polling'];

// The layout of compose.yaml. The tests share its servers, and each has an nginx of its own.
let redis, servers, favoured;

beforeAll(async () => {
  redis = await Redis.start();
  const flags = ['--redis', redis.url, '--trust-proxy', '1', '--metrics-port', '0'];
  servers = await Promise.all([serve(flags), serve(flags)]);
  const proxy = await startProxy(servers);
  await watch(proxy, await proxy.createRoom(), 'websocket');
  const metrics = await (await fetch(/Metrics: +(\S+)/.exec(servers[0].program.stdout)[1])).text();
  favoured = servers[metrics.includes('p2life_rooms 1') ? 0 : 1];
  await proxy.stop();
}, 180_000);

afterAll(() =>
  Promise.all([redis.stop(), ...servers.map(({ program }) => program.kill('SIGKILL'))]),
);

async function newProxy(address?) {
  const proxy = await startProxy(servers, address);
  onTestFinished(() => proxy.stop());
  return proxy;
}

function watch(proxy, room, transport) {
  const { origin, pathname } = new URL(proxy.root);
  const atOrigin = Object.create(proxy, { root: { value: origin } });
  return atOrigin.join(room, undefined, { path: `${pathname}socket.io/`, transports: [transport] });
}

async function statusOf(url) {
  const response = await fetch(url);
  await response.arrayBuffer();
  return response.status;
}

/** Starts Redis again, and waits until both servers have found it. */
async function restartRedis() {
  await redis.boot();
  for (const { root } of servers)
    await expect.poll(() => statusOf(new URL('healthz', root))).toBe(200);
}

/** A proxy and a room, with the server that nginx gives this address frozen. */
async function startFrozen() {
  const proxy = await newProxy();
  const room = await proxy.createRoom();
  favoured.program.process.kill('SIGSTOP');
  onTestFinished(() => void favoured.program.process.kill('SIGCONT'));
  return { proxy, room, frozen: favoured };
}

describe('with one of two servers frozen', () => {
  test('the first page comes from the other', async () => {
    const { proxy, room } = await startFrozen();
    expect(await statusOf(proxy.urlOf(room))).toBe(200);
  });

  test.for(TRANSPORTS)('the first socket reaches the other, by %s', async (transport) => {
    const { proxy, room } = await startFrozen();
    expect((await watch(proxy, room, transport)).socket.connected).toBe(true);
  });

  test('the first POST is done by the other, and not again when the frozen one thaws', async () => {
    const { proxy, frozen } = await startFrozen();
    const room = await proxy.createRoom({ public: true });
    frozen.program.process.kill('SIGCONT');
    // It takes its connections in order, so a POST that was waiting would come before this one.
    const later = await frozen.createRoom({ public: true });
    await expect
      .poll(async () => (await frozen.request('api/rooms')).body.map(({ id }) => id).sort())
      .toEqual([room, later].sort());
  });

  test('the wait is set shorter than the 5 s that a socket has to connect, and is not soon repeated', () => {
    const config = readFileSync('deploy/nginx.conf', 'utf8');
    const seconds = (pattern) => [...config.matchAll(pattern)].map(([, value]) => Number(value));
    expect(seconds(/proxy_read_timeout (\d+)s/g)).toEqual([2]);
    expect(seconds(/fail_timeout=(\d+)s/g)).toEqual([5, 5]);
  });
});

test('an idle WebSocket and an idle poll both last from one ping to the next', async () => {
  const proxy = await newProxy();
  const room = await proxy.createRoom();
  const endings = TRANSPORTS.map(async (transport) => {
    const { socket } = await watch(proxy, room, transport);
    return new Promise((resolve) => {
      socket.io.once('ping', () => resolve('ping'));
      socket.once('disconnect', resolve);
    });
  });
  expect(await Promise.all(endings)).toEqual(['ping', 'ping']);
});

test('servers that get a new address are found there', async () => {
  const proxy = await newProxy('127.0.0.2');
  expect(await statusOf(proxy.root)).toBe(503);
  proxy.names.address = '127.0.0.1';
  await expect.poll(() => statusOf(proxy.root), { interval: 200 }).toBe(200);
});

test('while Redis is away the page is still served, and the health check says why it fails', async () => {
  const proxy = await newProxy();
  onTestFinished(restartRedis);
  await redis.program.kill('SIGKILL');
  await expect
    .poll(() => proxy.request('healthz'))
    .toMatchObject({ status: 503, body: { error: expect.stringContaining('Redis') } });
  expect(await statusOf(proxy.root)).toBe(200);
});

test('the prefix without its slash leads home, and the probe is not for visitors', async () => {
  const proxy = await newProxy();
  expect((await fetch(proxy.root.slice(0, -1))).url).toBe(proxy.root);
  expect(await statusOf(new URL('/_probe', proxy.root))).toBe(404);
});

test("it carries more sockets than nginx's stock limit allows", async () => {
  const proxy = await newProxy();
  const room = await proxy.createRoom();
  for (let batch = 0; batch < 12; batch++)
    await Promise.all(Array.from({ length: 50 }, () => watch(proxy, room, 'websocket')));
  expect(proxy.clients.filter(({ socket }) => socket.connected)).toHaveLength(600);
});
