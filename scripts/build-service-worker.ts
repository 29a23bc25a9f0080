// Builds the service worker, with the list of the files that it stores for each language.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { build } from 'rolldown';

function buildOf(language: string, assets: readonly string[]): object {
  const page = readFileSync(`dist/languages/${language}.html`, 'utf8');
  const sandbox = readFileSync('dist/client/sandbox.html', 'utf8');
  // Python's files are left out. The lab stores those itself, when it first needs them.
  const files = [...assets, 'sandbox', 'manifest.webmanifest', 'icon-192.png'];
  const id = createHash('sha256')
    .update([page, sandbox, ...files].join())
    .digest('hex')
    .slice(0, 16);
  const entry = assets.find((path) => page.match(/<script[^>]*>/)?.[0].includes(path));
  return { id, entry, files };
}

export async function buildServiceWorker(assets: Record<string, string[]>): Promise<void> {
  const builds = Object.entries(assets).map(([code, files]) => [code, buildOf(code, files)]);
  await build({
    input: 'client/service-worker/main.ts',
    transform: { define: { BUILDS: JSON.stringify(Object.fromEntries(builds)) } },
    output: { file: 'dist/client/service-worker.js', format: 'iife', minify: true },
  });
}
