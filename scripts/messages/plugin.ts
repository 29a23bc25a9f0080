// Puts a language's translations in place of the English as code is bundled. Messages with
// parameters go in ready parsed, so that the bundle needs neither a catalogue nor a parser.
import { fileURLToPath } from 'node:url';
import { parse } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'rolldown';
import { type Call, callsIn } from './calls.ts';
import { type Catalogue, translationFault, translationIn } from './catalogues.ts';

const PARSER = '@formatjs/icu-messageformat-parser';

/** A message that is missing or faulty stays in English, so that a half-done language can be tried. */
export function usableText(
  catalogue: Catalogue | undefined,
  message: Pick<Call, 'context' | 'english'>,
): string {
  const translation = translationIn(catalogue, message);
  return translation && !translationFault(message.english, translation)
    ? translation
    : message.english;
}

/** With no catalogue, the messages stay in English. */
export function translating(catalogue?: Catalogue): Plugin & { enforce: 'pre' } {
  return {
    name: 'translating',
    enforce: 'pre',
    resolveId: {
      filter: { id: new RegExp(`^${PARSER}$`) },
      handler: () => fileURLToPath(import.meta.resolve(`${PARSER}/no-parser.js`)),
    },
    transform: {
      filter: { id: { include: /\.[jt]sx?$/, exclude: /node_modules/ }, code: /\bt(In|Rich)?\(/ },
      handler: (code, id) => ({
        code: callsIn(id, code).reduceRight((result, call) => {
          const text = usableText(catalogue, call);
          const literal = JSON.stringify(call.hasValues ? parse(text) : text);
          return result.slice(0, call.start) + literal + result.slice(call.end);
        }, code),
        map: null,
      }),
    },
  };
}
