import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect } from 'vitest';
import { PLAIN_ENV, Program } from '../support/program.ts';
import { test } from '../support/site-test.ts';

const RUNNER = (name) => `console.log('${name}', ...process.argv.slice(3));
  process.exitCode = process.env.FAILING === '${name}' ? 1 : 0;`;

/** A project whose test runners only print what they are given. */
const PROJECT = {
  'node_modules/vitest/vitest.mjs': RUNNER('vitest'),
  'node_modules/@playwright/test/cli.js': RUNNER('playwright'),
  'tests/both.test.ts': "import { ALL_STORES } from './stores.ts';",
  'tests/page.spec.ts': '',
  'tests/proxy.nginx.test.ts': '',
  'tests/store.redis.test.ts': '',
};

const settingsFor = (path) => ({
  CHROMIUM_PATH: path,
  REDIS_SERVER_PATH: path,
  PG_CTL_PATH: path,
  NGINX_PATH: path,
});
const ALL = settingsFor(process.execPath);
const NONE = settingsFor('none');

function runTests(folder, settings, ...args) {
  for (const [file, text] of Object.entries(PROJECT)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  const script = ['--import', import.meta.resolve('tsx'), resolve('scripts/test.ts'), ...args];
  const env = { ...PLAIN_ENV, CI: '', ...settings };
  return new Program(process.execPath, script, { cwd: folder, env }).ended;
}

test('with every program it runs every suite, and fails if one does', async ({ folder }) => {
  expect(await runTests(folder, { ...ALL, CI: 'true', FAILING: 'playwright' })).toEqual({
    code: 1,
    stdout:
      'vitest tests/both.test.ts tests/proxy.nginx.test.ts tests/store.redis.test.ts\n' +
      'playwright tests/page.spec.ts\n',
    stderr: '',
  });
});

test('with only Node it passes, and names what it left out and the remedy', async ({ folder }) => {
  expect(await runTests(folder, NONE)).toEqual({
    code: 0,
    stdout: 'vitest tests/both.test.ts\n',
    stderr: `
Left out, for want of Chromium:
  tests/page.spec.ts
To run them: unset CHROMIUM_PATH

Left out, for want of Redis:
  tests/both.test.ts (its Redis part)
  tests/proxy.nginx.test.ts
  tests/store.redis.test.ts
To run them: unset REDIS_SERVER_PATH

Left out, for want of PostgreSQL:
  tests/both.test.ts (its PostgreSQL part)
To run them: unset PG_CTL_PATH

Left out, for want of nginx:
  tests/proxy.nginx.test.ts
To run them: unset NGINX_PATH
`,
  });
});

test('a program that cannot be downloaded gets the command that installs it', async ({
  folder,
}) => {
  const settings = { ...ALL, REDIS_SERVER_PATH: '', PATH: folder };
  const { code, stderr } = await runTests(folder, settings);
  expect(code).toBe(0);
  expect(stderr).toMatch(/store\.redis\.test\.ts\nTo run them: (brew install redis|wsl --install)/);
});

test('under CI a missing program is a failure', async ({ folder }) => {
  expect(await runTests(folder, { ...ALL, NGINX_PATH: 'none', CI: 'true' })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/for want of nginx.*Under CI/s),
  });
});

test('the quick command needs no program, even under CI', async ({ folder }) => {
  expect(await runTests(folder, { ...NONE, CI: 'true' }, '--quick')).toMatchObject({
    code: 0,
    stdout: 'vitest tests/both.test.ts\n',
  });
});

test('a word that matches no suite is a failure', async ({ folder }) => {
  expect(await runTests(folder, ALL, 'nothing')).toMatchObject({ code: 1, stdout: '' });
});
