// The languages that the page was built in, and the server's own messages in each.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as z from 'zod/mini';
import { formatMessage, type Translate } from '../../shared/text/translate.ts';
import { packageFile } from './package-files.ts';

export interface Language {
  readonly code: string;
  /** The page's HTML. */
  readonly page: string;
  readonly t: Translate;
}

function readLanguage(code: string): Language {
  const read = (extension: string): string =>
    readFileSync(packageFile(`dist/languages/${code}.${extension}`), 'utf8');
  const texts = z.parse(z.record(z.string(), z.string()), JSON.parse(read('json')));
  return {
    code,
    page: read('html'),
    t: (message, values) => formatMessage(code, texts[message] ?? message, values),
  };
}

export class Languages {
  private readonly english = readLanguage('en');
  private readonly all = readdirSync(packageFile('dist/languages'))
    .filter((name) => name.endsWith('.html'))
    .map((name) => readLanguage(basename(name, '.html')));

  /** The language for the first tag that has one, as French is for "fr-CA"; or else English. */
  choose(tags: readonly string[]): Language {
    const named = (wanted: string): Language | undefined =>
      this.all.find(({ code }) => code.toLowerCase() === wanted.toLowerCase());
    return tags.map((tag) => named(tag) ?? named(tag.split('-')[0])).find(Boolean) ?? this.english;
  }
}
