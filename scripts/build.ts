import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import './build-kernel.ts';
import { buildSandbox } from './build-sandbox.ts';
import { buildServiceWorker } from './build-service-worker.ts';
import { bundle } from './bundle.ts';
import { Licences } from './licences.ts';
import { run } from './run.ts';

const STAMP = 'dist/.built-from';
const INPUTS = [
  'shared',
  'server',
  'client',
  'cli',
  'python',
  'locales',
  'examples/bots',
  'scripts/build-page.ts',
  'scripts/build-sandbox.ts',
  'scripts/build-service-worker.ts',
  'scripts/bundle.ts',
  'scripts/licences.ts',
  'scripts/messages',
  'package-lock.json',
  'tsconfig.base.json',
  'tsconfig.build.json',
  'vite.config.ts',
];

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

const hash = createHash('sha256');
for (const file of INPUTS.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
const sources = hash.digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  // The linter checks the types.
  run('tsc -p tsconfig.build.json --noCheck');
  const licences = new Licences();
  const plugins = [licences.plugin];
  await bundle(plugins);
  cpSync('python/p2life.py', 'dist/python/p2life.py');
  // Vite is loaded only now, as most starts have nothing to build.
  const { buildPage } = await import('./build-page.ts');
  const assets = await buildPage(plugins);
  await buildSandbox(plugins);
  await buildServiceWorker(assets);
  licences.write();
  for (const name of ['main.js', 'main.cjs']) chmodSync(`dist/cli/${name}`, 0o755);
  writeFileSync(STAMP, sources);
}
