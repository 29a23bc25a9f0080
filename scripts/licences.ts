// Bundling strips the notices that libraries' licences ask us to pass on, so they are shipped beside it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';
import * as z from 'zod/mini';
import type { Licence } from '../shared/protocol/site.ts';

/** Pyodide's package has no licence file, and its runtime holds Python itself. */
const PYODIDE_NOTICE = `Pyodide is shipped unchanged, under the Mozilla Public License 2.0:
https://www.mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide.
It holds CPython and its standard library, Copyright (c) 2001 Python Software Foundation, under the
licences at https://docs.python.org/3/license.html, and Emscripten's runtime, under the MIT licence.`;

const manifestSchema = z.object({ name: z.string(), version: z.string(), license: z.string() });

function noticeOf(folder: string): Licence & { text: string } {
  const manifest: unknown = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { name, version, license } = z.parse(manifestSchema, manifest);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (name === 'pyodide') texts.push(PYODIDE_NOTICE);
  // The Unlicense asks for no notice.
  if (texts.length === 0 && license !== 'Unlicense')
    throw new Error(`${name} is bundled, but has no licence file to ship.`);
  return {
    name,
    licence: license,
    text: `${name} ${version} (${license})\n\n${texts.join('\n\n')}`,
  };
}

/** Notes each package that a bundle takes code from. */
export class Licences {
  /** The kernels are compiled with parts of AssemblyScript's library. */
  private readonly folders = new Set(['.', 'node_modules/assemblyscript']);

  readonly plugin: Plugin = {
    name: 'licences',
    renderChunk: (_code, { moduleIds }) => {
      for (const id of moduleIds) {
        const [folder] = /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? [];
        if (folder) this.folders.add(folder);
      }
    },
  };

  /** Writes the notices whole, and a list of them for the page /about. */
  write(): void {
    const [own, ...others] = [...this.folders].map(noticeOf);
    const notices = [own, ...others.sort((a, b) => a.name.localeCompare(b.name, 'en'))];
    const texts = notices.map(({ text }) => text).join(`\n\n${'-'.repeat(80)}\n\n`);
    writeFileSync('dist/client/licences.txt', `${texts}\n`);
    writeFileSync('dist/client/licences.json', JSON.stringify(notices, ['name', 'licence']));
  }
}
