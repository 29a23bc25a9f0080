// Builds the service worker, with the list of the files that it stores.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'rolldown';

const FOLDER = 'dist/client';

export async function buildServiceWorker(): Promise<void> {
  // Python's folder is left out. The lab stores that itself, when it first needs it.
  const assets = readdirSync(`${FOLDER}/assets`, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => `assets/${name}`);
  const [page, sandbox] = ['index', 'sandbox'].map((name) =>
    readFileSync(`${FOLDER}/${name}.html`, 'utf8'),
  );
  const files = [...assets, 'sandbox', 'manifest.webmanifest', 'icon-192.png'];
  const id = createHash('sha256')
    .update([page, sandbox, ...files].join())
    .digest('hex')
    .slice(0, 16);
  const entry = assets.find((path) => path.endsWith('.js') && page.includes(path));
  await build({
    input: 'client/service-worker/main.ts',
    transform: { define: { BUILD: JSON.stringify({ id, entry, files }) } },
    output: { file: `${FOLDER}/service-worker.js`, format: 'iife', minify: true },
  });
}
