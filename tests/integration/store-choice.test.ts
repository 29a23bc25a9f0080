import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { chooseStore, describeStore } from '../../cli/store-choice.ts';
import { freePort, PLAIN_ENV } from '../support/program.ts';
import { preloading, refusedStart, started } from '../support/servers.ts';
import { test } from '../support/site-test.ts';

const URL = 'postgresql://life:secret@db.example:5432/site?password=secret';
const passedOver = (reason) => expect.stringMatching(`DATABASE_URL is not used.*${reason}`);

test('DATABASE_URL counts only if no store is named and the folder holds no site', ({ folder }) => {
  const env = { DATABASE_URL: URL, P2LIFE_DATA: folder };
  const inFolder = (reason) => ({ place: { data: folder }, warning: passedOver(reason) });
  expect(chooseStore({}, env)).toEqual({ place: { postgres: URL }, warning: null });
  expect(chooseStore({ data: folder }, env)).toEqual(inFolder('--data'));
  expect(chooseStore({}, { ...env, DATABASE_URL: 'mysql://db' })).toEqual(inFolder('postgres://'));
  expect(chooseStore({}, { ...env, REDIS_URL: 'redis://r' })).toEqual({
    place: { redis: 'redis://r' },
    warning: passedOver('Redis'),
  });
  expect(chooseStore({ data: folder }, { REDIS_URL: 'redis://r' }).warning).toContain(
    '--data is not',
  );
  writeFileSync(join(folder, 'p2life.db'), '');
  expect(chooseStore({}, env)).toEqual(inFolder('copy-store'));
  expect(chooseStore({ postgres: URL }, { ...env, REDIS_URL: 'redis://r' })).toEqual({
    place: { postgres: URL },
    warning: null,
  });
  expect(chooseStore({}, {})).toEqual({ place: { data: './data' }, warning: null });
  // An unset variable in a script must not lead to a local file.
  expect(() => chooseStore({ postgres: '' }, {})).toThrow('--postgres takes a URL');
});

test('a store is described without its password', () => {
  expect(describeStore({ postgres: URL })).toBe('PostgreSQL, at db.example:5432/site');
  expect(describeStore({ redis: 'redis://:secret@r:6379' })).toBe('Redis, at r:6379');
});

test('the first lines name the store, and warn of a DATABASE_URL that is passed over', async ({
  folder,
}) => {
  const address = `127.0.0.1:${await freePort()}/site`;
  const env = { ...PLAIN_ENV, P2LIFE_DATA: folder, DATABASE_URL: `postgres://a:secret@${address}` };
  const remote = await started([], 0, { env });
  expect(remote.program.stdout).toContain(`Store:    PostgreSQL, at ${address}\n`);
  expect(readdirSync(folder)).toEqual([]);
  const local = await started(['--data', folder], 0, { env });
  expect(local.program.stdout).toContain(`Store:    SQLite, in ${folder}\n`);
  await local.program.prints(/DATABASE_URL is not used/, 'stderr');
  for (const { program } of [remote, local])
    expect(JSON.stringify(await program.kill())).not.toContain('secret');
});

test.for([
  ['x64', 'Visual C++ Redistributable'],
  ['arm64', "Node's x64 build"],
])(
  'on Windows for %s, a libsql that does not load gets one line',
  async ([arch, remedy], { folder }) => {
    const onWindows = preloading(`const { dlopen } = process;
    process.dlopen = (module, file) => {
      if (!file.includes('libsql')) return dlopen(module, file);
      Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: '${arch}' } });
      throw new Error('The specified module could not be found.\\n' + file);
    };`);
    const { code, stderr } = await refusedStart(['--data', folder], onWindows);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^p2life: SQLite.*--postgres.*\n$/)]);
    expect(stderr).toContain(remedy);
  },
);
