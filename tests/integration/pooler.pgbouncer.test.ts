import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ensure, PGBOUNCER } from '../../scripts/programs.ts';
import { UNPRIVILEGED } from '../support/postgres.ts';
import { freePort, Program } from '../support/program.ts';
import { placeFor, refusedStart, seated, started } from '../support/servers.ts';

/** The flags that lead to a new database through PgBouncer, with these settings. */
async function pooled(...settings) {
  const { database } = await placeFor('PostgreSQL');
  const [port, file] = [await freePort(), join(database.folder.path, 'pgbouncer.ini')];
  const lines = [
    '[databases]',
    `life = host=127.0.0.1 port=${database.port} user=life password=secret`,
    '[pgbouncer]',
    ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = any'],
    ...settings,
  ];
  writeFileSync(file, `${lines.join('\n')}\n`);
  const pooler = new Program(ensure(PGBOUNCER), [file], { ...UNPRIVILEGED });
  onTestFinished(() => pooler.kill('SIGKILL'));
  await pooler.prints(/process up/, 'stderr');
  return ['--postgres', `postgres://life@127.0.0.1:${port}/life`];
}

test.for(['server_round_robin = 0', 'server_round_robin = 1'])(
  'a transaction pooler is named at start-up, with the remedy (%s)',
  async (setting) => {
    expect(await refusedStart(await pooled('pool_mode = transaction', setting))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/transaction pooler.*direct URL/),
    });
  },
);

test('through a session pooler, two servers hear of each other', async () => {
  const flags = await pooled('pool_mode = session');
  const [one, two] = await Promise.all([started(flags), started(flags)]);
  const room = await one.createRoom();
  const [blue, orange] = [await seated(one, room, 'blue'), await seated(two, room, 'orange')];
  await orange.reaches('placing');
  await orange.send({ type: 'resign' });
  await blue.reaches('finished');
  expect(blue.view.result.winner).toBe('blue');
});
