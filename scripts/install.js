// Plain JavaScript, because it runs before anything that could compile TypeScript is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';

const STAMP = 'node_modules/.installed-lockfile';
const wanted = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');

// When npm itself is installing, it has usually done the work already.
const done = process.argv.includes('--if-missing')
  ? existsSync('node_modules/tsx')
  : existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted;

if (!done) {
  process.stderr.write('Installing dependencies…\n');
  const { status } = spawnSync(
    'npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund',
    {
      shell: true,
      stdio: ['ignore', process.stderr, process.stderr],
    },
  );
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, wanted);
}
