// Brings each catalogue's list of messages up to date, and says what is left to translate. A
// language's code as the argument starts a catalogue for it.
import { writeFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { allMessages } from './calls.ts';
import { type Catalogue, faultsOf, fileOf, readCatalogues } from './catalogues.ts';

function emptyCatalogue(language: string): Catalogue {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  const headers = {
    Language: language,
    'Language-Team': name.charAt(0).toLocaleUpperCase(language) + name.slice(1),
    'Content-Type': 'text/plain; charset=utf-8',
  };
  return { charset: 'utf-8', headers, translations: {} };
}

const [messages, catalogues] = [allMessages(), readCatalogues()];
for (const language of Intl.getCanonicalLocales(process.argv.slice(2)))
  if (!catalogues.has(language)) catalogues.set(language, emptyCatalogue(language));

for (const [language, { headers, translations: old }] of catalogues) {
  const catalogue: Catalogue = { charset: 'utf-8', headers, translations: {} };
  for (const { context, english, files } of messages) {
    const { msgstr = [''], comments } = old[context]?.[english] ?? {};
    (catalogue.translations[context] ??= {})[english] = {
      msgctxt: context || undefined,
      msgid: english,
      msgstr,
      comments: { ...comments, reference: files.join(' ') },
    };
  }
  writeFileSync(fileOf(language), po.compile(catalogue, { foldLength: 0 }));
  const faults = faultsOf(catalogue, messages);
  console.log(`${fileOf(language)}: ${messages.length} messages, ${faults.length} to mend`);
  for (const fault of faults.slice(0, 20)) console.log(`  ${fault}`);
}
