// Plain JavaScript that Node 12 can parse: it runs before anything is installed, and on any Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { nodeRefusal } from '../cli/node-version.js';

const STAMP = 'node_modules/.installed-for';

// npm chooses native packages by the Node, platform and processor that it runs on.
const wanted = JSON.stringify({
  lockfile: createHash('sha256').update(readFileSync('package-lock.json')).digest('hex'),
  node: process.versions.node.split('.')[0],
  platform: process.platform,
  arch: process.arch,
});
const refusal = nodeRefusal();
const stamped = existsSync(STAMP);
const current = stamped && !refusal && readFileSync(STAMP, 'utf8') === wanted;

// `--if-missing` means that npm is running this from `prepare`, and has usually installed the
// dependencies for this Node already.
const byNpm = process.argv.includes('--if-missing');
if (byNpm && stamped && !current) unlinkSync(STAMP);

if (refusal) {
  process.stderr.write(`${refusal}\n`);
  process.exit(1);
}

if (!(byNpm ? existsSync('node_modules/tsx') : current)) {
  process.stderr.write('Installing dependencies…\n');
  const { status } = spawnSync(
    'npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund',
    { shell: true, stdio: ['ignore', process.stderr, process.stderr] },
  );
  if (status !== 0) process.exit(status || 1);
  mkdirSync('node_modules', { recursive: true });
  writeFileSync(STAMP, wanted);
}
