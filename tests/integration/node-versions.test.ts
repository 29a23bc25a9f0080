import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { satisfies, subset } from 'semver';
import { describe, expect, vi } from 'vitest';
import { offerPackageToBots } from '../../cli/bots/resolve.ts';
import { nodeRefusal } from '../../cli/node-version.js';
import { p2life, PLAIN_ENV, Program } from '../support/program.ts';
import { test } from '../support/site-test.ts';

const REFUSAL =
  'p2life: This is Node 22.11.0. It needs Node 24 or later, or 22 from 22.12, or 20 from 20.19.\n';
const INSTALLING = 'Installing dependencies';
const { engines, scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

/** An environment in which our entry points, but not npm, take Node for 22.11. */
function onOldNode(folder) {
  const file = join(folder, 'old-node.mjs');
  writeFileSync(
    file,
    `if (/(install|main)\\.c?js$/.test(process.argv[1]))
      Object.defineProperty(process.versions, 'node', { value: '22.11.0' });`,
  );
  return { NODE_OPTIONS: `--import=${pathToFileURL(file)}` };
}

/** A checkout with our scripts and no dependencies. It returns a way to run commands there. */
function checkOut(folder) {
  for (const file of ['scripts/install.js', 'cli/node-version.js'])
    cpSync(file, join(folder, file));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', scripts }));
  writeFileSync(join(folder, 'package-lock.json'), '{ "lockfileVersion": 3, "packages": {} }');
  const offline = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };
  return (command, env = {}) =>
    new Program(command, [], {
      cwd: folder,
      shell: true,
      env: { ...PLAIN_ENV, ...offline, ...env },
    }).ended;
}

describe('an unsupported Node', () => {
  test('it is one outside the engines of package.json', () => {
    const versions = '8.17 18.20 20.18 20.19 21.7 22.11 22.12 23.11 24.0 25.0'.split(' ');
    for (const version of versions.map((each) => `${each}.0`))
      expect(nodeRefusal(version) === null, version).toBe(satisfies(version, engines.node));
  });

  test('every library that the package needs runs on each Node that it admits', () => {
    const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
    const stricter = Object.entries(packages).filter(
      ([, { dev, engines: own }]) => !dev && own?.node && !subset(engines.node, own.node),
    );
    expect(stricter.map(([path]) => path)).toEqual([]);
  });

  test.for(['start', 'test'])(
    'npm %s gives one line, and installs nothing',
    async (script, { folder }) => {
      const ending = await checkOut(folder)(`npm --silent ${script}`, onOldNode(folder));
      expect(ending).toEqual({ code: 1, stdout: '', stderr: REFUSAL });
      expect(existsSync(join(folder, 'node_modules'))).toBe(false);
    },
  );

  test('p2life gives the same line', async ({ folder }) => {
    const env = { ...PLAIN_ENV, ...onOldNode(folder) };
    const ending = await p2life(['examples/toad.init', '1'], { env }).ended;
    expect(ending).toEqual({ code: 1, stdout: '', stderr: REFUSAL });
  });
});

describe('dependencies', () => {
  test('they are installed once, and again after another Node, platform, processor or lockfile', async ({
    folder,
  }) => {
    const run = checkOut(folder);
    const install = async () => (await run('node scripts/install.js')).stderr;
    expect(await install()).toContain(INSTALLING);
    expect(await install()).toBe('');
    const file = join(folder, 'node_modules/.installed-for');
    const stamp = JSON.parse(readFileSync(file, 'utf8'));
    const { platform, arch, versions } = process;
    expect(stamp).toMatchObject({ node: versions.node.split('.')[0], platform, arch });
    for (const field of ['node', 'platform', 'arch', 'lockfile']) {
      writeFileSync(file, JSON.stringify({ ...stamp, [field]: 'another' }));
      expect(await install(), field).toContain(INSTALLING);
    }
  });

  test('they are installed again after npm has been at them on an unsupported Node', async ({
    folder,
  }) => {
    const run = checkOut(folder);
    await run('node scripts/install.js');
    expect((await run('npm --silent run prepare', onOldNode(folder))).stderr).toBe(REFUSAL);
    expect((await run('node scripts/install.js')).stderr).toContain(INSTALLING);
  });
});

describe('a bot file', () => {
  test('it imports p2life with no warning from this Node', async ({ folder }) => {
    cpSync(resolve('examples/bots/greedy.js'), join(folder, 'mine.mjs'));
    const args = ['tournament', 'mine.mjs', 'easy', '--games', '2', '--json'];
    expect(await p2life(args, { cwd: folder }).ended).toMatchObject({ code: 0, stderr: '' });
  });

  test('the register() that Node 26 warns of is not used where there is registerHooks()', () => {
    const hooks = { register: vi.fn(), registerHooks: vi.fn() };
    offerPackageToBots(hooks);
    expect(hooks.registerHooks).toHaveBeenCalledOnce();
    expect(hooks.register).not.toHaveBeenCalled();
  });
});
