// Builds the page once for each language. The builds share one folder of assets, in which a file
// is named for its content, so what has no text is there only once.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';
import { build } from 'vite';
import { allMessages } from './messages/calls.ts';
import { readCatalogues } from './messages/catalogues.ts';
import { translating, usableText } from './messages/plugin.ts';

/** Returns each language's assets, by their paths from the home page. */
export async function buildPage(plugins: Plugin[]): Promise<Record<string, string[]>> {
  const catalogues = readCatalogues();
  const names: Record<string, string> = { en: 'English' };
  for (const [code, { headers }] of catalogues) names[code] = headers['Language-Team'] ?? code;
  // The server words link previews and notifications itself.
  const messages = allMessages().filter(
    ({ files }) => !files.every((file) => file.startsWith('client/')),
  );
  mkdirSync('dist/languages', { recursive: true });

  const assets: Record<string, string[]> = {};
  for (const code of Object.keys(names)) {
    const catalogue = catalogues.get(code);
    const all = [translating(catalogue), ...plugins];
    const result = await build({
      logLevel: 'warn',
      define: { PAGE_LANGUAGE: { code, names } },
      plugins: all,
      worker: { plugins: () => all },
    });
    assets[code] = ('output' in result ? result.output : [])
      .map(({ fileName }) => fileName)
      .filter((path) => path.startsWith('assets/'));
    renameSync('dist/client/index.html', `dist/languages/${code}.html`);
    const texts = messages.map((message) => [message.english, usableText(catalogue, message)]);
    writeFileSync(`dist/languages/${code}.json`, JSON.stringify(Object.fromEntries(texts)));
  }
  return assets;
}
