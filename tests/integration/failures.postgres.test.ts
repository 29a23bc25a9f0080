import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { handOver } from '../support/postgres.ts';
import { requireCommand } from '../support/program.ts';
import { Relay } from '../support/relay.ts';
import { placeFor, refusedStart, seated, started } from '../support/servers.ts';
import { openAt } from '../support/stores.ts';

const postgres = async () => (await placeFor('PostgreSQL')).database;
const healthOf = async (server) => (await server.request('healthz')).status;
const makesRooms = async (url) =>
  (await (await started(['--postgres', url])).request('api/rooms', {})).status === 201;

/** The one line with which a server refuses to start. */
async function refusalAt(url) {
  const { code, stderr } = await refusedStart(['--postgres', url]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^p2life: .*\n$/)]);
  expect(stderr).not.toContain('secret');
  return stderr;
}

test('servers that start together make the tables once, in a schema of their own', async () => {
  const database = await postgres();
  await database.admin('CREATE TABLE records AS SELECT 1 AS theirs');
  const stores = await Promise.all([1, 2, 3, 4].map(() => openAt(database.url)));
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  expect(await Promise.all(stores.map((store) => store.count('none')))).toEqual([0, 0, 0, 0]);
  expect(
    await database.admin("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"),
  ).toEqual([{ tablename: 'records' }]);
  expect(await database.admin('TABLE records')).toEqual([{ theirs: 1 }]);
});

test('a wrong password, database, encoding or URL is named at start-up', async () => {
  const database = await postgres();
  const { url } = database;
  await database.admin("CREATE DATABASE old OWNER life TEMPLATE template0 ENCODING 'LATIN1'");
  expect(await refusalAt(url.replace('secret', 'secrets'))).toContain('user name and password');
  expect(await refusalAt(url.replace(':secret', ''))).toContain('user name and password');
  expect(await refusalAt(`${url}s`)).toContain('database "lifes" does not exist');
  expect(await refusalAt(url.replace(/life$/, 'old'))).toContain('must be UTF8');
  expect(await refusalAt(url.replace('@', '@['))).toContain('It looks like postgres://');
});

test('a user who lacks a right is given the statement that grants it, which is then enough', async () => {
  const database = await postgres();
  for (const user of ['first', 'Second one']) {
    await database.admin(`CREATE USER "${user}" PASSWORD 'secret'`);
    const url = database.url.replace('//life', `//${encodeURIComponent(user)}`);
    const [problem, remedy] = (await refusalAt(url)).split('run: ');
    expect(problem).toContain('permission denied');
    await database.admin(remedy);
    expect(await makesRooms(url)).toBe(true);
  }
  await database.admin('REVOKE DELETE ON p2life.indexes FROM first');
  expect(await refusalAt(database.url.replace('//life', '//first'))).toContain('table indexes');
});

test('a newer database is refused, by a server that starts and by one that is running', async () => {
  const database = await postgres();
  const server = await started(['--postgres', database.url]);
  await database.admin('UPDATE p2life.layout SET version = 99');
  expect(await refusalAt(database.url)).toContain('written by a newer P2life');
  expect((await server.request('api/rooms', {})).body.error).toContain('newer P2life');
  expect(await database.admin("SELECT FROM p2life.records WHERE kind = 'room'")).toEqual([]);
});

test("TLS is used as providers' URLs ask for it", async ({ skip }) => {
  requireCommand('openssl', skip, 'version');
  const database = await postgres();
  const url = database.url.replace('127.0.0.1', 'localhost');
  expect(await refusalAt(`${url}?sslmode=require`)).toContain('asks for TLS');

  const [certificate, key] = ['crt', 'key'].map((end) => join(database.data, `server.${end}`));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-out', certificate, '-keyout', key], { stdio: 'ignore' });
  handOver(key);
  writeFileSync(join(database.data, 'pg_hba.conf'), 'hostssl all all all scram-sha-256\n');
  await database.crash();
  await database.boot('-c ssl=on');
  for (const settings of [
    '',
    '?sslmode=require&channel_binding=require',
    '?sslmode=no-verify',
    `?sslmode=verify-full&sslrootcert=${certificate}`,
  ])
    expect(await makesRooms(url + settings), settings).toBe(true);
  for (const settings of ['sslmode=verify-full', 'sslrootcert=system'])
    expect(await refusalAt(`${url}?${settings}`)).toContain('certificate is not trusted');
  expect(await refusalAt(`${url}?sslmode=disable`)).toContain('no encryption');
  expect(await refusalAt(`${url}?sslrootcert=missing.pem`)).toContain('missing.pem');
});

test('a server that starts before its database makes the tables when that comes', async () => {
  const database = await postgres();
  await database.crash();
  const server = await started(['--postgres', database.url]);
  expect((await server.request('healthz')).body.error).toContain('ECONNREFUSED');
  await database.boot();
  await expect.poll(() => healthOf(server)).toBe(200);
});

test('when the link goes silent, the server reconnects unaided and hears what it missed', async () => {
  const { url, port } = await postgres();
  const relay = await Relay.start(port);
  onTestFinished(() => relay.close());
  const server = await started(['--postgres', url.replace(`:${port}`, `:${relay.port}`)]);
  const other = await started(['--postgres', url]);
  const room = await server.createRoom();
  const blue = await seated(server, room, 'blue');
  relay.stall();
  const refused = blue.place(LIVELY.blue);
  const orange = await seated(other, room, 'orange');
  expect(await refused).toMatchObject({
    code: 'unavailable',
    error: expect.stringContaining('does not answer'),
  });
  await blue.reaches('placing');
  expect([(await blue.place(LIVELY.blue)).ok, await healthOf(server)]).toEqual([true, 200]);
  await orange.send({ type: 'resign' });
  await blue.reaches('finished');
});

test('while the database is read-only the health check says so, and it mends by itself', async () => {
  const database = await postgres();
  const server = await started(['--postgres', database.url]);
  const setReadOnly = async (value) => {
    await database.admin(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
    await database.control('reload');
  };
  await setReadOnly('on');
  await expect
    .poll(async () => (await server.request('healthz')).body.error)
    .toContain('read-only');
  await setReadOnly('off');
  await expect.poll(() => healthOf(server)).toBe(200);
});

test("a dead server's subscriptions are cleared when another starts", async () => {
  const database = await postgres();
  const server = await started(['--postgres', database.url]);
  await server.join(await server.createRoom());
  const rooms = () => database.admin("SELECT FROM p2life.subscriptions WHERE name LIKE 'room %'");
  await expect.poll(rooms).toHaveLength(1);
  await server.program.kill('SIGKILL');
  await started(['--postgres', database.url]);
  expect(await rooms()).toEqual([]);
});
