import { once } from 'node:events';
import { createServer } from 'node:tls';
import { createClient } from 'redis';
import { expect, onTestFinished, test } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { Relay } from '../support/relay.ts';
import { placeFor, refusedStart, seated, started } from '../support/servers.ts';
import { openAt } from '../support/stores.ts';

async function redisWithAdmin() {
  const { database: redis } = await placeFor('Redis');
  const admin = await createClient({ url: redis.url })
    .on('error', () => {})
    .connect();
  onTestFinished(() => admin.destroy());
  return { redis, admin, command: (line) => admin.sendCommand(line.split(' ')) };
}

async function relayedTo({ port }) {
  const relay = await Relay.start(port);
  onTestFinished(() => relay.close());
  return { relay, server: await started(['--redis', `redis://127.0.0.1:${relay.port}`]) };
}

const healthOf = async (server) => (await server.request('healthz')).status;

test('a newer Redis is refused, and left as it was', async () => {
  const { redis, admin } = await redisWithAdmin();
  await admin.hSet('p2life:pulse', 'layout', '99');
  expect(await refusedStart(['--redis', redis.url])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('written by a newer P2life'),
  });
  expect([await admin.keys('*'), await admin.hLen('p2life:pulse')]).toEqual([['p2life:pulse'], 1]);
});

test('a server that is running writes nothing more once a newer one has upgraded Redis', async () => {
  const { redis, admin } = await redisWithAdmin();
  const server = await started(['--redis', redis.url]);
  await admin.hSet('p2life:pulse', 'layout', '99');
  expect((await server.request('api/rooms', {})).body.error).toContain('newer P2life');
  expect(await admin.keys('p2life:record:room:*')).toEqual([]);
});

test('when the primary is demoted and its address moves, the server follows unaided', async () => {
  const [old, next] = [await redisWithAdmin(), await redisWithAdmin()];
  await old.command('CONFIG SET repl-diskless-sync-delay 0');
  await next.command(`REPLICAOF 127.0.0.1 ${old.redis.port}`);
  const { relay, server } = await relayedTo(old.redis);
  const room = await server.createRoom();
  const blue = await seated(server, room, 'blue');
  await expect
    .poll(() => next.admin.hGet(`p2life:record:room:${room}`, 'record'))
    .toContain('tokenHash');

  await next.command('REPLICAOF NO ONE');
  relay.target = next.redis.port;
  await old.command(`REPLICAOF 127.0.0.1 ${next.redis.port}`);
  await expect.poll(async () => (await blue.place(LIVELY.blue)).ok, { interval: 200 }).toBe(true);
  await expect.poll(() => healthOf(server)).toBe(200);
});

test('when the link goes silent, the server reconnects unaided and hears what it missed', async () => {
  const { redis } = await redisWithAdmin();
  const { relay, server } = await relayedTo(redis);
  const other = await started(['--redis', redis.url]);
  const room = await server.createRoom();
  const blue = await seated(server, room, 'blue');
  relay.stall();
  const refused = blue.place(LIVELY.blue);
  await seated(other, room, 'orange');
  expect(await refused).toMatchObject({
    code: 'unavailable',
    error: expect.stringContaining('does not answer'),
  });
  await blue.reaches('placing');
  expect([(await blue.place(LIVELY.blue)).ok, await healthOf(server)]).toEqual([true, 200]);
});

test('with its memory full, the health check fails with the cause and rooms can still be read', async () => {
  const { redis, command } = await redisWithAdmin();
  const server = await started(['--redis', redis.url]);
  const room = await server.createRoom();
  await command('CONFIG SET maxmemory 1');
  expect((await server.request('api/rooms', {})).status).toBe(503);
  expect((await server.request('healthz')).body.error).toContain('maxmemory');
  expect((await server.request(`api/rooms/${room}`)).status).toBe(200);
  await command('CONFIG SET maxmemory 0');
  await expect.poll(() => healthOf(server)).toBe(200);
});

test('rediss:// sends the name of its host', async () => {
  const names = [];
  const tls = createServer({
    SNICallback: (name, done) => done(new Error(String(names.push(name)))),
  });
  onTestFinished(() => void tls.close());
  await once(tls.listen(0, '127.0.0.1'), 'listening');
  await started(['--redis', `rediss://localhost:${tls.address().port}`]);
  await expect.poll(() => names[0]).toBe('localhost');
});

test.for([
  ['~* resetchannels +@all', '&p2life:*'],
  ['~other:* &* +@all', '~p2life:*'],
  ['~* &* +@all -zadd -evalsha', '+zadd +evalsha'],
])(
  'a user with %s is told at start-up what is missing, which is then enough',
  async ([rights, missing]) => {
    const { redis, admin, command } = await redisWithAdmin();
    await command(`ACL SETUSER life on >secret ${rights}`);
    const flags = ['--redis', redis.url.replace('//', '//life:secret@')];
    expect(await refusedStart(flags)).toMatchObject({
      code: 1,
      stderr: `p2life: The Redis user lacks rights that P2life needs. Grant them with ACL SETUSER: ${missing}\n`,
    });
    expect(await admin.keys('*')).toEqual([]);
    await command(`ACL SETUSER life ${missing}`);
    expect((await (await started(flags)).request('api/rooms', {})).status).toBe(201);
  },
);

test('a user who starts with no right at all needs only those that are named', async () => {
  const { redis, command } = await redisWithAdmin();
  await command('ACL SETUSER life on >secret ~p2life:* &p2life:*');
  const flags = ['--redis', redis.url.replace('//', '//life:secret@')];
  await command(`ACL SETUSER life ${(await refusedStart(flags)).stderr.split(': ').at(-1).trim()}`);
  const server = await started(flags);
  const room = await server.createRoom({ public: true });
  const [blue] = [await seated(server, room, 'blue'), await seated(server, room, 'orange')];
  await blue.reaches('placing');
  expect((await server.request('api/rooms')).body).toHaveLength(1);
  expect([(await blue.send({ type: 'resign' })).ok, await healthOf(server)]).toEqual([true, 200]);
});

test('a wrong password is named at start-up, and not repeated', async () => {
  const { redis } = await redisWithAdmin();
  const { code, stderr } = await refusedStart([
    '--redis',
    redis.url.replace('//', '//life:secret@'),
  ]);
  expect([code, stderr]).toEqual([
    1,
    'p2life: Redis did not accept the user name and password in its URL.\n',
  ]);
});

test('a Redis that would delete keys when it is full gets a warning', async () => {
  const { redis, command } = await redisWithAdmin();
  const warnings = async () =>
    (await (await started(['--redis', redis.url])).program.kill()).stderr;
  expect(await warnings()).not.toContain('maxmemory-policy');
  await command('CONFIG SET maxmemory-policy allkeys-lru');
  expect(await warnings()).toMatch(/allkeys-lru.*Set it to noeviction/);
});

test('a second backup is refused while one is being read, and a lost snapshot is noticed', async () => {
  const { redis, command } = await redisWithAdmin();
  const store = await openAt(redis.url);
  onTestFinished(() => store.close());
  const first = store.snapshot();
  await first.next();
  await expect(store.snapshot().next()).rejects.toThrow('Another backup');
  await command('DEL p2life:snapshot');
  await expect(first.next()).rejects.toThrow('dropped the snapshot');
});
