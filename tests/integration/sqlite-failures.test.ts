import { closeSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { refusedStart, siteWith, started } from '../support/servers.ts';
import { test } from '../support/site-test.ts';

const otherProgram = (folder) => new Database(join(folder, 'p2life.db'));
const failing = (cause) => ({ status: 503, body: { error: expect.stringContaining(cause) } });

test('a newer database is refused, and left as it was', async ({ folder }) => {
  otherProgram(folder).exec('CREATE TABLE future (a); PRAGMA user_version = 99');
  const before = readFileSync(join(folder, 'p2life.db'));
  expect(await refusedStart(['--data', folder])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('written by a newer P2life'),
  });
  expect(readFileSync(join(folder, 'p2life.db')).equals(before)).toBe(true);
});

test('while another program holds the lock a command is refused, and afterwards taken', async ({
  folder,
}) => {
  const site = await siteWith({ where: folder });
  const { room, blue } = await site.startMatch();
  const other = otherProgram(folder);
  other.exec('BEGIN IMMEDIATE');
  expect(await blue.place(LIVELY.blue)).toMatchObject({
    code: 'unavailable',
    error: expect.stringContaining('Try again'),
  });
  expect(await site.request('healthz')).toMatchObject(failing('locked'));
  other.exec('ROLLBACK');
  other.close();
  expect((await site.storedRoom(room)).drafts.blue.cells).toEqual([]);
  expect([(await blue.place(LIVELY.blue)).ok, (await site.request('healthz')).status]).toEqual([
    true,
    200,
  ]);
});

test.for(['SIGTERM', 'SIGKILL'])(
  "a seat taken after another program's lock refused a room is there after %s",
  async (signal, { folder }) => {
    const server = await started(['--data', folder]);
    const room = await server.createRoom();
    const other = otherProgram(folder);
    other.exec('PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE');
    expect((await server.request('api/rooms', {})).status).toBe(503);
    other.exec('ROLLBACK');
    other.close();
    await server.seat(room, 'blue');
    await server.program.kill(signal);
    expect((await (await started(['--data', folder])).join(room, 'blue')).view.you).toBe('blue');
  },
);

test.for(['records', 'indexes'])(
  'with the root page of the table of %s overwritten, the health check fails with the cause',
  async (table, { folder }) => {
    const first = await started(['--data', folder]);
    await first.createRoom({ public: true });
    await first.program.kill();
    const other = otherProgram(folder);
    other.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    const [{ rootpage }] = other
      .prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?')
      .all(table);
    other.close();
    const file = openSync(join(folder, 'p2life.db'), 'r+');
    writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (rootpage - 1) * 4096);
    closeSync(file);

    const server = await started(['--data', folder]);
    expect(await server.request('healthz')).toMatchObject(failing('malformed'));
    await server.program.prints(/malformed.*The database is unavailable/, 'stderr');
  },
);

test('on a full disk the health check fails with the cause, and recovers once there is room', async ({
  folder,
}) => {
  const site = await siteWith({ where: folder });
  const { room, blue } = await site.startMatch();
  // SQLite then fails as it does on a full disk, yet can still overwrite a heartbeat.
  await site.store.writer.script('PRAGMA max_page_count = 1');
  let made = 0;
  while ((await site.request('api/rooms', {})).status === 201) expect(++made).toBeLessThan(50);
  await site.clock.advance(5000);
  expect(await site.request('healthz')).toMatchObject(failing('disk is full'));
  expect((await site.request(`api/rooms/${room}`)).status).toBe(200);
  await site.store.writer.script('PRAGMA max_page_count = 100000');
  expect([(await site.request('healthz')).status, (await blue.place(LIVELY.blue)).ok]).toEqual([
    200,
    true,
  ]);
});

test('while nothing at all can be written, rooms, replays and the lobby can still be read', async ({
  folder,
}) => {
  const site = await siteWith({ where: folder });
  const { room: played } = await site.revealMatch({ generations: 1 }, LIVELY);
  await site.clock.advance(3000);
  const { room, blue } = await site.startMatch({ public: true, seconds: 10 });
  await site.store.writer.script('PRAGMA query_only = ON');
  await site.clock.advance(20_000);

  expect(await site.request('healthz')).toMatchObject(failing('readonly'));
  expect((await site.request(`api/rooms/${played}/replay`)).body.rounds).toHaveLength(1);
  expect((await site.join(played)).view.phase).toBe('finished');
  expect((await site.request('api/rooms')).body).toMatchObject([{ id: room, phase: 'placing' }]);
  await site.store.writer.script('PRAGMA query_only = OFF');
  expect((await blue.place(LIVELY.blue)).ok).toBe(true);
});

test('of servers started together on one folder one runs, and the others point to Redis in a line', async ({
  folder,
}) => {
  const starts = await Promise.allSettled([1, 2, 3].map(() => started(['--data', folder])));
  expect(starts.filter(({ value }) => value)).toHaveLength(1);
  const { code, stderr } = await refusedStart(['--data', folder]);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^p2life: Another P2life .*--redis\.\n$/),
  ]);
  for (const { reason } of starts.filter(({ reason }) => reason))
    expect(reason.message).toContain(stderr);
});

test('a deleted player’s name is in no file once the server has stopped', async ({ folder }) => {
  const site = await siteWith({ where: folder });
  const isOnDisk = () =>
    readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes('Zebedee'));
  await site.seat(await site.createRoom(), 'blue', 'ada');
  await site.as('ada').post('me', { name: 'Zebedee' });
  await site.resignedMatch({}, ['ada', 'bob']);
  await site.halt();
  expect(isOnDisk()).toBe(true);
  await site.boot();
  await site.as('ada').delete('me');
  await site.halt();
  expect(isOnDisk()).toBe(false);
});
